"""Hell Dorado's weapons, states and refusals, in pictures and words."""

import math

from game.core.state import State
from game.core.table import Refusal
from game.systems.hell_dorado.battle import Battle, Intent
from game.systems.hell_dorado.options import Hindrance, Wield
from game.systems.hell_dorado.reckoning import HANDFUL
from game.systems.hell_dorado.sheet import Category, Condition, Order, Weapon
from game.view.cast import named
from game.view.dice import DieLook, Entry, FaceLook, pip_die
from game.view.message import Joined, Text, msg, nmsg, pmsg
from game.view.offers import explain_obstacle

COMMAND_ICON = "flying-flag"
PROTECTION_ICON = "breastplate"
RELOAD_ICON = "reload-gun-barrel"
WEAPON_ICONS = {
    Category.CONTACT: "broadsword",
    Category.SHOT: "archery-target",
    Category.CONE: "fire-breath",
    Category.BLAST: "bright-explosion",
}
CONDITION_ICONS = {
    Condition.PAIN: "broken-heart",
    Condition.STUNNED: "knocked-out-stars",
    Condition.KNOCKED_DOWN: "falling",
}
CONDITION_NAMES: dict[Condition, Text] = {
    Condition.PAIN: msg("Pain"),
    Condition.STUNNED: pmsg("state", "Stunned"),
    Condition.KNOCKED_DOWN: msg("Knocked down"),
}
CATEGORY_NAMES: dict[Category, Text] = {
    Category.CONTACT: pmsg("weapon", "Contact"),
    Category.SHOT: pmsg("weapon", "Shot"),
    Category.CONE: pmsg("weapon", "Cone"),
    Category.BLAST: pmsg("weapon", "Blast"),
}

TRAY_LEGEND = (
    msg("The pale square is the face that a hit needs, and each sword is a hit."),
    msg("Under the swords is what each number of hits is worth. The one that applies is lit."),
)
ATTACK_DIE, RIPOSTE_DIE = pip_die("#efe6d0"), pip_die("#b8282c")
CLOCK_DIE = DieLook("#2a52b8", tuple(FaceLook(numeral=str(hour)) for hour in range(1, 13)))

_WORDS: dict[str, Text] = {
    "blunt": pmsg("damage type", "blunt"),
    "fire": pmsg("damage type", "fire"),
    "mystic": pmsg("damage type", "mystic"),
    "piercing": pmsg("damage type", "piercing"),
    "slashing": pmsg("damage type", "slashing"),
    "beast": pmsg("keyword", "beast"),
    "construct": pmsg("keyword", "construct"),
    "damned": pmsg("keyword", "damned"),
    "demon": pmsg("keyword", "demon"),
    "living": pmsg("keyword", "living"),
}
_HINDRANCES: dict[object, Text] = {
    Hindrance.ALREADY_MOVED: msg("This fighter has already moved."),
    Hindrance.ACTION_SPENT: msg("There is no time for this after a run, a charge or a retreat."),
    Hindrance.ENGAGED: msg("Not while engaged: disengage first."),
    Hindrance.STUNNED: msg("A stunned fighter can neither run nor charge."),
    Hindrance.NO_CHARGE: msg("A charge needs a clear, straight line of 3 toises or more to an enemy."),
    Hindrance.UNLOADED: msg("The weapon must be reloaded first."),
    Hindrance.NO_TARGET: msg("No target in sight and in range."),
    Hindrance.OUT_OF_REACH: msg("Too far to come into contact."),
    Hindrance.OUT_OF_SIGHT: msg("No line of sight."),
    Hindrance.TARGET_IN_CONTACT: msg("A fighter cannot shoot an enemy that it engages."),
    Hindrance.NO_ENEMY_COVERED: msg("The template must cover an enemy that can be targeted."),
    Hindrance.IN_A_WALL: msg("A blast cannot be centred on a wall."),
    Hindrance.ALREADY_ORDERED: msg("A fighter gives one order an activation."),
    Hindrance.NOTHING_TO_MEND: msg("There is nothing to mend."),
    Hindrance.AMBUSHING: msg("Ambushers cannot pass."),
    Hindrance.FIRST_ACTIVATION: msg("Nobody may pass the round’s first activation."),
    Hindrance.NOT_OUTNUMBERED: msg("Only a side with fewer fighters waiting may pass."),
}


