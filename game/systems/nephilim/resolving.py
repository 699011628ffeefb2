"""The rolls of a test, of two opposed tests, and of an exchange. The board, the odds and duels all run these."""

from game.core.table import Table, Why
from game.systems.nephilim import d100
from game.systems.nephilim.attack_events import Concluded, Engaged, MarginSpent, Reckoned, Tested
from game.systems.nephilim.d100 import Grade, Reading, Reply, Throw
from game.systems.nephilim.damage import Impact
from game.systems.nephilim.exchange import Blow, Dice, Exchange, attack_as_read, conclude
from game.systems.nephilim.options import Roller, Spend, Topic
from game.systems.nephilim.tables import Defence
from game.systems.nephilim.terms import Cause, Terms, terms, total


def take_test(table: Table, roller: Roller, why: Why, score: Terms) -> Reading:
    table.emit(Reckoned(why, score))
    reading = d100.roll(table, Throw(roller.seat, why, total(score)))
    table.emit(Tested(why, total(score), reading))
    return reading


def oppose(table: Table, roller: Roller, why: Why, score: Terms, attack: Reading) -> Reply:
    table.emit(Reckoned(why, score))
    reply = d100.reply(table, Throw(roller.seat, why, total(score)), attack)
    table.emit(Tested(why, total(score), reply.reading))
    return reply


def resolve(table: Table, exchange: Exchange, topic: Topic = Topic.ATTACK_TEST) -> tuple[Blow, Dice]:
    attacker, defender = exchange.attacker, exchange.defender
    table.emit(Engaged(exchange))
    dice = Dice(take_test(table, attacker, Why(topic, attacker.figure, defender.figure), exchange.score))
    if exchange.clash:
        blow = _clash(table, exchange, exchange.clash, dice.attack)
    else:
        if dice.attack.succeeds and exchange.defence is not Defence.NONE:
            dice = _defend(table, exchange, dice.attack)
        blow = conclude(exchange, dice)
    table.emit(Concluded(attacker.figure, defender.figure, exchange.defence, blow))
    return blow, dice


def _defend(table: Table, exchange: Exchange, attack: Reading) -> Dice:
    attacker, defender = exchange.attacker, exchange.defender
    penalty = _spend(table, attacker, defender, Topic.ATTACK_MARGIN, attack.over_ten)
    if penalty:
        table.emit(MarginSpent(attacker.figure, defender.figure, penalty))
    score = exchange.defence_score + terms((Cause.MARGIN, -penalty))
    reply = oppose(table, defender, Why(Topic.DEFENCE_TEST, defender.figure, attacker.figure), score, attack)
    over_ten = 0 if exchange.defence is Defence.FLEE else reply.over_ten
    dice = Dice(attack, penalty, reply, _spend(table, defender, attacker, Topic.DEFENCE_MARGIN, over_ten))
    if dice.defender_penalty:
        table.emit(MarginSpent(defender.figure, attacker.figure, dice.defender_penalty, attack_as_read(exchange, dice)))
    return dice


def _spend(table: Table, spender: Roller, other: Roller, topic: Topic, over_ten: int) -> int:
    if not over_ten:
        return 0
    options = [Spend(penalty) for penalty in range(over_ten + 1)]
    return spender.choose(table, Why(topic, spender.figure, other.figure), options).penalty


def _clash(table: Table, exchange: Exchange, returned: Impact, attack: Reading) -> Blow:
    """A simplified melee: both roll, and whoever wins deals its damage."""
    defender = exchange.defender
    why = Why(Topic.DEFENCE_TEST, defender.figure, exchange.attacker.figure)
    reading = take_test(table, defender, why, exchange.defence_score)
    if not reading.holds_against(attack):
        return conclude(exchange, Dice(attack))
    critical = reading.grade is Grade.CRITICAL
    return Blow(attack.succeeds, foiled=True, critical=critical, returned=returned.reckon(critical=critical))
