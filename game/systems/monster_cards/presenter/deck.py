"""The monsters' deck and its cards, as they are printed."""

from collections import Counter
from typing import NamedTuple

from game.core.state import State
from game.systems.monster_cards.battle import Battle
from game.systems.monster_cards.presenter.wording import ATTACK, RANGE, SPEED, signed
from game.systems.monster_cards.sheet import Criterion, MonsterCard
from game.view.cards import CardFace, Deck, Perk
from game.view.message import Joined, Text, Tone, Toned, msg, nmsg

_COLOUR = "#7a34a4"
_BACK = CardFace(msg("Monsters’ deck"), icon="death-skull", colour=_COLOUR, face_up=False)


class Wording(NamedTuple):
    icon: str
    title: Text
    text: Text
    kept: Text
    dropped: Text


CRITERIA = {
    Criterion.LOWEST_LIFE: Wording(
        "broken-heart", msg("Finish Off"), msg("Goes for the lowest life."), msg("lowest life"), msg("more life")
    ),
    Criterion.HIGHEST_LIFE: Wording(
        "muscle-up", msg("Big Game"), msg("Goes for the highest life."), msg("highest life"), msg("less life")
    ),
    Criterion.LOWEST_DEFENCE: Wording(
        "cracked-shield",
        msg("Weak Spot"),
        msg("Goes for the lowest defence."),
        msg("lowest defence"),
        msg("more defence"),
    ),
    Criterion.NEAREST: Wording(
        "footsteps", msg("Close In"), msg("Goes for the nearest hero."), msg("nearest"), msg("farther")
    ),
    Criterion.FARTHEST: Wording(
        "spyglass", msg("Straggler"), msg("Goes for the farthest hero."), msg("farthest"), msg("nearer")
    ),
    Criterion.MOST_CARDS: Wording(
        "poker-hand", msg("Envy"), msg("Goes for the most cards in hand."), msg("most cards"), msg("fewer cards")
    ),
    Criterion.LAST_TO_HURT: Wording(
        "enrage",
        msg("Revenge"),
        msg("Goes for the last to hurt it."),
        msg("hurt it last"),
        msg("not the last to hurt it"),
    ),
}


def face(card: MonsterCard) -> CardFace:
    wording = CRITERIA[card.target[0]]
    changes = (
        (ATTACK, card.attack, msg("attack dice")),
        (SPEED, card.speed, msg("squares of move in this turn")),
        (RANGE, card.range, msg("squares of range")),
    )
    perks = tuple(Perk(icon, signed(change), label) for icon, change, label in changes if change)
    return CardFace(card.name or wording.title, wording.text, card.icon or wording.icon, _COLOUR, perks=perks)


def criteria(card: MonsterCard) -> Text:
    return Joined(tuple(CRITERIA[criterion].kept for criterion in card.target))


def deck(state: State) -> Deck:
    battle = state.part(Battle)
    cards = battle.rules.monster_deck
    heading = nmsg(
        "{n} card left. Each monster draws one.", "{n} cards left. Each monster draws one.", len(battle.pile)
    )
    left = (
        Joined(
            (Joined((f"{copies} ×", Toned(face(cards[card]).title, Tone.ACCENT)), " "), criteria(cards[card])), " · "
        )
        for card, copies in sorted(Counter(battle.pile).items())
    )
    return Deck(_BACK, len(battle.pile), (heading, *left, msg("When it runs out, it is shuffled again.")))
