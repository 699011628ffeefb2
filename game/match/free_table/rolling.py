"""Loose dice. Their faces come from the seed as a game's do, so undoing a roll brings the same one again."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import Enum

from game.core.dice import Die
from game.core.state import State
from game.core.table import Why
from game.core.tape import TapeTable
from game.match.free_table.tabletop import DICE, Change, by_hand
from game.view.cues import Bill, Log
from game.view.dice import DieLook, FaceLook, Handful, Throw, Verdict, pip_die
from game.view.kit import LooseDie, Meaning
from game.view.message import Joined, Text, Tone, Toned, msg
from game.view.panels import Billing

MOST_DICE = 24


class Topic(Enum):
    LOOSE = "loose"


def _numbered(name: Text, colour: str, numbers: Iterable[int], digits: int = 1) -> LooseDie:
    meanings = tuple(map(Meaning, numbers))
    return LooseDie(
        name, DieLook(colour, tuple(FaceLook(numeral=f"{it.number:0{digits}}") for it in meanings)), meanings
    )


PLAIN_DICE = {
    "d4": _numbered("d4", "#2f8a55", range(1, 5)),
    "d6": LooseDie("d6", pip_die("#efe6d0"), tuple(map(Meaning, range(1, 7)))),
    "d8": _numbered("d8", "#6b4fa8", range(1, 9)),
    "d10": _numbered("d10", "#b8282c", range(1, 11)),
    "d12": _numbered("d12", "#2a52b8", range(1, 13)),
    "d20": _numbered("d20", "#c8741e", range(1, 21)),
    "d00": _numbered(msg("Tens"), "#26242c", range(0, 100, 10), digits=2),
}
HOURS = PLAIN_DICE["d12"]


def dice_of(state: State) -> dict[str, LooseDie]:
    """The game's own come first."""
    own = by_hand(state).kit(state).dice
    return own | {key: die for key, die in PLAIN_DICE.items() if key not in own}


def by_chance(state: State, seed: int, sizes: Sequence[int]) -> tuple[int, ...]:
    """A number below each size. It counts as a roll in the state."""
    return TapeTable(state, (), seed).roll("", Why(Topic.LOOSE), [Die("", tuple(range(size))) for size in sizes])


def thrown(state: State, seed: int, label: Text, dice: Sequence[LooseDie]) -> Handful:
    return Handful(label, tuple(die.look for die in dice), by_chance(state, seed, [len(it.meanings) for it in dice]))


def roll(state: State, seed: int, dice: Sequence[LooseDie]) -> Change:
    after = state.copy()
    handful = thrown(after, seed, msg("Dice"), dice)
    result = _result([die.meanings[face] for die, face in zip(dice, handful.faces, strict=True)])
    line = msg("{dice}: {result}.", dice=pool_named(dice), result=Toned(result, Tone.ACCENT))
    cues = Bill(Billing(msg("Dice"))), Throw((handful,)), Verdict(result, Tone.ACCENT)
    return Change(after, (Log(line, DICE, (handful,)),), cues)


def pool_named(dice: Iterable[LooseDie]) -> Text:
    return _tallied(die.name for die in dice)


def _result(meanings: list[Meaning]) -> Text:
    numbers = [it.number for it in meanings if it.number is not None]
    symbols = [symbol for it in meanings for symbol in it.symbols]
    parts = [*[msg("Total {total}", total=sum(numbers))] * bool(numbers), *[_tallied(symbols)] * bool(symbols)]
    return Joined(tuple(parts)) if parts else msg("Nothing")


def _tallied(names: Iterable[Text]) -> Text:
    return Joined(tuple(Joined((name, f"×{count}"), "\u00a0") for name, count in Counter(names).items()))
