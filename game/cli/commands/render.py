"""`tocsin render`: the game screen of a scenario or a save, or a map's picture, as a PNG file."""

from argparse import Namespace
from pathlib import Path

from game.cli.arguments import Argument, BadValueError
from game.cli.console import Console
from game.cli.flags import DIFFICULTY, JSON, SEED, SIZE
from game.cli.seats import SEAT
from game.storage.saves import is_save, read_save
from game.storage.scenario import MAP_SUFFIXES
from game.storage.shelf import find_scenario, path_of
from game.storage.tiled import TiledMap, read_map
from game.ui.board.tiles import plain_picture
from game.ui.png import save_png
from game.view.message import msg


def _read_output(word: str) -> Path:
    if Path(word).suffix.lower() != ".png":
        raise BadValueError(msg("Write a name that ends in “.png”."))
    return Path(word)


ARGUMENTS = (
    Argument(
        "file", msg("Name a scenario, by its id or its path, a saved game or a Tiled map."), "FILE", required=True
    ),
    Argument("--output", msg("Name the picture to write."), "OUT.png", _read_output, required=True, short="-o"),
    Argument("--plain", msg("Draw only the map’s tile and image layers, as Tiled does.")),
    SEED,
    SEAT,
    DIFFICULTY,
    SIZE,
    JSON,
)


def run(options: Namespace, console: Console) -> None:
    path = path_of(options.file)
    if path.suffix.lower() in MAP_SUFFIXES and not is_save(path):
        facts = _save_map(read_map(path), options.output)
    elif options.plain:
        scenario = read_save(path).scenario if is_save(path) else find_scenario(options.file)
        facts = _save_map(scenario.tiled_map, options.output)
    else:
        facts = _save_screen(options, console)
    if options.json:
        console.json({"path": str(options.output)} | facts)
    else:
        console.say(msg("The picture is saved as {file}.", file=str(options.output)))


def _save_map(tiled_map: TiledMap, output: Path) -> dict[str, object]:
    picture, origin = plain_picture(tiled_map)
    save_png(picture, output)
    return {"size": picture.size, "origin": origin}


def _save_screen(options: Namespace, console: Console) -> dict[str, object]:
    # Imported late: a map's picture needs none of the scenes.
    from game.cli.commands.play import session_of
    from game.ui.launch import Display, screenshot

    session = session_of(options.file, options, console)
    picture = screenshot(Display(console.language, options.size, False), session)
    save_png(picture, options.output)
    return {"size": picture.size, "seed": session.match.seed}
