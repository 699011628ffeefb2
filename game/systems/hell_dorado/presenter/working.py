"""The rule and the arithmetic behind the log lines of an attack, and what its rolls count for."""

from operator import attrgetter

from game.core.events import Rolled
from game.core.state import State
from game.core.table import Event
from game.systems.hell_dorado.attack_events import Blow, Landed, ParityCounted, Reckoned, RowRead, Scored
from game.systems.hell_dorado.attacks import LONGEST_DEVIATION, Direct, Melee, Shot
from game.systems.hell_dorado.battle import Battle
from game.systems.hell_dorado.declaring import declared
from game.systems.hell_dorado.options import Topic
from game.systems.hell_dorado.planning import plan
from game.systems.hell_dorado.presenter.log import modifiers_text, row_text
from game.systems.hell_dorado.presenter.wording import ATTACK_DIE, CLOCK_DIE, RIPOSTE_DIE
from game.systems.hell_dorado.reckoning import total
from game.view.cues import Step, Working, change
from game.view.dice import HIT, Handful
from game.view.luck import Measure, Roll, Tally
from game.view.message import Text, msg

_RULES: dict[type, str] = {
    Melee: "hell-dorado#exchange",
    Shot: "hell-dorado#range",
    Direct: "hell-dorado#direct",
    Scored: "hell-dorado#pool",
    ParityCounted: "hell-dorado#stray",
    Landed: "B-9",
    RowRead: "HD-4",
    Blow: "hell-dorado#damage",
}


def rule_of(subject: object) -> str:
    """The place in the rulebook of a kind of attack, or of an event within one."""
    return _RULES.get(type(subject), "hell-dorado#templates")


def explained(event: Event, state: State) -> tuple[str, Working]:
    match event:
        case Reckoned():
            return rule_of(plan(state, declared(state))), _pool(event)
        case Scored() if throw := state.part(Battle).throw:
            return rule_of(event), (Step(msg("A hit needs"), f"{throw.needs}+"), Step(msg("Hits"), str(event.hits)))
        case ParityCounted(odd, even):
            return rule_of(event), (Step(msg("Odd"), str(odd)), Step(msg("Even"), str(even)))
        case Landed(toises=toises):
            return rule_of(event), (change(msg("Deviation, less the hits"), LONGEST_DEVIATION, toises),)
        case RowRead(weapon=weapon, hits=hits):
            rows = range(1, hits + 1)
            return rule_of(event), tuple(Step(msg("Row {row}", row=row), row_text(weapon.row(row))) for row in rows)
        case Blow():
            return rule_of(event), _blow(event)
    return rule_of(event), ()


def dice(roll: Rolled) -> Handful:
    label, look = {
        Topic.DIRECTION_ROLL: (msg("Direction"), CLOCK_DIE),
        Topic.RIPOSTE_ROLL: (msg("Riposte"), RIPOSTE_DIE),
        Topic.SECOND_ROLL: (msg("Misses, rolled again"), ATTACK_DIE),
        Topic.DAMAGE_ROLL: (msg("Damage"), ATTACK_DIE),
        Topic.ATTACK_ROLL: (msg("Attack"), ATTACK_DIE),
    }[Topic(roll.why.topic)]
    return Handful(label, (look,) * len(roll.faces), roll.faces)


def luck(roll: Roll) -> list[Tally]:
    if roll.why.topic is Topic.DIRECTION_ROLL:
        return []
    return [roll.each_die(Measure(msg("Hits"), HIT), attrgetter("hit"))]


def _pool(event: Reckoned) -> Working:
    pool, difficulty = event.pool, event.difficulty
    counts: dict[Text, int] = {
        msg("Dice rolled"): pool.dice,
        msg("Rerolls"): pool.rerolls,
        msg("Damage for dice past the tenth"): pool.automatic_damage,
    }
    return (
        Step(msg("Pool ({modifiers})", modifiers=modifiers_text(pool.modifiers)), str(pool.size)),
        *(Step(label, str(count)) for label, count in counts.items() if count),
        *((Step(msg("Difficulty"), modifiers_text(difficulty.factors)),) if difficulty.factors else ()),
        Step(msg("A hit needs"), f"{difficulty.needs}+"),
    )


def _blow(blow: Blow) -> Working:
    victim = blow.victim
    steps = [Step(msg("Row of the power table"), row_text(blow.row))]
    steps += [Step(msg("Bane"), f"+{blow.bane}")] * bool(blow.bane)
    if victim.protection:
        steps.append(Step(modifiers_text(victim.protection), f"−{total(victim.protection)}"))
    steps += [Step(msg("Damage for dice past the tenth"), f"+{blow.automatic}")] * bool(blow.automatic)
    life = change(msg("Life"), victim.life, max(0, victim.life - blow.suffered))
    return (*steps, Step(msg("Damage suffered"), str(blow.suffered)), life)
