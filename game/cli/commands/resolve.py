"""`tocsin resolve`: a duel step by step, with seeded or real dice."""

import re
from argparse import Namespace

from game.cli.arguments import Argument, BadValueError
from game.cli.console import Console
from game.cli.errors import UsageError
from game.cli.flags import DUEL, JSON, SEED, seed_of
from game.match.duels import FacesError
from game.storage.duel import find_duel
from game.view.message import msg


def _read_faces(text: str) -> tuple[int, ...]:
    words = re.findall(r"[^\s,;]+", text)
    if not all(re.fullmatch("[0-9]{1,4}", word) for word in words):
        raise BadValueError(msg("Write the faces as whole numbers in quotes, such as “3 4 2 6”."))
    return tuple(map(int, words))


_FACES = Argument("--faces", msg("Use real dice: list their faces in the order of the rolls."), '"3 4 2"', _read_faces)
ARGUMENTS = (DUEL, _FACES, SEED, JSON)


def run(options: Namespace, console: Console) -> None:
    if options.faces is not None and options.seed is not None:
        raise UsageError(msg("Real dice have no seed."), msg("Give either --faces or --seed."))
    bout = find_duel(options.duel)
    try:
        steps, toll, faces = bout.resolve(seed_of(options, console) if options.faces is None else options.faces)
    except FacesError as error:
        for step in error.steps:
            console.note(step)
        raise UsageError(error.cause, error.remedy) from None
    if options.json:
        told = [console.translate(step) for step in steps]
        console.json({"system": bout.system.id, "faces": faces, "steps": told, "damage": toll._asdict()})
    else:
        for step in steps:
            console.say(step)
