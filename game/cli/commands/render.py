"""`tocsin render`: a scenario's game screen, or a map's picture, as a PNG file."""

from argparse import Namespace
from pathlib import Path

from game.cli.arguments import Argument, BadValueError
from game.cli.console import Console
from game.cli.flags import DIFFICULTY, JSON, SEED, SIZE, seed_of
from game.cli.seats import SEAT, players_of
from game.storage.scenario import MAP_SUFFIXES
from game.storage.shelf import find_scenario
from game.storage.tiled import TiledMap, read_map
from game.ui.board.tiles import plain_picture
from game.ui.png import save_png
from game.view.message import msg


def _read_output(word: str) -> Path:
    if Path(word).suffix.lower() != ".png":
        raise BadValueError(msg("Write a name that ends in “.png”."))
    return Path(word)


ARGUMENTS = (
    Argument("file", msg("Name a scenario, by its id or its path, or a Tiled map."), "FILE", required=True),
    Argument("--output", msg("Name the picture to write."), "OUT.png", _read_output, required=True, short="-o"),
    Argument("--plain", msg("Draw only the map’s tile and image layers, as Tiled does.")),
    SEED,
    SEAT,
    DIFFICULTY,
    SIZE,
    JSON,
)


def run(options: Namespace, console: Console) -> None:
    if Path(options.file).suffix.lower() in MAP_SUFFIXES:
        facts = _save_map(read_map(Path(options.file)), options.output)
    elif options.plain:
        facts = _save_map(find_scenario(options.file).tiled_map, options.output)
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
    from game.ui.launch import Display, screenshot
    from game.ui.session import Seating, Session

    scenario = find_scenario(options.file, difficulty=options.difficulty)
    session = Session(scenario, Seating(players_of(scenario, options.seat, console)), seed_of(options, console))
    picture = screenshot(Display(console.language, options.size, False), session)
    save_png(picture, options.output)
    return {"size": picture.size, "seed": session.match.seed}
