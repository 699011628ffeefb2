"""What is drawn on the board while an action is aimed."""

from dataclasses import replace

from game.core.figures import Figure
from game.core.geometry import Footprint
from game.core.state import State
from game.systems.nephilim.battle import Attempt, rules_of
from game.systems.nephilim.planning import distance, plan
from game.systems.nephilim.presenter.wording import metres
from game.systems.nephilim.sheet import Weapon
from game.view.cast import line, ring
from game.view.message import Tone, msg
from game.view.overlays import Band, Ranges
from game.view.stage import Mark


def range_bands(state: State, shooter: Figure, weapon: Weapon) -> Ranges:
    usual, longest = weapon.range, 2 * weapon.range
    far = metres(longest) if rules_of(state).simplified else msg("{length}: −4", length=metres(longest))
    return Ranges(shooter.footprint, (Band(usual, metres(usual), Tone.GOOD), Band(longest, far, Tone.WARNING)))


def pointed_at(figure: Figure, target: Figure, tone: Tone) -> tuple[Mark, ...]:
    return (ring(target, tone),) if target.id == figure.id else (ring(target, tone), line(figure, target, tone))


def on_target(state: State, attempt: Attempt) -> tuple[Mark, ...]:
    """A shot has its line, with the cover that counts against it."""
    attacker, target = state.figures[attempt.attacker], state.figures[attempt.target]
    if not attempt.attack.manoeuvre.ranged:
        return (ring(target, Tone.DANGER),)
    around = Footprint(target.square.moved(-1, -1), target.size + 2).squares
    covering = state.setup.board.covering.intersection(around) if plan(state, attempt).around.cover else ()
    nearest = sorted(covering, key=lambda square: (distance(attacker, replace(target, square=square)), square))
    return replace(line(attacker, target, Tone.DANGER), cover=tuple(nearest[:1])), ring(target, Tone.DANGER)
