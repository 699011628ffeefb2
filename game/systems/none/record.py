"""Its line in the registry. It asks no question and fights no duel, so it needs neither tactics nor odds."""

from collections.abc import Iterator

from game.systems.none.battle import next_turn, prepare
from game.systems.none.by_hand import BY_HAND
from game.systems.none.presenter import PRESENTER
from game.systems.none.sheet import Rules, Sheet, Start
from game.systems.system import Flaw, System
from game.view.message import Joined, msg


def check_rules(rules: Rules) -> Iterator[Flaw]:
    for key, label in rules.counters:
        if label.vital and label.starts is Start.EMPTY:
            cause = msg("A figure would fall at once, with this counter empty.")
            yield Flaw(("counters", key), cause, msg("Remove “vital” or “starts”."))


def check_sheet(sheet: Sheet, rules: Rules, scripted: bool) -> Iterator[Flaw]:
    known = tuple(dict(rules.dice))
    remedy = msg("Use one of these dice: {dice}.", dice=Joined(known)) if known else msg("Add one first.")
    for place, note in enumerate(sheet.notes):
        for index, die in enumerate(note.dice):
            if die not in known:
                yield Flaw(("notes", place, "dice", index), msg("There is no die called “{name}”.", name=die), remedy)


NONE: System[Sheet, Rules] = System(
    id="none",
    name=msg("Your own game"),
    sheet=Sheet,
    rules=Rules,
    check_rules=check_rules,
    check_sheet=check_sheet,
    prepare=prepare,
    act=next_turn,
    presenter=PRESENTER,
    by_hand=BY_HAND,
    has_rules=False,
)
