"""What the players are asked during the monsters' turn, and the standing orders that settle it."""

from dataclasses import replace

from game.odds.explorer import at_least
from game.systems.monster_cards.battle import Battle, Blow
from game.systems.monster_cards.chances import damage_odds
from game.systems.monster_cards.options import Discard, Endure, Name, Topic
from game.systems.monster_cards.presenter import deck, faces, rolls
from game.systems.monster_cards.presenter.wording import DEFENCE
from game.view.cast import named, ring
from game.view.menu import Deed, Menu, StandingOrder, Tool
from game.view.message import Percent, Text, Tone, Toned, msg
from game.view.offers import Offers
from game.view.panels import Slot

STANDING_ORDERS = (
    StandingOrder(
        (Topic.BRACE,),
        msg("Always discard to defend"),
        msg("An attacked hero discards its commonest card. Otherwise, you choose the card, or keep them all."),
        False,
    ),
    StandingOrder(
        (Topic.TIE,),
        msg("The sturdiest hero takes the blow"),
        msg("Otherwise, you choose when a monster’s card leaves a tie."),
        False,
    ),
    StandingOrder(
        (Topic.DISTANT_TIE,),
        msg("Settle the minor ties"),
        msg("Those of a monster that is too far away to attack."),
        True,
    ),
)


def question(offers: Offers) -> Menu:
    return _brace(offers) if offers.request.why.topic is Topic.BRACE else _tie(offers)


def _brace(offers: Offers) -> Menu:
    state, default = offers.state, offers.request.default
    hero = offers.request.actor
    bare = next(blow for blow in state.part(Battle).blows if blow.defender == hero.id)
    braced = replace(bare, defence=bare.defence + 1, braced=1)

    def tool(slot: Slot, option: Discard | Endure, blow: Blow) -> Tool:
        preview = Deed((), "", (), rolls.billing(state, blow), rolls.forecast(state, blow, ahead=True))
        return Tool(slot, lambda: offers.deed(option, preview))

    keep = Slot(Endure().key, DEFENCE, msg("Keep them all"), msg("Defend with no extra die."))
    cards = (tool(slot, Discard(card), braced) for card, slot in faces.hand_slots(state, hero))
    text = msg(
        "Discard for one more defence die? Risk of a wound: {braced}, not {bare}.",
        braced=_hurt(braced),
        bare=_hurt(bare),
    )
    focus = faces.key_of(state, hero, default.card) if isinstance(default, Discard) else keep.key
    tools = (tool(keep, Endure(), bare), *cards)
    return Menu(hero.id, tools, question=text, default=focus, marks=(ring(hero, Tone.DANGER),))


def _hurt(blow: Blow) -> Text:
    return Percent(at_least(damage_odds(blow), 1))


def _tie(offers: Offers) -> Menu:
    state, monster = offers.state, offers.request.why.figure or ""

    def tool(option: Name) -> Tool:
        hero, fighter = state.figures[option.figure], state.part(Battle).fighters[option.figure]
        sturdiness = msg(
            "Life {left}/{most} · defence {dice}", left=fighter.life, most=fighter.sheet.life, dice=fighter.defence
        )
        return offers.naming(option, hero, sturdiness)

    battle = state.part(Battle)
    card = Toned(deck.face(battle.rules.monster_deck[battle.card or 0]).title, Tone.ACCENT)
    text = msg("{card} leaves a tie. Whom does {enemy} go for?", card=card, enemy=named(state, monster))
    options = offers.of(Name)
    marks = tuple(ring(state.figures[option.figure], Tone.DANGER) for option in options)
    return Menu(None, tuple(map(tool, options)), question=text, default=offers.request.default.key, marks=marks)
