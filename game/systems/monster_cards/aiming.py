"""What a hero's card can be aimed at, and the blows that it would strike."""

from game.core.engagement import engaged_with
from game.core.figures import Figure
from game.core.geometry import Square
from game.core.handling import Obstacle
from game.core.rounds import room_for
from game.core.sight import field_of_view
from game.core.state import State, filled_by
from game.core.table import Refusal
from game.systems.monster_cards.attack import aimed_blow, sweeping_blow, too_far
from game.systems.monster_cards.battle import Battle, Blow
from game.systems.monster_cards.options import Attack, Hindrance, Name, Play
from game.systems.monster_cards.sheet import Bomb, Effect, Heal, Shield, Strike, Trap

PLAIN = Strike()


def effect_of(state: State, hero: Figure, play: Play | Attack) -> Effect | None:
    return PLAIN if isinstance(play, Attack) else state.part(Battle).fighters[hero.id].sheet.deck[play.card].effect


def reach_of(state: State, hero: Figure, effect: Effect) -> int:
    if isinstance(effect, Strike):
        return 1 if effect.sweep else effect.range or state.part(Battle).fighters[hero.id].sheet.range
    return effect.range


def targets(state: State, hero: Figure, effect: Strike | Heal | Shield) -> dict[Name, Refusal | None]:
    """Every figure of the kind that the effect is meant for, each with what rules it out."""
    ground, reach = state.ground, reach_of(state, hero, effect)
    if isinstance(effect, Heal):
        return {
            Name(it.id): incurable(state, it) or too_far(ground, hero.footprint, it.footprint, reach)
            for it in patients(state, hero)
        }
    figures = state.enemies_of(hero) if isinstance(effect, Strike) else state.allies_of(hero)
    return {Name(it.id): too_far(ground, hero.footprint, it.footprint, reach) for it in figures}


def squares(state: State, hero: Figure, effect: Trap | Bomb) -> list[Square]:
    """In reading order. A trap needs free floor, outside any doorway."""
    ground = state.ground
    seen = frozenset[Square]().union(*(field_of_view(ground, it, effect.range) for it in hero.footprint.squares))
    if isinstance(effect, Trap):
        taken = filled_by(state.standing()).union(state.part(Battle).snares, ground.board.doorways)
        seen = (seen & ground.board.passable) - taken
    return sorted(seen - ground.closed, key=lambda square: square.reading_order)


def can_aim(state: State, hero: Figure, effect: Effect | None) -> bool:
    if isinstance(effect, Trap | Bomb):
        return bool(squares(state, hero, effect))
    return effect is None or not all(targets(state, hero, effect).values())


def strike_blows(state: State, hero: Figure, strike: Strike, target: str | None) -> tuple[Blow, ...]:
    """A sweep has no target."""
    if target is None:
        return tuple(sweeping_blow(state, hero, enemy, strike) for enemy in engaged_with(state, hero))
    return (aimed_blow(state, hero, state.figures[target], strike),)


def patients(state: State, hero: Figure) -> list[Figure]:
    """The hero and its allies, conscious or not."""
    return [hero if it.id == hero.id else it for it in state.figures.values() if _is_a_patient(hero, it)]


def incurable(state: State, patient: Figure) -> Refusal | None:
    if not life_lost(state, patient):
        return Refusal(Hindrance.UNHURT, subject=patient.id)
    return Refusal(Obstacle.NO_ROOM) if patient.fallen and room_for(state, patient) is None else None


def life_lost(state: State, figure: Figure) -> int:
    fighter = state.part(Battle).fighters[figure.id]
    return fighter.sheet.life - fighter.life


def _is_a_patient(hero: Figure, figure: Figure) -> bool:
    return figure.side == hero.side and (figure.standing or figure.fallen)
