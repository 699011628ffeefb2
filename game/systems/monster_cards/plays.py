"""Playing a card: for what is written on it, or as a plain attack (MC-8, MC-9)."""

from game.core.figures import Figure
from game.core.geometry import Metric, Square
from game.core.handling import GoTo
from game.core.rounds import room_for
from game.core.state import State
from game.core.table import Table, Why, sift
from game.systems.monster_cards.aiming import effect_of, life_lost, squares, strike_blows, targets
from game.systems.monster_cards.attack import resolve
from game.systems.monster_cards.battle import Battle
from game.systems.monster_cards.bombs import throw_bomb
from game.systems.monster_cards.decks import draw_cards
from game.systems.monster_cards.events import CardPlayed, Dashed, Healed, Shielded, Taunted, TrapLaid
from game.systems.monster_cards.hazards import push
from game.systems.monster_cards.options import Attack, Play, Topic
from game.systems.monster_cards.sheet import Bomb, Card, Effect, Heal, Shield, Strike, Trap


def play_card(table: Table, hero: Figure, play: Play | Attack) -> None:
    state = table.state
    card, effect = state.part(Battle).fighters[hero.id].sheet.deck[play.card], effect_of(state, hero, play)
    aim = _choose_aim(table, hero, effect)
    table.emit(CardPlayed(hero.id, play, quick=card.quick and isinstance(play, Play)))
    match effect, aim:
        case Strike() as strike, str() | None:
            _strike(table, hero, strike, aim)
        case Heal(life), str(patient):
            heal(table, hero, state.figures[patient], life)
        case Shield(dice), str(ward):
            table.emit(Shielded(hero.id, ward, dice))
        case Trap(damage), Square() as square:
            table.emit(TrapLaid(hero.id, square, damage))
        case Bomb() as bomb, Square() as square:
            throw_bomb(table, hero, bomb, square)
    if isinstance(play, Play) and state.figures[hero.id].standing:
        _apply_riders(table, hero, card)


def heal(table: Table, hero: Figure, patient: Figure, life: int) -> None:
    """An unconscious hero gets up at once, and plays again from the players' next turn (MC-8)."""
    square = (patient.fallen and room_for(table.state, patient)) or patient.square
    table.emit(Healed(hero.id, patient.id, min(life, life_lost(table.state, patient)), square, revived=patient.fallen))


def within_earshot(state: State, hero: Figure, taunt: int) -> tuple[str, ...]:
    """A taunt needs no sight (MC-13)."""
    enemies = state.enemies_of(hero)
    return tuple(it.id for it in enemies if Metric.COUNTED.distance(hero.footprint, it.footprint) <= taunt)


def _choose_aim(table: Table, hero: Figure, effect: Effect | None) -> str | Square | None:
    if effect is None or (isinstance(effect, Strike) and effect.sweep):
        return None
    if isinstance(effect, Trap | Bomb):
        places = [GoTo(square) for square in squares(table.state, hero, effect)]
        return table.choose(hero.side, Why(Topic.SQUARE, hero.id), places, default=places[0], staged=True).square
    names, refused = sift(targets(table.state, hero, effect))
    why = Why(Topic.TARGET, hero.id)
    return table.choose(hero.side, why, names, default=names[0], refused=refused, staged=True).figure


def _strike(table: Table, hero: Figure, strike: Strike, target: str | None) -> None:
    blows = strike_blows(table.state, hero, strike, target)
    resolve(table, blows)
    for blow in blows:
        if strike.push and (victim := table.state.figures[blow.defender]).standing:
            push(table, hero, victim, strike.push)


def _apply_riders(table: Table, hero: Figure, card: Card) -> None:
    if card.dash:
        table.emit(Dashed(hero.id, card.dash))
    if card.guard:
        table.emit(Shielded(hero.id, hero.id, card.guard))
    if card.taunt:
        table.emit(Taunted(hero.id, within_earshot(table.state, hero, card.taunt)))
    draw_cards(table, hero, card.draw)
