"""The icons and the short phrases that several parts of the presenter share."""

from game.core.state import State
from game.core.table import Refusal
from game.systems.monster_cards.options import Hindrance
from game.view.cast import named
from game.view.dice import HIT
from game.view.message import Text, msg, nmsg
from game.view.offers import explain_obstacle

ATTACK, DEFENCE, LIFE, SPEED, RANGE = HIT, "checked-shield", "hearts", "walking-boot", "archery-target"
TRAP, TAUNT, PLAYS = "wolf-trap", "shouting", "card-play"


def dice(count: int) -> Text:
    return nmsg("{n} die", "{n} dice", count)


def squares(count: int) -> Text:
    return nmsg("{n} square", "{n} squares", count)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def explain(state: State, refusal: Refusal) -> Text:
    match refusal.reason:
        case Hindrance.NO_MOVES_LEFT:
            return msg("This hero has no move left in this turn.")
        case Hindrance.NO_PLAYS_LEFT:
            return msg("This hero can play no more cards in this turn.")
        case Hindrance.NO_TARGET:
            return msg("No target within reach: move first.")
        case Hindrance.NO_OBJECT:
            return msg("Nothing to use within reach.")
        case Hindrance.OUT_OF_REACH:
            return msg("Stand next to it first.")
        case Hindrance.OUT_OF_RANGE:
            return nmsg("Out of range: it carries {n} square.", "Out of range: it carries {n} squares.", refusal.amount)
        case Hindrance.OUT_OF_SIGHT:
            return msg("No line of sight.")
        case Hindrance.UNHURT:
            return msg("{who} has no wound.", who=named(state, refusal.subject))
    return explain_obstacle(state, refusal)
