"""The exact chance that each monster goes for a hero, from the cards left in the deck."""

import math
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction

from game.core.figures import Figure
from game.core.geometry import Metric, Square
from game.core.state import State, amend
from game.systems.monster_cards.battle import Battle, every_copy, queue
from game.systems.monster_cards.planning import first_targets, plan
from game.systems.monster_cards.sheet import MonsterCard


@dataclass(frozen=True, slots=True)
class Threat:
    """The three chances are of different cards, so they add up."""

    monster: str
    sure: Fraction
    """It attacks the hero, however the players settle ties."""
    tied: Fraction
    """It attacks the hero only if the players settle a tie that way."""
    chased: Fraction
    """It may take the hero as its target, but cannot attack it in this turn."""

    @property
    def attacked(self) -> Fraction:
        """The chance of an attack if every tie goes against this hero."""
        return self.sure + self.tied


def threats(state: State, hero: Figure, square: Square, within: float = math.inf) -> tuple[Threat, ...]:
    """One for each monster that has yet to act in this round, in their order, if the hero stood on that square.

    Each is worked out on the board as it then stands, with the present lives, hands, shields, taunts and doors: as if
    the monsters before it had drawn their cards, but neither moved nor hurt anyone. Traps do not change a target, and
    being caught in a cone aimed at someone else is not counted.

    Since nobody knows the earlier cards, each card left is as likely as any other. A monster that is further down the
    queue than there are cards left draws from the whole deck, reshuffled. Those that are not `within` so
    many squares are left out.
    """
    supposed = state.copy()
    amend(supposed.figures, hero.id, square=square)
    battle = state.part(Battle)
    left, whole = Counter(battle.pile), Counter(every_copy(battle.rules.monster_deck))
    waiting = [monster for monster in queue(state) if monster.id != battle.active]
    return tuple(
        _threat(supposed, monster, hero.id, left if place < len(battle.pile) else whole)
        for place, monster in enumerate(waiting)
        if Metric.COUNTED.distance(monster.footprint, hero.at(square)) <= within
    )


def _threat(state: State, monster: Figure, hero: str, cards: Counter[int]) -> Threat:
    deck = state.part(Battle).rules.monster_deck
    sure = tied = chased = 0
    for card, copies in cards.items():
        if _is_beyond_harm(state, monster, hero, deck[card]):
            chased += copies * (hero in first_targets(state, monster, deck[card]))
            continue
        courses = plan(state, monster, deck[card]).courses
        outcomes = {course.victims for course in courses}
        if outcomes == {(hero,)}:
            sure += copies
        elif any(hero in victims for victims in outcomes):
            tied += copies
        elif any(course.target == hero for course in courses):
            chased += copies
    return Threat(monster.id, *(Fraction(count, cards.total()) for count in (sure, tied, chased)))


def _is_beyond_harm(state: State, monster: Figure, hero: str, card: MonsterCard) -> bool:
    """Too far to be attacked by any path, so that none needs to be found."""
    sheet = state.part(Battle).fighters[monster.id].sheet
    span = max(0, sheet.speed + card.speed) + sheet.range + max(0, card.range)
    return Metric.COUNTED.distance(monster.footprint, state.figures[hero].footprint) > span
