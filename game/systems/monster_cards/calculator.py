"""Monster cards in the calculator: what a card adds to the attack, against what the defender can call on."""

from collections.abc import Sequence

from game.core.events import Rolled
from game.core.table import Event
from game.systems.calculating import Calculating, Referee, Way, damage_verdict, situated
from game.systems.monster_cards.attack_events import Struck
from game.systems.monster_cards.clash import BLOCKS_ON, HITS_ON
from game.systems.monster_cards.duel import CardDuel, Terms, fight
from game.systems.monster_cards.options import Topic
from game.systems.monster_cards.presenter import rolls
from game.systems.monster_cards.presenter.wording import DEFENCE
from game.systems.rounds import blow_for_blow, turned_round
from game.view.dice import HIT, Chips, Judge, PairOff, Throw, ThrowBeside, TrayStep
from game.view.message import msg, nmsg

_EXTRA_DICE = (1, 2, 3, 4)
_MOST_CARDS = 10


def attacks(duel: CardDuel) -> list[Way]:
    """A hero's cards that change its dice, or else a range of bonuses."""
    strikes = [(card.name, card.strike) for card in duel.attacker.deck if card.strike]
    cards = [situated(name, dice=it.dice, pierce=it.pierce) for name, it in strikes if it.dice or it.pierce]
    bonuses = [situated(nmsg("{n} more die", "{n} more dice", dice), dice=dice, pierce=0) for dice in _EXTRA_DICE]
    return [situated(msg("Plain attack"), dice=0, pierce=0), *(cards[:_MOST_CARDS] or bonuses)]


def defences(duel: CardDuel) -> list[Way]:
    return [
        situated(msg("In the open"), cover=False, discard=False),
        situated(msg("In cover"), cover=True, discard=False),
        situated(msg("Discard"), cover=False, discard=True),
        situated(msg("Cover and discard"), cover=True, discard=True),
    ]


def play_round(referee: Referee, duel: CardDuel) -> None:
    blow_for_blow(referee, duel, fight, lambda after: turned_round(after, Terms()))


def stage(event: Event, earlier: Sequence[Event], duel: CardDuel) -> list[TrayStep]:
    match event:
        case Rolled() if event.why.topic is Topic.DEFENCE_ROLL:
            return [ThrowBeside(rolls.handful(event)), Judge(BLOCKS_ON, symbol=DEFENCE)]
        case Rolled():
            return [Throw((rolls.handful(event),)), Judge(HITS_ON)]
        case Struck():
            blocked = min(event.hits, event.blocks)
            return [PairOff(Chips(1, DEFENCE), Chips(0, HIT), blocked), damage_verdict(event.damage)]
    return []


CALCULATING = Calculating("hero-and-deck", attacks, defences, play_round, lambda roll, _: rolls.handful(roll), stage)
