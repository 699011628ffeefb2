"""What the board says about an attack (NE-8, NE-16). Nothing here rolls or changes anything."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle

from game.core.figures import Figure
from game.core.geometry import Facing, Metric
from game.core.sight import has_cover, in_contact, sees
from game.core.state import State
from game.systems.nephilim.battle import Attempt, Battle, fighter_of, roller_of
from game.systems.nephilim.damage import spell_impact
from game.systems.nephilim.exchange import Assault, Exchange
from game.systems.nephilim.options import Attack
from game.systems.nephilim.scores import Circumstances, spell_score
from game.systems.nephilim.tables import CLOSE, MANOEUVRES, Rate

MOST_SWEPT = 3
"""The targets of one continuous burst (NE-22)."""


def distance(one: Figure, other: Figure) -> float:
    return Metric.MEASURED.distance(one.footprint, other.footprint)


def as_found_by(state: State, attacker: Figure, target: Figure) -> Figure:
    """A target that has just moved or turned in the same simultaneous group can be caught as it stood (NE-13)."""
    battle = state.part(Battle)
    if target.id not in battle.stood:
        return target
    facing = battle.faced[target.id] if attacker.id in battle.faced else target.facing
    before = replace(target, square=battle.stood[target.id], facing=facing)
    if before.square == target.square:
        return before
    ground, places = state.ground, (target, before)
    return min(places, key=lambda it: (not sees(ground, attacker.footprint, it.footprint), distance(attacker, it)))


def is_behind(attacker: Figure, target: Figure) -> bool:
    """Measured between the centres of the two bases, in half squares."""
    here, there = (it.square.moved(it.square.x + it.size, it.square.y + it.size) for it in (target, attacker))
    return Facing.towards(here, there) in (target.facing.turned(eighths) for eighths in (3, 4, 5))


def attempts(state: State, attacker: Figure, attack: Attack, targets: Sequence[str]) -> list[Attempt]:
    """Its blows or shots, dealt round the targets in turn."""
    figures = [state.figures[name] for name in targets]
    spread = sum(
        -2 if any(distance(figure, earlier) <= CLOSE for earlier in figures[:place]) else -4
        for place, figure in enumerate(figures[1:], 1)
    )
    if attack.rate is Rate.CONTINUOUS_BURST:
        return [Attempt(attacker.id, attack, name, 0, spread) for name in targets]
    shots = range(attack.shots * MANOEUVRES[attack.manoeuvre].blows)
    return [Attempt(attacker.id, attack, name, shot, spread) for shot, name in zip(shots, cycle(targets))]


def most_targets(attack: Attack) -> int:
    if not attack.spread:
        return 1
    return MOST_SWEPT if attack.rate is Rate.CONTINUOUS_BURST else attack.shots


def plan(state: State, attempt: Attempt) -> Assault:
    attacker = state.figures[attempt.attacker]
    target = as_found_by(state, attacker, state.figures[attempt.target])
    fighter, ground, ranged = fighter_of(state, attacker), state.ground, attempt.attack.manoeuvre.ranged
    behind = is_behind(attacker, target)
    around = Circumstances(
        distance=distance(attacker, target),
        contact=in_contact(ground, attacker.footprint, target.footprint),
        from_behind=behind,
        seen=not (ranged and behind) or _is_warned(state, attacker, target),
        advantage=_has_advantage(state, attacker, target),
        cover=ranged and has_cover(ground, attacker.footprint, target.footprint),
        aim=fighter.aiming.rounds if fighter.aiming and fighter.aiming.target == target.id else 0,
        shot=attempt.shot,
        spread=attempt.spread,
        counter=attempt.counter,
    )
    rollers = roller_of(state, attacker), roller_of(state, target)
    return Assault(fighter, fighter_of(state, target), attempt.attack, around, state.part(Battle).rules, rollers)


def plan_spell(state: State, caster: Figure, index: int, target: Figure) -> Exchange:
    """No defence answers a spell (NE-26)."""
    fighter, full = fighter_of(state, caster), not state.part(Battle).rules.simplified
    spell = fighter.sheet.spells[index]
    score, impact = spell_score(fighter, spell), spell_impact(spell, fighter_of(state, target))
    return Exchange(roller_of(state, caster), roller_of(state, target), score, impact, margins=full)


def bystanders(state: State, shooter: Figure, target: Figure) -> list[Figure]:
    """Those whom a missed rifle shot may hit, nearest first (NE-9)."""
    near = (it for it in state.standing() if it.id not in (shooter.id, target.id) and distance(it, target) <= CLOSE)
    exposed = (it for it in near if sees(state.ground, shooter.footprint, it.footprint))
    return sorted(exposed, key=lambda it: distance(it, target))


def _is_warned(state: State, attacker: Figure, target: Figure) -> bool:
    return any(
        distance(ally, target) <= CLOSE
        and not (fighter_of(state, ally).helpless or is_behind(attacker, ally))
        and sees(state.ground, ally.footprint, attacker.footprint)
        for ally in state.allies_of(target)
    )


def _has_advantage(state: State, attacker: Figure, target: Figure) -> bool:
    """Height, shelter or a mount that the target lacks."""
    board = state.setup.board

    def assets(figure: Figure) -> tuple[bool, ...]:
        footing = (not squares.isdisjoint(figure.footprint.squares) for squares in (board.high, board.covering))
        return *footing, fighter_of(state, figure).sheet.mounted

    return any(ours and not theirs for ours, theirs in zip(assets(attacker), assets(target), strict=True))
