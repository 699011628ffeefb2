"""`tocsin new`: a working map and scenario to start from."""

import os
import shlex
import subprocess
from argparse import Namespace
from pathlib import Path

from game.cli.arguments import Argument
from game.cli.console import Console
from game.cli.flags import JSON
from game.cli.systems import read_system
from game.storage.starter import write_starter
from game.systems.registry import SYSTEMS
from game.view.message import Joined, msg

_USUAL_SYSTEM = "malhya"


ARGUMENTS = (
    Argument("folder", msg("Name the folder to make. The scenario takes its name."), "FOLDER", Path, required=True),
    Argument(
        "--system",
        msg("Choose the rules: {systems}.", systems=Joined(tuple(SYSTEMS))),
        "NAME",
        read_system,
        default=_USUAL_SYSTEM,
    ),
    JSON,
)


def run(options: Namespace, console: Console) -> None:
    starter = write_starter(options.folder, options.system)
    if options.json:
        paths = {"scenario": starter.scenario, "map": starter.map, "project": starter.project}
        console.json({"system": options.system} | {key: str(path) for key, path in paths.items()})
        return
    console.say(
        msg("Your scenario is {scenario}, and its map is {map}.", scenario=str(starter.scenario), map=str(starter.map))
    )
    console.say()
    console.table(
        [
            (msg("Play it:"), _typed("tocsin", "play", starter.scenario)),
            (msg("Edit the map:"), _typed("tiled", starter.project)),
            (msg("Check your changes:"), _typed("tocsin", "check", starter.scenario)),
        ]
    )


def _typed(*words: str | Path) -> str:
    """Quoted for this machine's shell."""
    return (subprocess.list2cmdline if os.name == "nt" else shlex.join)([str(word) for word in words])
