"""What it is worth to cast a spell, or to prepare one."""

from collections.abc import Iterator, Sequence

from game.core.figures import Figure
from game.core.geometry import Square
from game.core.table import Option
from game.systems.nephilim.damage import spell_track
from game.systems.nephilim.movement import allowances
from game.systems.nephilim.options import Cast, Pace, Prepare, Target
from game.systems.nephilim.planning import distance, plan_spell
from game.systems.nephilim.tactics.arsenal import Deed
from game.systems.nephilim.tactics.prospects import Prospect, odds_of
from game.systems.nephilim.tactics.scales import A_TURN, Scales
from game.systems.nephilim.tactics.threats import line_between

_A_DEGREE_SUMMONED = 1.1
_A_DEGREE_WARDED = 0.25
"""For each round."""
_A_DEGREE_OF_PENALTY = 0.2
"""As a share of each of its victim's turns."""
_ROUNDS_FORESEEN = 4
_STILL_OF_USE = 0.85
_TARGETS_WEIGHED = 4


class Sorcery:
    """It serves for one decision."""

    def __init__(self, scales: Scales, figure: Figure, possible: Sequence[Option]) -> None:
        self._scales, self._figure = scales, figure
        self._fighter = scales.fighters[figure.id]
        self._casts = [(it, list(self._targets(it.spell))) for it in possible if isinstance(it, Cast)]
        self._preparations = [it for it in possible if isinstance(it, Prepare)]

    def casts_on(self, square: Square) -> Iterator[Deed]:
        base = self._figure.at(square)
        for cast, targets in self._casts:
            for target, worth in targets:
                line = line_between(self._scales.ground, base, target.footprint)
                in_range = line.contact or line.metres <= self._fighter.sheet.spells[cast.spell].range
                if target.id == self._figure.id or (line.seen and in_range):
                    yield Deed(worth, (cast, Target(target.id)))

    def preparations(self) -> Iterator[Deed]:
        """The worth of the spell, shared between the rounds that it still takes. It needs no line of sight yet."""
        figure, casting = self._figure, self._fighter.casting
        walk = allowances(self._scales.state, figure)[Pace.WALK]
        for option in self._preparations:
            spell = self._fighter.sheet.spells[option.spell]
            rounds = spell.rounds_to_prepare - (casting.rounds if casting and casting.spell == option.spell else 0)
            near = (worth for it, worth in self._targets(option.spell) if distance(figure, it) <= spell.range + walk)
            yield Deed(_STILL_OF_USE * max(near, default=0) / (rounds + 1), (option,))

    def _targets(self, index: int) -> Iterator[tuple[Figure, float]]:
        state, figure, spell = self._scales.state, self._figure, self._fighter.sheet.spells[index]
        friends = [figure] if spell.summons else state.standing(figure.side)
        nearest = sorted(state.enemies_of(figure) if spell.hostile else friends, key=lambda it: distance(figure, it))
        return ((target, self._worth(index, target)) for target in nearest[:_TARGETS_WEIGHED])

    def _worth(self, index: int, target: Figure) -> float:
        scales, spell, victim = self._scales, self._fighter.sheet.spells[index], self._scales.fighters[target.id]
        odds = odds_of(Prospect.of(plan_spell(scales.state, self._figure, index, target)))
        rounds = min(spell.rounds, _ROUNDS_FORESEEN)
        if spell.summons:
            return odds.hits * _A_DEGREE_SUMMONED * spell.summons.degree
        if spell.ward:
            return 0 if victim.ward else odds.hits * _A_DEGREE_WARDED * spell.ward * rounds
        if spell.penalty:
            turns = rounds * min(1, _A_DEGREE_OF_PENALTY * spell.penalty)
            return 0 if victim.curse else odds.hits * turns * A_TURN * scales.value(target.id)
        return scales.toll(target.id, odds.damage, spell_track(spell))
