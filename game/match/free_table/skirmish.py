"""An attack ordered between two figures.

The attacker is given an activation in a game of its own, which has no objective and lasts for one action. The ordinary
rules, menus and `Match` play it; then the wounds are carried back to the table, and the turn order is not.
"""

from dataclasses import replace

from game.core.figures import Figure
from game.core.setup import Phase
from game.core.sight import in_contact
from game.core.state import State, amend
from game.core.templates import centre_of, stepped_bearing
from game.match import presenting
from game.match.carrying import repost
from game.match.deployment.plan import Deployment
from game.match.free_table.room import company
from game.match.free_table.tabletop import RefusedError, by_hand
from game.match.match import Match, Snapshot
from game.stealth.heist import Heist
from game.systems.by_hand import Refereed
from game.view.cast import line, named, ring, team_of
from game.view.menu import Deed, Menu, Tool
from game.view.message import Text, Tone, msg
from game.view.panels import Slot

_ROUNDS_TO_SPARE = 99
_TURNCOATS = " turncoats"
"""The side of a defender who is attacked by a friend."""


class Skirmish(Match):
    """`table` is the free table's own match, whose seed and real dice it shares. Raises `RefusedError`."""

    def __init__(self, table: Match, attacker: Figure, defender: Figure) -> None:
        referee, self._before = by_hand(table.checkpoint), table.checkpoint
        if not isinstance(referee, Refereed):
            raise RefusedError(msg("This system has no rules for an attack."))
        if not (attacker.standing and defender.standing):
            raise RefusedError(msg("Both figures must be standing."))
        if defender in company(self._before, attacker):
            raise RefusedError(msg("Choose a figure of another group."))
        self._referee, self.attacker, self.defender = referee, attacker, defender
        state = _arena(self._before, attacker, defender)
        referee.activate(state, attacker, state.figures[defender.id])
        super().__init__(Snapshot(state, table.seed, cup=table.cup))

    @property
    def over(self) -> bool:
        return bool(self.history)

    @property
    def is_automatic(self) -> bool:
        """Whether the attacker follows a script, and so is asked nothing."""
        return self.checkpoint.is_scripted(self.attacker)

    def ways(self) -> Menu:
        """A question whose answers are the attacks that the rules allow. Raises `RefusedError` if there is none."""
        if not self.request:
            self.advance()
        tools = presenting.menu(self.request, self.peek, (self.attacker.id,)).tools if self.request else ()
        found = [(tool.slot, deed) for tool in tools if (deed := self._deed(tool))]
        attacks = [(slot, deed) for slot, deed in found if deed.possible and (deed.forecast or deed.opens)]
        who, whom = (named(self._before, figure.id) for figure in (self.attacker, self.defender))
        if not attacks:
            raise RefusedError(msg("{who} cannot attack {whom}. {why}", who=who, whom=whom, why=_why_not(found, tools)))
        # The first tool does the obvious thing, which another usually does too, under its proper name.
        distinct: dict[object, Tool] = {}
        for slot, deed in sorted(attacks, key=lambda attack: attack[0] is tools[0].slot):
            is_nameless = slot is tools[0].slot and slot.tone is not Tone.DANGER
            titled = replace(slot, icon="crossed-swords", label=deed.billing.title) if deed.billing else slot
            distinct.setdefault(deed.answers or slot.key, self._way(titled if is_nameless else slot, deed))
        question = msg("How does {who} attack {whom}?", who=who, whom=whom)
        return Menu(self.attacker.id, tuple(distinct.values()), question=question)

    def aftermath(self) -> State:
        """The table, once the attack has been played."""
        before, fought = self._before, self.checkpoint
        parts = tuple((fought.find_part(type(part)) or part).copy() for part in before.parts)
        figures = {name: replace(it, side=before.figures[name].side) for name, it in fought.figures.items()}
        state = replace(before.copy(), figures=figures, fixtures=dict(fought.fixtures), parts=parts, rolls=fought.rolls)
        self._referee.stand_down(state, before, self.attacker)
        for name, figure in figures.items():
            if (figure.square, figure.status) != (before.figures[name].square, before.figures[name].status):
                repost(state, name)
        self._referee.tidy(state)
        return state

    def _deed(self, tool: Tool) -> Deed | None:
        """What the tool would do to the defender. An attack that needs no aiming counts if they are in contact."""
        if dial := tool.dial:
            start, end = centre_of(self.attacker.footprint), centre_of(self.defender.footprint)
            return dial.aim(stepped_bearing(start, end, dial.step))
        if deed := tool.aim(self.defender.square):
            return deed
        is_an_attack = tool.slot.tone is Tone.DANGER and tool.slot.refusal is None
        return tool.deed() if tool.deed and is_an_attack and self._are_in_contact else None

    @property
    def _are_in_contact(self) -> bool:
        state = self.checkpoint
        ours, theirs = company(state, self.attacker), company(state, self.defender)
        return any(in_contact(state.ground, one.footprint, other.footprint) for one in ours for other in theirs)

    def _way(self, slot: Slot, deed: Deed) -> Tool:
        marks = deed.marks or (line(self.attacker, self.defender, Tone.DANGER), ring(self.defender, Tone.DANGER))
        shown = Slot(slot.key, slot.icon, slot.label, deed.hint or slot.hint, tone=slot.tone)
        return Tool(shown, lambda: replace(deed, marks=marks))


def _why_not(found: list[tuple[Slot, Deed]], tools: tuple[Tool, ...]) -> Text:
    reasons = [deed.hint for slot, deed in found if slot.tone is Tone.DANGER and not deed.possible]
    reasons += [tool.slot.refusal or "" for tool in tools if tool.slot.tone is Tone.DANGER]
    return next(filter(None, reasons), msg("It has nothing to attack with."))


def _arena(position: State, attacker: Figure, defender: Figure) -> State:
    """The position in an open round of combat. Its sides are listed by colour, so that none changes with its script."""
    state = position.copy()
    state.parts = tuple(part for part in state.parts if not isinstance(part, Heist | Deployment))
    listed = sorted(state.setup.sides, key=lambda side: team_of(position, side))
    sides = {side: replace(state.setup.sides[side], objectives=()) for side in listed}
    if defender.side == attacker.side:
        sides[_TURNCOATS] = replace(sides[defender.side], id=_TURNCOATS)
        for figure in company(state, defender):
            amend(state.figures, figure.id, side=_TURNCOATS)
    state.phase, state.round = Phase.COMBAT, state.rounds_ended + 1
    state.setup = replace(state.setup, sides=sides, round_limit=state.round + _ROUNDS_TO_SPARE)
    return state
