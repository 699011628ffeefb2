"""The decks, for those who draw from real ones."""

from game.core.tape import Toss
from game.systems.monster_cards.battle import Battle
from game.systems.monster_cards.options import Topic
from game.systems.monster_cards.presenter import deck
from game.view.cast import named
from game.view.message import msg
from game.view.pile import Pile


def pile(toss: Toss) -> Pile:
    battle, figure = toss.state.part(Battle), toss.why.figure or ""
    who, cards = named(toss.state, figure), [card for card in toss.pile if isinstance(card, int)]
    if toss.why.topic is Topic.MONSTER_DRAW:
        names = tuple(deck.face(battle.rules.monster_deck[card]).title for card in cards)
        return Pile(msg("Monster card"), msg("Draw a card from the monsters’ deck, for {who}.", who=who), names)
    names = tuple(battle.fighters[figure].sheet.deck[card].name for card in cards)
    return Pile(msg("Hero card"), msg("Draw a card for {who}, from that hero’s own deck.", who=who), names)
