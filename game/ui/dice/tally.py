"""What a throw's symbols have become, step by step. Nothing here is drawn or timed."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto

from game.view.dice import Chips, Discard, Fire, Grant, Handful, PairOff, Send, Throw, TrayStep, Verdict
from game.view.message import Tone


class Fate(Enum):
    FRESH = auto()
    FIRED = auto()
    """It has fired and given nothing. It still counts, but does not fire again."""
    STRUCK = auto()
    SENT = auto()


@dataclass(frozen=True, slots=True)
class Chip:
    key: int
    handful: int
    symbol: str
    die: int | None
    fate: Fate = Fate.FRESH


@dataclass(frozen=True, slots=True)
class Tally:
    handfuls: tuple[Handful, ...] = ()
    chips: tuple[Chip, ...] = ()
    discarded: frozenset[tuple[int, int]] = frozenset()
    """The (handful, die) of the dice that have left the tray."""
    caption: Verdict | None = None

    def after(self, step: TrayStep) -> "Tally":
        """The tally that the step leaves: an equal one, if it names what is not there."""
        match step:
            case Throw():
                return _lifted(step.handfuls)
            case Grant():
                return self._with(step.chips.handful, None, [step.chips.symbol] * step.count)
            case Fire():
                return self._fired(step)
            case PairOff():
                return self._marked([chip for pair in self.pairs(step) for chip in pair], Fate.STRUCK)
            case Discard():
                return self._without_die(step.handful, step.die)
            case Verdict():
                return replace(self, caption=step)
            case Send():
                return self._marked(self.live(step.chips), Fate.SENT)

    def live(self, chips: Chips) -> list[Chip]:
        """Those of the chips that still count."""
        named = (chip for chip in self.chips if Chips(chip.handful, chip.symbol) == chips)
        return [chip for chip in named if chip.fate in (Fate.FRESH, Fate.FIRED)]

    def next_to_fire(self, chips: Chips) -> Chip | None:
        return next((chip for chip in self.live(chips) if chip.fate is Fate.FRESH), None)

    def pairs(self, step: PairOff) -> list[tuple[Chip, Chip]]:
        """Each blocker, with the chip that it blocks."""
        return list(zip(self.live(step.blockers), self.live(step.blocked), strict=False))[: max(0, step.pairs)]

    def rows(self) -> dict[int, list[Chip]]:
        """The chips of each handful that has a row, grouped by symbol in the order of its dice's faces.

        Dice that carry symbols have a row whatever they rolled, so that its presence gives nothing away.
        """
        rows = {}
        for index, handful in enumerate(self.handfuls):
            chips = [chip for chip in self.chips if chip.handful == index]
            order = [symbol for die in handful.dice for face in die.faces for symbol in face.symbols]
            order += [chip.symbol for chip in chips]
            if order or not handful.dice:
                rows[index] = [chip for symbol in dict.fromkeys(order) for chip in chips if chip.symbol == symbol]
        return rows

    def _with(self, handful: int, die: int | None, symbols: Iterable[str]) -> "Tally":
        if not 0 <= handful < len(self.handfuls):
            return self
        first = 1 + max((chip.key for chip in self.chips), default=0)
        added = (Chip(key, handful, symbol, die) for key, symbol in enumerate(symbols, first))
        return replace(self, chips=(*self.chips, *added))

    def _marked(self, chips: Collection[Chip], fate: Fate) -> "Tally":
        return replace(self, chips=tuple(replace(chip, fate=fate) if chip in chips else chip for chip in self.chips))

    def _fired(self, step: Fire) -> "Tally":
        chip = self.next_to_fire(step.chip)
        if chip is None:
            return self
        captioned = replace(self, caption=Verdict(step.caption, Tone.ACCENT))
        if not step.gives:
            return captioned._marked([chip], Fate.FIRED)
        grown = captioned._with(chip.handful, chip.die, step.gives)
        return replace(grown, chips=tuple(other for other in grown.chips if other != chip))

    def _without_die(self, handful: int, die: int) -> "Tally":
        if not (0 <= handful < len(self.handfuls) and 0 <= die < len(self.handfuls[handful].dice)):
            return self
        its_chips = [chip for chip in self.chips if (chip.handful, chip.die) == (handful, die)]
        return replace(self._marked(its_chips, Fate.STRUCK), discarded=self.discarded | {(handful, die)})


def _lifted(handfuls: tuple[Handful, ...]) -> Tally:
    tally = Tally(handfuls)
    for index, handful in enumerate(handfuls):
        for number, (die, face) in enumerate(zip(handful.dice, handful.faces, strict=True)):
            tally = tally._with(index, number, die.faces[face].symbols)
    return tally
