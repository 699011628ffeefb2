"""Nephilim's weapons, spells, wounds and refusals, in pictures and words."""

from collections.abc import Collection

from game.core.state import State
from game.core.table import Refusal
from game.systems.nephilim.combinations import Forfeit
from game.systems.nephilim.fighter import Arm
from game.systems.nephilim.options import Hindrance
from game.systems.nephilim.presenter.log import CAUSES
from game.systems.nephilim.sheet import Spell, Stupor, Weapon
from game.systems.nephilim.tables import Consequence, Element, WeaponKind
from game.systems.nephilim.terms import Cause
from game.view.message import Joined, Text, Tone, Toned, msg, nmsg, pmsg
from game.view.offers import explain_obstacle

AIM_ICON, SPELL_ICON, EXPOSED_ICON = "crosshair", "magic-swirl", "broken-shield"
ELEMENT_ICONS = {
    Element.FIRE: "flame",
    Element.WATER: "water-drop",
    Element.AIR: "tornado",
    Element.EARTH: "stone-block",
    Element.MOON: "moon",
    Element.SUN: "sun",
}
WEAPON_ICONS = {
    WeaponKind.NATURAL: "punch",
    WeaponKind.MELEE: "broadsword",
    WeaponKind.THROWN: "thrown-daggers",
    WeaponKind.BOW: "crossbow",
    WeaponKind.FIREARM: "pistol-gun",
}
CONSEQUENCES: dict[Consequence, Text] = {
    Consequence.MINOR: msg("minor consequence"),
    Consequence.SERIOUS: msg("serious consequence"),
    Consequence.GRAVE: msg("grave consequence"),
}

_FORFEITS: dict[Forfeit, Text] = {
    Forfeit.DEFENCE: pmsg("forfeit", "all defence"),
    Forfeit.ACTION: pmsg("forfeit", "the action"),
    Forfeit.NEXT_ACTION: pmsg("forfeit", "the next action"),
    Forfeit.MORE_DAMAGE_ON_FAILURE: pmsg("forfeit", "2 more damage if it fails"),
    Forfeit.AIM: pmsg("forfeit", "the aim"),
    Forfeit.SPELL: pmsg("forfeit", "the spell"),
    Forfeit.HOLD: pmsg("forfeit", "the hold"),
}
_WARNINGS: dict[Forfeit, Text] = {
    Forfeit.ATTACK_OR_DEFENCE: msg("Only an attack can follow, and it costs all defence."),
    Forfeit.THE_FIGHT: msg("Leaves the fight for good."),
}
"""The forfeits that take a sentence to be understood."""
HINDRANCES: dict[object, Text] = {
    Hindrance.NOT_DECLARED: msg("The intention that was declared leaves no room for this."),
    Hindrance.ACTION_SPENT: msg("There is no time for this after so long a move."),
    Hindrance.ACTION_OWED: msg("The next action has gone to an elaborate defence."),
    Hindrance.ALREADY_FORFEITED: msg("The defence has already been given up, and cannot pay twice."),
    Hindrance.CASTING: msg("A fighter with a spell ready cannot attack."),
    Hindrance.ALREADY_INVOKED: msg("A creature is invoked only once in a fight."),
    Hindrance.PRONE: msg("A prone fighter must stand up first."),
    Hindrance.NO_TARGET: msg("There are not enough targets in sight and in range."),
    Hindrance.OUT_OF_REACH: msg("Out of reach."),
    Hindrance.OUT_OF_SIGHT: msg("No line of sight."),
    Hindrance.TOO_CLOSE: msg("In contact, a firearm that has not been aimed only fires by instinct."),
    Hindrance.ALREADY_HELD: msg("The target is already held."),
    Hindrance.FULLY_AIMED: msg("Three rounds of aim are the most that count."),
    Hindrance.JAMMED: msg("The weapon is jammed: reload it."),
    Hindrance.WEAPON_DROPPED: msg("The weapon lies on the floor: go next to it."),
    Hindrance.NOTHING_TO_MEND: msg("There is nothing to mend."),
    Hindrance.HELPLESS: msg("A helpless fighter cannot defend."),
    Hindrance.DEFENCE_FORFEITED: msg("All defence was given up until the next turn."),
    Hindrance.ATTACK_UNSEEN: msg("Nobody saw the attack coming."),
    Hindrance.PROJECTILE: msg("A projectile cannot be dodged."),
    Hindrance.NOTHING_TO_PARRY_WITH: msg("Nothing in hand can stop this."),
    Hindrance.ATTACKER_UNARMED: msg("The attacker has no weapon to lose."),
    Hindrance.ALREADY_A_COUNTER: msg("A counter-attack cannot be countered."),
}


