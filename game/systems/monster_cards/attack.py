"""An attack on the board: who can be attacked, with how many dice, and what comes of it."""

from dataclasses import replace

from game.core.board import Ground
from game.core.events import Fell
from game.core.figures import Figure
from game.core.geometry import Footprint, Metric
from game.core.sight import has_cover, in_contact, sees
from game.core.state import State
from game.core.table import Refusal, Table, Why
from game.systems.monster_cards.attack_events import Braced, Declared, HandLost, Harm
from game.systems.monster_cards.battle import Battle, Blow, Fighter
from game.systems.monster_cards.clash import roll_attack, roll_defence
from game.systems.monster_cards.options import Discard, Endure, Hindrance, Topic
from game.systems.monster_cards.sheet import Strike


def too_far(ground: Ground, origin: Footprint, target: Footprint, reach: int) -> Refusal | None:
    """A reach of 1 is contact."""
    if Metric.COUNTED.distance(origin, target) > reach:
        return Refusal(Hindrance.OUT_OF_RANGE, reach) if reach > 1 else Refusal(Hindrance.OUT_OF_REACH)
    return None if sees(ground, origin, target) else Refusal(Hindrance.OUT_OF_SIGHT)


def aimed_blow(state: State, attacker: Figure, defender: Figure, strike: Strike) -> Blow:
    """An attack on a single figure, in which flanking, height and cover count (MC-11)."""
    ground, base, target = state.ground, attacker.footprint, defender.footprint
    plain = sweeping_blow(state, attacker, defender, replace(strike, pierce=0))
    is_flanked = strike.flank and any(in_contact(ground, it.footprint, target) for it in state.allies_of(attacker))
    flank = strike.flank if is_flanked else 0
    height = int(ground.board.high.issuperset(base.squares) and ground.board.high.isdisjoint(target.squares))
    cover = int(has_cover(ground, base, target))
    pierce = min(strike.pierce, plain.defence + cover)
    attack, defence = plain.attack + flank + height, plain.defence + cover - pierce
    return replace(plain, attack=attack, defence=defence, flank=flank, height=height, cover=cover, pierce=pierce)


def sweeping_blow(state: State, attacker: Figure, defender: Figure, strike: Strike) -> Blow:
    """One of several that share a roll. A card never takes away the last attack die."""
    fighters = state.part(Battle).fighters
    own, victim = fighters[attacker.id].sheet.attack, fighters[defender.id]
    attack, pierce = max(1, own + strike.dice), min(strike.pierce, victim.defence)
    defence = victim.defence - pierce
    return Blow(attacker.id, defender.id, attack, defence, card=attack - own, shield=victim.shield, pierce=pierce)


def resolve(table: Table, blows: tuple[Blow, ...]) -> None:
    state = table.state
    table.emit(Declared(blows))
    for blow in blows:
        _offer_to_brace(table, blow)
    blows = state.part(Battle).blows
    hits = roll_attack(table, state.figures[blows[0].attacker].side, blows)
    for blow in blows:
        suffer(table, roll_defence(table, state.figures[blow.defender].side, blow, hits))


def suffer(table: Table, harm: Harm) -> None:
    """At no life a monster is destroyed, and a hero falls unconscious and discards its hand."""
    table.emit(harm)
    victim = table.state.part(Battle).fighters[harm.victim]
    if victim.life == 0:
        table.emit(Fell(harm.victim))
        if not table.state.is_scripted(table.state.figures[harm.victim]):
            table.emit(HandLost(harm.victim, victim.hand))


def commonest_card(fighter: Fighter) -> int:
    """The card in hand that is the least missed."""
    return max(fighter.hand, key=lambda card: (fighter.hand.count(card), fighter.sheet.deck[card].copies))


def _offer_to_brace(table: Table, blow: Blow) -> None:
    """The hand is filled again at the next turn, so the default is to discard."""
    fighter = table.state.part(Battle).fighters[blow.defender]
    if not fighter.hand:
        return
    options: list[Discard | Endure] = [*map(Discard, dict.fromkeys(fighter.hand)), Endure()]
    seat, why = table.state.figures[blow.defender].side, Why(Topic.BRACE, blow.defender, blow.attacker)
    answer = table.choose(seat, why, options, default=Discard(commonest_card(fighter)))
    if isinstance(answer, Discard):
        table.emit(Braced(blow.defender, answer.card))
