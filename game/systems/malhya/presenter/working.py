"""The arithmetic behind Malhya's log lines, and what its rolls count for."""

from operator import attrgetter

from game.core.state import State
from game.systems.malhya.battle import Battle, Topic
from game.systems.malhya.dice import DAMAGE, HIT, SHIELD
from game.systems.malhya.events import BonusAdded, Declared, Hastened, Struck
from game.systems.malhya.presenter.wording import ICONS, row_effects, row_name, special
from game.systems.malhya.sheet import AttackRow, DefenceRow
from game.view.cast import named
from game.view.cues import Step, Working, change
from game.view.luck import Measure, Roll, Tally
from game.view.message import msg
from game.view.offers import points


def of_haste(state: State, event: Hastened) -> Working:
    fighter = state.part(Battle).fighters[event.figure]
    initiative = fighter.sheet.initiative + fighter.bought
    return (
        change(msg("Initiative"), initiative, initiative + event.points),
        change(msg("Action points"), fighter.points, fighter.points - event.points),
    )


def of_declaration(state: State, event: Declared) -> Working:
    weapon = state.part(Battle).fighters[event.attacker].sheet.weapon
    own = (Step(weapon.name or msg("Weapon"), special(weapon.special)),) if weapon.special else ()
    return own + (of_row(weapon.rows[event.row], event.row) if weapon.rows else ())


def of_row(row: AttackRow | DefenceRow, index: int) -> Working:
    price = (Step(msg("Price"), points(row.cost)),) if row.cost else ()
    return (Step(row_name(row, index), row_effects(row)), *price)


def of_bonus(bonus: BonusAdded) -> Working:
    labels = (
        msg("Hits from the attack’s row"),
        msg("Damage from the attack’s row"),
        msg("Shields from the defence’s row"),
    )
    counts = bonus.hits, bonus.damage, bonus.shields
    return tuple(Step(label, f"+{count}") for label, count in zip(labels, counts, strict=True) if count)


def of_blow(state: State, blow: Struck) -> Working:
    if blow.cancelled:
        return (Step(msg("A dodge stops the attack, whatever its hits"), msg("No damage")),)
    sign = ">" if blow.landed else "=" if blow.hits == blow.shields else "<"
    comparison = Step(msg("Hits against shields"), f"{blow.hits} {sign} {blow.shields}")
    if not blow.landed:
        return comparison, Step(msg("It takes more hits than shields"), msg("No damage"))
    life = state.part(Battle).fighters[blow.defender].life
    return (
        comparison,
        Step(msg("Damage"), str(blow.damage)),
        change(msg("Life ({who})", who=named(state, blow.defender)), life, max(0, life - blow.damage)),
    )


def luck(roll: Roll) -> list[Tally]:
    """Only the symbols count, since what a special is worth depends on the row."""
    if roll.why.topic is Topic.DEFENCE_ROLL:
        return [
            roll.each_die(Measure(msg("Shields and dodges"), ICONS[SHIELD]), lambda face: face.shields + face.dodges)
        ]
    return [
        roll.each_die(Measure(msg("Hits"), ICONS[HIT]), attrgetter("hits")),
        roll.each_die(Measure(msg("Damage"), ICONS[DAMAGE]), attrgetter("damage")),
    ]