def word(typed: str) -> Text:
    """A damage type or a keyword. A designer's own shows as typed."""
    return _WORDS.get(typed.casefold(), typed)


def weapon_name(weapon: Weapon) -> Text:
    return weapon.name or CATEGORY_NAMES[weapon.category]


def order_name(order: Order) -> Text:
    return order.name or pmsg("command", "Order")


def order_icon(order: Order) -> str:
    return "magic-swirl" if order.direct else "hearts" if order.heals else "muscle-up"


def means_name(state: State, intent: Intent) -> Text:
    sheet, means = state.part(Battle).fighters[intent.attacker].sheet, intent.means
    return (
        weapon_name(sheet.weapons[means.weapon]) if isinstance(means, Wield) else order_name(sheet.orders[means.order])
    )


def power_table(weapon: Weapon) -> tuple[Entry, ...]:
    rows = map(weapon.row, range(1, HANDFUL + 1))
    return tuple(Entry(str(row.damage), CONDITION_ICONS[row.state] if row.state else None) for row in rows)


def weapon_features(weapon: Weapon) -> Text:
    abilities, features = weapon.abilities, list[Text]()
    if weapon.category in (Category.SHOT, Category.BLAST):
        features.append(_range(weapon))
    if weapon.category in (Category.CONE, Category.BLAST):
        features.append(msg("Precision {needs}+", needs=weapon.precision))
    if weapon.damage_types:
        features.append(Joined(tuple(map(word, weapon.damage_types)), "/"))
    if abilities.ignores_protection:
        features.append(msg("ignores {amount} Protection", amount=abilities.ignores_protection))
    features += [msg("+{damage} against {keyword}", damage=damage, keyword=word(it)) for it, damage in abilities.bane]
    features += [msg("needs reloading")] * abilities.reload
    return Joined(tuple(features), " · ")


def _range(weapon: Weapon) -> Text:
    if math.isinf(weapon.longest_range):
        return msg("Range {toises} (no max.)", toises=weapon.range)
    return msg("Range {toises} (max. {longest})", toises=weapon.range, longest=int(weapon.longest_range))


def order_effects(order: Order) -> Text:
    effects: list[Text] = [msg("Range {squares}", squares=order.range)]
    if direct := order.direct:
        effects.append(
            msg("{damage} damage for each {needs}+ on five dice", damage=direct.damage, needs=direct.precision)
        )
        effects += [word(direct.damage_type)] * bool(direct.damage_type)
    else:
        effects += [msg("heals {life}", life=order.heals)] * bool(order.heals)
        effects += [msg("ends all states")] * order.rallies
    return Joined(tuple(effects), " · ")


def command_points(count: int) -> Text:
    return nmsg("{n} command point", "{n} command points", count)


def explain(state: State, refusal: Refusal) -> Text:
    amount = refusal.amount
    match refusal.reason:
        case Hindrance.OUT_OF_RANGE:
            return nmsg("Out of range: it carries {n} toise.", "Out of range: it carries {n} toises.", amount)
        case Hindrance.UNTARGETABLE:
            return nmsg("It cannot be targeted beyond {n} toise.", "It cannot be targeted beyond {n} toises.", amount)
        case Hindrance.NOT_THE_NEAREST:
            return msg("A shot must go to the nearest enemy: {who}.", who=named(state, refusal.subject))
        case Hindrance.LACKS_COMMAND:
            return msg("It takes {points}.", points=command_points(amount))
    return _HINDRANCES.get(refusal.reason) or explain_obstacle(state, refusal)
