"""What is drawn on the board while a weapon is aimed."""

import math

from game.core.engagement import engaged_with
from game.core.figures import Figure
from game.core.geometry import Footprint, Square
from game.core.state import State
from game.core.templates import centre_of
from game.systems.hell_dorado.attacks import BlastAttack
from game.systems.hell_dorado.chances import landings
from game.systems.hell_dorado.reach import reach
from game.systems.hell_dorado.reckoning import Band, band_limits
from game.systems.hell_dorado.sheet import Weapon
from game.systems.hell_dorado.targeting import is_in_cover
from game.view import overlays
from game.view.message import Text, Tone, msg
from game.view.overlays import Covered, HeatMap, Ranges
from game.view.stage import Area, AreaStyle, Line, Mark

_BANDS: dict[Band, tuple[Text, Tone]] = {
    Band.SHORT: (msg("Short 3+"), Tone.GOOD),
    Band.MEDIUM: (msg("Medium 4+"), Tone.WARNING),
    Band.LONG: (msg("Long 5+"), Tone.FOE),
    Band.EXTREME: (msg("Extreme 6+"), Tone.DANGER),
}


def lit(shooter: Figure, covered: list[Figure]) -> tuple[Covered, ...]:
    return tuple(Covered(figure.footprint, ally=figure.side == shooter.side) for figure in covered)


def heat_map(attack: BlastAttack) -> HeatMap:
    return HeatMap(tuple((blast.origin, chance) for blast, chance in landings(attack).items()))


def range_bands(shooter: Figure, weapon: Weapon) -> Ranges:
    """A square is in a band when its centre is, as ranges run from the base's nearest square."""
    limits = ((band, limit) for band, limit in band_limits(weapon).items() if limit < math.inf)
    return Ranges(
        shooter.footprint, tuple(overlays.Band(limit + (shooter.size - 1) / 2, *_BANDS[band]) for band, limit in limits)
    )


def line(start: Figure, end: Figure, tone: Tone = Tone.DANGER, cover: tuple[Square, ...] = ()) -> Line:
    return Line(start.square, end.square, tone, (start.size, end.size), cover)


def line_of_fire(state: State, shooter: Figure, target: Figure) -> Line:
    """With the cover that counts against it, if any: what lies under the target, or else most in the way."""
    if not is_in_cover(state, shooter, target):
        return line(shooter, target)
    covering, eye, mark = state.setup.board.covering, centre_of(shooter.footprint), centre_of(target.footprint)
    around = Footprint(target.square.moved(-1, -1), target.size + 2).squares

    def detour(square: Square) -> float:
        centre = centre_of(Footprint(square))
        return math.dist(eye, centre) + math.dist(centre, mark)

    return line(shooter, target, cover=tuple(sorted(covering.intersection(around), key=detour)[:1]))


def threat(state: State, enemy: Figure) -> tuple[Mark, ...]:
    """Where it could move to when it next acts. One that is engaged threatens only those beside it."""
    if engaged_with(state, enemy):
        return ()
    corners = (enemy.square, *reach(state, enemy))
    return (Area(frozenset(square for corner in corners for square in enemy.at(corner).squares), AreaStyle.THREAT),)
