"""What a group could do with the rest of its activation. Each idea is worth its deed plus the place it ends in."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from game.core.errands import Aim
from game.core.handling import EndTurn, Force, GoTo, Leave
from game.core.ideas import Idea, best_of
from game.core.state import State
from game.core.table import Option, sift
from game.systems.muthos.actions import aims
from game.systems.muthos.battle import activation_of, members
from game.systems.muthos.engagement import engagement
from game.systems.muthos.movement import destinations
from game.systems.muthos.options import Charge, Drink, March, Shoot, Strike, Target, Withdraw
from game.systems.muthos.planning import melee_of, shot_of, whole_band
from game.systems.muthos.previews import after_move
from game.systems.muthos.tactics.scales import Scales
from game.systems.muthos.tactics.stance import Stance

_ERRAND_DONE = 10.0
_A_POTION = 1.0
_STRIKES_TO_COME = 1.5
"""A melee goes on after this activation, since whichever side it favours will strike."""
_CHARGES_WEIGHED = 3


def strike_worth(scales: Scales, state: State, group: str) -> float:
    """That of the melee which the group is in, if it is in one."""
    melee = melee_of(state, group) if group in engagement(state).foes else None
    return scales.melee(state, melee) if melee else 0


class Ideas:
    """Thinks for one group. It serves for one decision."""

    def __init__(self, scales: Scales, group: str) -> None:
        self._scales = scales
        self._state = scales.state
        self._group = group
        self._actions = activation_of(scales.state, group).actions

    def best(self, legal: Sequence[Option]) -> tuple[Option, ...]:
        if Leave() in legal and self._is_leaving:
            return (Leave(),)
        ideas = (idea for action in legal for idea in self.of(action))
        idea = best_of([Idea(self._staying, (EndTurn(),)), *ideas]) if self._actions else None
        return idea.answers if idea else (EndTurn(),)

    def of(self, action: Option) -> Iterable[Idea]:
        """A few ways to take a legal action, among which is a good one."""
        match action:
            case Strike():
                return [Idea(self._staying + self._actions * self._strike, (action,))]
            case Charge():
                return self._charges()
            case Shoot():
                return self._shots()
            case Withdraw() if self._strike > 0 and not self._is_leaving:
                return []
            case March() | Withdraw():
                return self._moves(action)
            case Drink():
                return [Idea(self._staying + _A_POTION, (action,))]
        return [Idea(self._staying + _ERRAND_DONE, (action,))] if action in self._chores else []

    @cached_property
    def _stance(self) -> Stance:
        return Stance(self._scales, self._group)

    @property
    def _is_leaving(self) -> bool:
        return self._stance.errand is not None and self._stance.errand.aim is Aim.LEAVE

    @cached_property
    def _strike(self) -> float:
        return strike_worth(self._scales, self._state, self._group)

    @cached_property
    def _staying(self) -> float:
        square = self._stance.foremost(figure.square for figure in members(self._state, self._group))
        if self._group in engagement(self._state).foes:
            return self._stance.worth_in_melee(square) + _STRIKES_TO_COME * self._strike
        return self._stance.worth(square, actions=0)

    @cached_property
    def _chores(self) -> list[Option]:
        """What its errand needs done here: an object used, or a door forced."""
        state, errand = self._state, self._stance.errand
        if errand is None:
            return []
        deeds = [errand.deed(state, figure) for figure in members(state, self._group)]
        door = errand.next_door(state, self._stance.leader) if state.ground.closed else None
        return [deed for deed in (*deeds, door and Force(door.id)) if deed]

    def _moves(self, action: March | Withdraw) -> Iterator[Idea]:
        state, stance = self._state, self._stance
        price = self._scales.free_strike(whole_band(state, self._group)) if isinstance(action, Withdraw) else 0
        for square in stance.shortlist(destinations(state, self._group)):
            yield Idea(stance.worth(square, self._actions - 1) + price, (action, GoTo(square)))

    def _shots(self) -> Iterator[Idea]:
        for rival in self._stance.rivals:
            target = rival.troop.group
            if isinstance(assaults := shot_of(self._state, self._group, target), tuple):
                yield Idea(self._staying + self._actions * self._scales.shot(assaults), (Shoot(), Target(target)))

    def _charges(self) -> Iterator[Idea]:
        """A charge into a melee is worth what it changes there, and it silences a group that shoots."""
        scales, state, group, stance = self._scales, self._state, self._group, self._stance
        targets = sift(aims(state, group, Charge()))[0]
        rivals = [rival for rival in stance.rivals if Target(rival.troop.group) in targets]
        for rival in sorted(rivals, key=lambda it: it.their_shot - it.exchange)[:_CHARGES_WEIGHED]:
            target = Target(rival.troop.group)
            after = after_move(state, group, Charge(), target)
            strike, before = strike_worth(scales, after, group), strike_worth(scales, state, target.group)
            blows = (self._actions - 1) * max(0, strike) + _STRIKES_TO_COME * (strike - before)
            place = stance.worth_in_melee(stance.foremost(figure.square for figure in members(after, group)), rival)
            yield Idea(blows - rival.their_shot + place, (Charge(), target))
