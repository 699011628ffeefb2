"""A hero's cards as they are printed. Their words come from their effects, so a designer's own need none."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from game.core.figures import Figure
from game.core.state import State
from game.systems.monster_cards.battle import Battle
from game.systems.monster_cards.presenter.wording import ATTACK, DEFENCE, LIFE, RANGE, SPEED, TAUNT, TRAP, signed
from game.systems.monster_cards.sheet import Bomb, Card, Heal, Shield, Strike, Trap
from game.view.cards import CardFace, Perk
from game.view.message import Text, Tone, Toned, msg
from game.view.panels import Slot

_RED, _GREEN, _BLUE, _BRONZE, _ORANGE = "#c0342a", "#2a9a58", "#2c66cc", "#9a7a34", "#dc6c1c"
_TEAL, _PURPLE, _SLATE = "#1c96a4", "#a03c8c", "#5c6ca0"


class _Gist(NamedTuple):
    colour: str
    text: Text


def hand_slots(state: State, hero: Figure) -> list[tuple[int, Slot]]:
    """Each card in hand, by its index in the deck. Its key is the same in every menu, so that it stays in place."""
    fighter, copies, slots = state.part(Battle).fighters[hero.id], Counter[int](), []
    for index in fighter.hand:
        copies[index] += 1
        card = face(fighter.sheet.deck[index])
        key = f"card:{hero.id}:{index}:{copies[index]}"
        slots.append((index, Slot(key, card.icon, card.title, card.text, card=card)))
    return slots


def key_of(state: State, hero: Figure, card: int) -> str:
    """That of the copy which leaves the hand when the card is played."""
    return [slot.key for index, slot in hand_slots(state, hero) if index == card][-1]


def title(state: State, hero: str, card: int) -> Text:
    return Toned(state.part(Battle).fighters[hero].sheet.deck[card].name, Tone.ACCENT)


def face(card: Card) -> CardFace:
    colour, text = _gist(card)
    return CardFace(card.name, text, card.icon, colour, perks=(*_effect_perks(card), *_rider_perks(card)))


def _gist(card: Card) -> _Gist:
    match card.effect:
        case Strike() as strike:
            return _Gist(_RED, _strike_text(strike))
        case Heal():
            return _Gist(_GREEN, msg("Heal a hero, even a fallen one."))
        case Shield():
            return _Gist(_BLUE, msg("An ally defends better this round."))
        case Trap():
            return _Gist(_BRONZE, msg("Hurts and stops the first monster to enter."))
        case Bomb():
            return _Gist(_ORANGE, msg("Blasts friend and foe. It may deviate."))
    if card.taunt:
        return _Gist(_PURPLE, msg("Nearby monsters go for you."))
    if card.dash:
        return _Gist(_TEAL, msg("Move further this turn."))
    if card.guard:
        return _Gist(_BLUE, msg("You defend better this round."))
    return _Gist(_SLATE, msg("Draw more cards.") if card.draw else msg("Spend it to attack or to defend."))


def _strike_text(strike: Strike) -> Text:
    texts = (
        (strike.sweep, msg("Attack every enemy next to you.")),
        (strike.push, msg("Attack, then push the enemy back.")),
        (strike.range > 1, msg("Attack from a distance.")),
        (strike.flank, msg("Stronger if an ally is next to the target.")),
        (strike.pierce, msg("Attack through its defence.")),
        (strike.dice > 0, msg("A stronger attack.")),
    )
    return next((text for applies, text in texts if applies), msg("Attack an enemy."))


def _effect_perks(card: Card) -> Iterator[Perk]:
    match effect := card.effect:
        case Strike():
            yield from _strike_perks(effect)
        case Heal(life):
            yield Perk(LIFE, signed(life), msg("life, and a fallen hero gets up"))
        case Shield(dice):
            yield Perk(DEFENCE, signed(dice), msg("defence dice for an ally, until your next turn"))
        case Trap(damage):
            yield Perk(TRAP, str(damage), msg("damage, with no roll"))
        case Bomb(dice=dice, needs=needs):
            yield Perk(ATTACK, str(dice), msg("attack dice against everyone under the blast"))
            yield Perk("crosshair", f"{needs}+", msg("on a die, or the bomb deviates"))
    if effect and effect.range > 1:
        yield Perk(RANGE, str(effect.range), msg("squares of range"))


def _strike_perks(strike: Strike) -> Iterator[Perk]:
    if strike.dice:
        yield Perk(ATTACK, signed(strike.dice), msg("attack dice"))
    if strike.flank:
        yield Perk("backstab", signed(strike.flank), msg("attack dice if an ally is next to the target"))
    if strike.pierce:
        yield Perk("cracked-shield", signed(-strike.pierce), msg("defence dice for the target"))
    if strike.push:
        yield Perk("push", str(strike.push), msg("squares of push: walls hurt, and pits kill"))


def _rider_perks(card: Card) -> Iterator[Perk]:
    if card.dash:
        yield Perk(SPEED, signed(card.dash), msg("squares of move in this turn"))
    if card.guard:
        yield Perk(DEFENCE, signed(card.guard), msg("defence dice for you, until your next turn"))
    if card.taunt:
        yield Perk(TAUNT, str(card.taunt), msg("squares within which monsters prefer you, until your next turn"))
    if card.draw:
        yield Perk("card-draw", signed(card.draw), msg("cards drawn at once"))
    if card.quick:
        yield Perk("power-lightning", "", msg("Quick: it is not one of the turn’s two cards."))
