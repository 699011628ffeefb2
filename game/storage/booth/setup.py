"""The keys of a booth's set-up file. `docs/booth.md` describes each."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Literal

from annotated_types import Ge, Le, MaxLen

from game.bots.highlights import Feat
from game.core.difficulty import Difficulty
from game.core.words import Words
from game.storage.scenario.artwork import with_artwork
from game.storage.scenario.findings import Findings
from game.storage.yaml import Node, parse, shown
from game.view.message import msg

SETUP_NAME = "fair.yaml"
LONGEST_IDLE = 3600
MOST_POSITIONS = 9
"""One for each digit."""
TIMER_KEY, ALARM_KEY, BOT_KEY, ROLL_KEY = "T", "A", "B", "R"

_MODIFIERS = ("ctrl", "alt", "shift")
_USUAL_SCENARIOS = ("heist", "first-steps", "crypt", "lerna", "ash-gate", "last-lantern")


@dataclass(frozen=True, slots=True)
class Combination:
    modifiers: tuple[str, ...]
    key: str
    """As printed on the keyboard."""


@dataclass(frozen=True, slots=True)
class PositionEntry:
    name: Words
    save: str


@dataclass(frozen=True, slots=True)
class SetupFile:
    title: Words = field(default_factory=lambda: Words.of("TOCSIN"))
    tagline: Words = Words()
    logo: Annotated[str, "picture"] | None = None
    scenarios: Annotated[tuple[str, ...], MaxLen(24)] = _USUAL_SCENARIOS
    languages: tuple[Literal["en", "fr"], ...] = ()
    idle: Annotated[int, Ge(1), Le(LONGEST_IDLE)] = 60
    difficulty: Difficulty = Difficulty.EASY
    muster: bool = False
    deployment: bool = False
    hotseat: bool = False
    captions: dict[Feat, Words] = field(default_factory=dict)
    positions: Annotated[tuple[PositionEntry, ...], MaxLen(MOST_POSITIONS)] = ()
    rating: bool = True
    host: str = "ctrl+shift+h"

    @property
    def combination(self) -> Combination:
        *modifiers, key = (part.strip() for part in self.host.lower().split("+"))
        return Combination(tuple(dict.fromkeys(modifiers)), key.upper())


def read_setup(path: Path) -> tuple[SetupFile, Node]:
    """The keys, and the tree that knows their lines. No scenario or save is opened. Raises `FileError`."""
    findings = Findings()
    with findings.noting():
        root = findings.read(path)
        setup = with_artwork(parse(root, SetupFile), root, findings)
        if not setup.scenarios:
            findings.add(root.at("scenarios").problem(msg("The booth has no scenario."), msg("Add one first.")))
        if not _is_sound(setup.combination):
            cause = msg("“{keys}” cannot be the host’s combination.", keys=shown(setup.host))
            remedy = msg("Join ctrl or alt, perhaps shift, and a key from F1 to F12 or a letter but A, B, R and T.")
            findings.add(root.at("host").problem(cause, remedy))
    findings.raise_if_any()
    return setup, root


def _is_sound(combination: Combination) -> bool:
    """Shift alone would not do: visitors hold it to play."""
    modifiers, key = set(combination.modifiers), combination.key
    is_free = bool(re.fullmatch("[A-Z]|F[1-9]|F1[0-2]", key)) and key not in (TIMER_KEY, ALARM_KEY, BOT_KEY, ROLL_KEY)
    return is_free and modifiers <= set(_MODIFIERS) and bool(modifiers - {"shift"})
