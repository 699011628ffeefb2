"""What a throw's symbols have become, step by step. Nothing here is drawn or timed."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import reduce

from game.view.dice import (
    LATEST,
    Chips,
    Consult,
    Discard,
    Fire,
    Grant,
    Handful,
    Judge,
    PairOff,
    PipStep,
    Reroll,
    Send,
    Sort,
    Throw,
    ThrowBeside,
    TrayStep,
    Verdict,
    Void,
)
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
    above: tuple[Verdict, ...] = ()
    """The earlier verdicts that stay over the caption."""
    needs: Mapping[int, int] = field(default_factory=dict)
    """The least face that hits, for each handful that has been judged."""
    lifts: Mapping[int, str] = field(default_factory=dict)
    """The symbol of the chip that a hit lifts, for the same handfuls."""
    tables: Mapping[int, Consult] = field(default_factory=dict)
    rerolls: tuple[Reroll, ...] = ()
    sort: Sort | None = None

    def after(self, step: TrayStep) -> "Tally":
        """The tally that the step leaves: an equal one, if it names what is not there."""
        match step:
            case Throw():
                return reduce(Tally._beside, step.handfuls, Tally())
            case ThrowBeside():
                return self._beside(step.handful)
            case Grant():
                return self._with(step.chips.handful, None, [step.chips.symbol] * step.count)
            case Fire():
                return self._fired(step)
            case PairOff():
                return self._marked([chip for pair in self.pairs(step) for chip in pair], Fate.STRUCK)
            case Discard():
                return self._without_die(step.handful, step.die)
            case Void():
                return self._marked([chip for chips in step.chips for chip in self.live(chips)], Fate.STRUCK)
            case Verdict():
                kept = (*self.above, self.caption) if step.beneath and self.caption else ()
                return replace(self, caption=step, above=kept)
            case Send():
                return self._marked(self.live(step.chips), Fate.SENT)
            case _:
                index = len(self.handfuls) - 1 if step.handful == LATEST else step.handful
                return self._read(replace(step, handful=index)) if 0 <= index < len(self.handfuls) else self

    def light(self, handful: int, die: int) -> int:
        """1 for a hit, -1 for a miss, and 0 for a die that has not been judged."""
        if handful not in self.needs:
            return 0
        return 1 if self.handfuls[handful].faces[die] + 1 >= self.needs[handful] else -1

    def has_ledger(self, handful: int) -> bool:
        return handful in self.needs or handful in self.tables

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
            if order or not handful.dice or self.has_ledger(index):
                rows[index] = [chip for symbol in dict.fromkeys(order) for chip in chips if chip.symbol == symbol]
        return rows

    def _read(self, step: PipStep) -> "Tally":
        dice = range(len(self.handfuls[step.handful].dice))
        match step:
            case Judge():
                needs, lifts = {**self.needs, step.handful: step.need}, {**self.lifts, step.handful: step.symbol}
                judged = replace(self, needs=needs, lifts=lifts)
                changed = [die for die in dice if judged.light(step.handful, die) != self.light(step.handful, die)]
                return judged._lifted(step.handful, changed)
            case Reroll():
                return self._rerolled(step) if step.dice and set(step.dice) <= set(dice) else self
            case Sort():
                is_whole = dice and sorted(step.left.dice + step.right.dice) == list(dice)
                return replace(self, sort=step) if is_whole else self
            case Consult():
                return replace(self, tables={**self.tables, step.handful: step})

    def _beside(self, handful: Handful) -> "Tally":
        grown = replace(self, handfuls=(*self.handfuls, handful), sort=None)
        return grown._lifted(len(self.handfuls), range(len(handful.dice)))

    def _rerolled(self, step: Reroll) -> "Tally":
        handfuls, fresh = list(self.handfuls), dict(zip(step.dice, step.faces, strict=True))
        faces = tuple(fresh.get(die, face) for die, face in enumerate(handfuls[step.handful].faces))
        handfuls[step.handful] = replace(handfuls[step.handful], faces=faces)
        return replace(self, handfuls=tuple(handfuls), rerolls=(*self.rerolls, step))._lifted(step.handful, fresh)

    def _lifted(self, index: int, dice: Collection[int]) -> "Tally":
        """With new chips for what these dice now show, in place of any that they had."""
        tally, handful = self, self.handfuls[index]
        for die in dice:
            symbols = handful.dice[die].faces[handful.faces[die]].symbols
            tally = tally._with(index, die, (*symbols, self.lifts[index]) if self.light(index, die) > 0 else symbols)
        stale = [chip for chip in self.chips if chip.handful == index and chip.die in dice]
        return replace(tally, chips=tuple(chip for chip in tally.chips if chip not in stale))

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
