"""Exact odds, from the explorer running the real rules. Results are cached: do not change them."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import lru_cache

from game.core.state import State
from game.core.table import Table, Why
from game.odds.explorer import at_least, mean, odds
from game.systems.nephilim import d100
from game.systems.nephilim.battle import Battle
from game.systems.nephilim.d100 import Reply, Throw
from game.systems.nephilim.exchange import Blow, Dice, Exchange, conclude
from game.systems.nephilim.options import Roller, Spend, Topic
from game.systems.nephilim.resolving import resolve
from game.systems.nephilim.terms import Cause, Term, Terms, total

_TEST = Why(Topic.ATTACK_TEST, "", "")
_REPLY = Why(Topic.DEFENCE_TEST, "", "")


@dataclass(frozen=True, slots=True)
class Forecast:
    """One blow, when every later choice takes its default."""

    hits: float
    """The chance that the attack's test succeeds."""
    foiled: float
    """That the defence then works: it reduces, avoids, disarms, strikes back or escapes."""
    touches: float
    critical: float
    damage: dict[int, float]
    """Degrees to absorb."""
    returned: dict[int, float]
    """Those of the attacker, in a simplified melee."""

    @property
    def hurts(self) -> float:
        return at_least(self.damage, 1)

    @property
    def mean(self) -> float:
        return mean(self.damage)

    def exceeds(self, degrees: int) -> float:
        """Given the target's `wounds.capacity`, the chance of putting it out of the fight."""
        return at_least(self.damage, degrees + 1)


def forecast_of(exchange: Exchange) -> Forecast:
    """Exchanges that differ only in who fights, or in how their scores add up, share the work."""
    score, defence_score = _lumped(exchange.score), _lumped(exchange.defence_score)
    return _explored(replace(exchange, attacker=Roller(), defender=Roller(), score=score, defence_score=defence_score))


def forecast_of_spending(state: State, spend: Spend) -> Forecast:
    """The exchange under way, if whoever is being asked about its margin over 10 gave this answer."""
    battle = state.part(Battle)
    exchange, (attack, *defended) = battle.exchange, battle.readings
    if exchange is None:
        raise LookupError("no exchange is under way")
    if defended:
        dice = Dice(attack, battle.attacker_penalty, Reply.to(attack, defended[0]), spend.penalty)
        return _summed({conclude(exchange, dice): 1.0})
    throw = Throw("", _REPLY, total(exchange.defence_score) - spend.penalty)
    return _summed(
        odds(lambda table: conclude(exchange, Dice(attack, spend.penalty, d100.reply(table, throw, attack))))
    )


@lru_cache(maxsize=128)
def chance_of_success(score: int) -> float:
    return odds(lambda table: d100.roll(table, Throw("", _TEST, score)).succeeds).get(True, 0.0)


@lru_cache(maxsize=512)
def chance_of_beating(score: int, opposed_by: int) -> float:
    """As when breaking free, or for orichalcum or a poison against a Ka."""

    def contest(table: Table) -> bool:
        reading = d100.roll(table, Throw("", _TEST, score))
        return reading.succeeds and not d100.reply(table, Throw("", _REPLY, opposed_by), reading).holds

    return odds(contest).get(True, 0.0)


def _lumped(score: Terms) -> Terms:
    return (Term(Cause.SKILL, total(score)),)


@lru_cache(maxsize=4096)
def _explored(exchange: Exchange) -> Forecast:
    return _summed(odds(lambda table: resolve(table, exchange)[0]))


def _summed(blows: dict[Blow, float]) -> Forecast:
    damage: defaultdict[int, float] = defaultdict(float)
    returned: defaultdict[int, float] = defaultdict(float)
    for blow, chance in blows.items():
        damage[blow.damage] += chance
        returned[total(blow.returned)] += chance
    return Forecast(
        hits=sum(chance for blow, chance in blows.items() if blow.hits),
        foiled=sum(chance for blow, chance in blows.items() if blow.foiled),
        touches=sum(chance for blow, chance in blows.items() if blow.touches),
        critical=sum(chance for blow, chance in blows.items() if blow.critical and blow.touches),
        damage=dict(sorted(damage.items())),
        returned=dict(sorted(returned.items())),
    )
