"""Carries a running position over to changed sheets, a changed cast or changed rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from game.core.figures import Figure, Status
from game.core.objectives import Defeat
from game.core.setup import Look
from game.core.state import State, amend
from game.match.free_table.tabletop import Tabletop
from game.stealth.heist import Heist, Intruder, Traits, new_guard
from game.systems.registry import SYSTEMS


@dataclass(frozen=True, slots=True)
class Member:
    """One figure, with all that a scenario says of it."""

    figure: Figure
    look: Look
    sheet: object
    traits: Traits = field(default_factory=Traits)


def member_of(state: State, name: str) -> Member:
    heist, sheet = state.find_part(Heist), SYSTEMS[state.setup.system].by_hand.fighters(state)[name].sheet
    sneak = heist and (heist.intruders.get(name) or heist.guards.get(name))
    return Member(state.figures[name], state.setup.looks[name], sheet, sneak.traits if sneak else Traits())


def carried_over(position: State, changes: Mapping[str, Member | None], rules: object = None) -> State:
    """A copy of a state that lies between two actions, in which these figures have changed, and the rules if given.

    A figure that is already there takes the member's look, sheet and traits, and keeps its place, its wounds and its
    turn as far as the new sheet allows. Any other joins as the member's `figure`, for which there must be room.
    `None` takes a figure off the board. Its id stays in the state, so that nothing which names it is left dangling.
    """
    state, system = position.copy(), SYSTEMS[position.setup.system]
    if rules is not None:
        system.by_hand.set_rules(state, rules)
        kit = system.by_hand.kit(state)
        state.parts = tuple(part.within(kit) if isinstance(part, Tabletop) else part for part in state.parts)
    members = {name: member for name, member in changes.items() if member}
    fighters, fresh = system.by_hand.fighters(state), _fresh_fighters(state, members)
    state.setup = replace(state.setup, looks=state.setup.looks | {name: it.look for name, it in members.items()})
    for name, member in members.items():
        fighters[name] = system.by_hand.refitted(fighters[name], fresh[name]) if name in fighters else fresh[name]
        _enlist(state, state.figures.setdefault(name, member.figure), member.traits)
    for name in changes:
        if name not in members:
            _take_off(state, name)
    system.by_hand.tidy(state)
    return state


def refresh(state: State, name: str) -> None:
    """Undo all that has befallen a figure."""
    SYSTEMS[state.setup.system].by_hand.fighters(state).update(_fresh_fighters(state, {name: member_of(state, name)}))


def repost(state: State, name: str) -> None:
    """After a figure has been put down or turned by hand, or has changed sides. A guard stands sentry there."""
    if heist := state.find_part(Heist):
        figure, traits = state.figures[name], member_of(state, name).traits
        heist.guards.pop(name, None)
        if figure.side != heist.side:
            heist.intruders.pop(name, None)
        elif name in heist.intruders:
            amend(heist.intruders, name, peeking=None)
        _enlist(state, figure, traits)
        _excuse(state, heist)


def _fresh_fighters(state: State, members: Mapping[str, Member]) -> dict[str, object]:
    system = SYSTEMS[state.setup.system]
    part = system.prepare({name: member.sheet for name, member in members.items()}, system.by_hand.rules(state))
    return system.by_hand.fighters(replace(state, parts=(part,)))


def _enlist(state: State, figure: Figure, traits: Traits) -> None:
    heist = state.find_part(Heist)
    if heist and figure.side == heist.side:
        points = traits.action_points if heist.guards_to_act is None and not state.between_rounds else 0
        heist.intruders[figure.id] = replace(heist.intruders.get(figure.id, Intruder(traits, points)), traits=traits)
    elif heist:
        sentry = new_guard(traits, (figure.square,), figure.facing, (figure.facing,))
        heist.guards[figure.id] = replace(heist.guards.get(figure.id, sentry), traits=traits)


def _take_off(state: State, name: str) -> None:
    amend(state.figures, name, status=Status.WAITING, arrival=None, carrying=())
    refresh(state, name)
    sides = {
        key: replace(side, objectives=tuple(it for it in side.objectives if not _is_to_defeat(it, name)))
        for key, side in state.setup.sides.items()
    }
    state.setup = replace(state.setup, sides=sides)
    if heist := state.find_part(Heist):
        heist.thresholds = tuple(
            replace(it, patrols=tuple(guard for guard in it.patrols if guard != name)) for it in heist.thresholds
        )
        _excuse(state, heist)


def _is_to_defeat(objective: object, name: str) -> bool:
    return isinstance(objective, Defeat) and objective.figure == name


def _excuse(state: State, heist: Heist) -> None:
    if heist.guards_to_act:
        heist.guards_to_act = tuple(
            it for it in heist.guards_to_act if it in heist.guards and state.figures[it].standing
        )