def number(amount: int) -> str:
    return str(amount).replace("-", "−")


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def metres(length: float) -> Text:
    return msg("{length} m", length=round(length, 1) if length % 1 else int(length))


def phrases(*parts: Text, separator: str = " ") -> Text:
    """Those that are not empty."""
    return Joined(tuple(filter(None, parts)), separator)


def element_name(element: Element) -> Text:
    return CAUSES[Cause(element.value)]


def weapon_name(weapon: Weapon) -> Text:
    return weapon.name or (msg("Bare hands") if weapon.kind is WeaponKind.NATURAL else msg("Weapon"))


def arm_name(arm: Arm) -> Text:
    """With the shots that it has left."""
    return phrases(weapon_name(arm.weapon), "" if arm.left is None else f"{arm.left}/{arm.weapon.magazine}")


def arm_features(arm: Arm) -> Text:
    weapon, features = arm.weapon, list[Text]()
    ammunition = weapon.ammunition_damage
    damage = f"{weapon.damage}+{ammunition}" if ammunition else weapon.damage
    features.append(msg("damage {damage}", damage=damage))
    if weapon.ranged or weapon.reach:
        features.append(metres(weapon.range or weapon.reach))
    if arm.orichalcum:
        features.append(msg("orichalcum {degree}", degree=arm.orichalcum))
    if weapon.poison:
        features.append(msg("poison {virulence}", virulence=weapon.poison.virulence))
    if weapon.non_lethal:
        features.append(msg("stuns") if weapon.non_lethal.effect is Stupor.STUN else msg("puts to sleep"))
    return phrases(*features, separator=" · ")


def spell_name(spell: Spell) -> Text:
    return spell.name or (msg("Invocation") if spell.summons else msg("Spell"))


def spell_effect(spell: Spell) -> Text:
    if spell.summons:
        return msg("calls a creature of degree {degree}", degree=spell.summons.degree)
    rounds = nmsg("{n} round", "{n} rounds", spell.rounds)
    if spell.ward:
        return msg("{amount} less damage for {rounds}", amount=spell.ward, rounds=rounds)
    if spell.penalty:
        return msg("−{amount} to tests for {rounds}", amount=spell.penalty, rounds=rounds)
    if spell.magical:
        return msg("magical damage {damage}", damage=spell.magical)
    return msg("damage {damage}", damage=spell.physical)


def price(forfeits: Collection[Forfeit]) -> Text:
    """Empty for what costs nothing."""
    lost = tuple(_FORFEITS[it] for it in forfeits if it not in _WARNINGS)
    sentences: list[Text] = [msg("Costs {things}.", things=Joined(lost))] if lost else []
    sentences += (_WARNINGS[it] for it in forfeits if it in _WARNINGS)
    return Toned(phrases(*sentences), Tone.WARNING) if sentences else ""


def explain(state: State, refusal: Refusal) -> Text:
    match refusal.reason:
        case Hindrance.OUT_OF_RANGE:
            return msg("Out of range: it carries {length}.", length=metres(refusal.amount))
        case Hindrance.LACKS_AMMUNITION:
            return nmsg(
                "Not enough ammunition: it takes {n} shot.",
                "Not enough ammunition: it takes {n} shots.",
                refusal.amount,
            )
    return HINDRANCES.get(refusal.reason) or explain_obstacle(state, refusal)
