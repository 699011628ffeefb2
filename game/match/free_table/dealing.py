"""Cards: drawn into a side's hand, discarded, and shuffled back. No shuffled order is ever stored."""

from game.core.state import State
from game.match.free_table.rolling import by_chance
from game.match.free_table.tabletop import CARDS, Change, Dealt, RefusedError, Tabletop, by_hand, told
from game.view.cards import CardFace
from game.view.cast import side_named
from game.view.message import Tone, Toned, msg

MOST_IN_HAND = 8


def face_of(state: State, dealt: Dealt) -> CardFace:
    return by_hand(state).kit(state).packs[dealt.pack].cards[dealt.card]


def hand_of(state: State, side: str) -> list[Dealt]:
    return [dealt for dealt in state.part(Tabletop).dealt if dealt.holder == side]


def discards(state: State, pack: str) -> list[Dealt]:
    """The latest is last."""
    return [dealt for dealt in state.part(Tabletop).dealt if dealt.holder is None and dealt.pack == pack]


def undrawn(state: State, pack: str) -> list[int]:
    out = {dealt.card for dealt in state.part(Tabletop).dealt if dealt.pack == pack}
    return [card for card in range(len(by_hand(state).kit(state).packs[pack].cards)) if card not in out]


def draw(state: State, seed: int, pack: str, side: str) -> Change:
    """The log does not say which card it is, since a hand may be secret."""
    left, after = undrawn(state, pack), state.copy()
    if not left:
        raise RefusedError(msg("This deck is empty."))
    if len(hand_of(state, side)) >= MOST_IN_HAND:
        raise RefusedError(msg("This hand is full."))
    after.part(Tabletop).dealt += (Dealt(pack, left[by_chance(after, seed, [len(left)])[0]], side),)
    deck = by_hand(state).kit(state).packs[pack].back.title
    return told(after, msg("{side}: a card is drawn from {deck}.", side=side_named(state, side), deck=deck), rule=CARDS)


def discard(state: State, dealt: Dealt) -> Change:
    after = state.copy()
    tabletop, card = after.part(Tabletop), face_of(state, dealt)
    tabletop.dealt = (*(it for it in tabletop.dealt if it != dealt), dealt._replace(holder=None))
    return told(
        after, msg("Discarded: {card}. {text}", card=Toned(card.title, Tone.ACCENT), text=card.text), rule=CARDS
    )


def reshuffle(state: State, pack: str) -> Change:
    if not (spent := discards(state, pack)):
        raise RefusedError(msg("Nothing has been discarded."))
    after = state.copy()
    after.part(Tabletop).dealt = tuple(dealt for dealt in state.part(Tabletop).dealt if dealt not in spent)
    deck = by_hand(state).kit(state).packs[pack].back.title
    return told(after, msg("The discards are shuffled back into {deck}.", deck=deck), rule=CARDS)
