"""Its line in the registry. It asks no question and fights no duel, so it needs neither tactics nor odds."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.systems.none.battle import next_turn, prepare
from game.systems.none.by_hand import BY_HAND
from game.systems.none.presenter import PRESENTER
from game.systems.none.sheet import Rules, Sheet, Start
from game.systems.system import Duelling, Flaw, System, Toll
from game.view.message import Joined, msg

_NO_DUEL = Flaw(("system",), msg("This system has no rules for an attack."), msg("Name a rule system."))


@dataclass(frozen=True, slots=True)
class _NoTerms:
    pass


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
    open=lambda table, opening: None,
    act=next_turn,
    duelling=Duelling(_NoTerms, lambda duel: (_NO_DUEL,), lambda table, duel: Toll(0), lambda event, duel: None),
    presenter=PRESENTER,
    tactics=lambda request: (request.default,),
    simple_tactics=lambda request: (request.default,),
    by_hand=BY_HAND,
)
