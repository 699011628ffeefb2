"""The name, the icon and the point of every attack and defence."""

from game.systems.nephilim.options import Attack
from game.systems.nephilim.tables import RATES, Defence, DefenceRow, Manoeuvre, Rate
from game.view.message import Text, msg, nmsg, pmsg

_MANOEUVRES: dict[Manoeuvre, tuple[str, Text, Text]] = {
    Manoeuvre.STANDARD: ("broadsword", msg("Standard attack"), ""),
    Manoeuvre.FORCE: ("muscle-up", msg("Forceful attack"), ""),
    Manoeuvre.QUICK: ("sword-spin", msg("Quick attack"), msg("Two blows.")),
    Manoeuvre.POWERFUL: ("sword-slice", msg("Powerful attack"), msg("2 more damage.")),
    Manoeuvre.SUBTLE: ("sword-brandish", msg("Subtle attack"), msg("−4 to the defence.")),
    Manoeuvre.STRANGE: ("moon", msg("Strange attack"), msg("The target has −2 next round.")),
    Manoeuvre.INSTINCTIVE_SHOT: ("pistol-gun", msg("Instinctive shot"), msg("At point blank.")),
    Manoeuvre.STRIKE: ("punch", msg("Unarmed blow"), ""),
    Manoeuvre.HOLD: ("grab", pmsg("manoeuvre", "Hold"), msg("Leaves the target helpless.")),
    Manoeuvre.TRIP: ("falling", pmsg("manoeuvre", "Trip"), msg("Lays the target prone, 2 m away.")),
    Manoeuvre.THROW: ("thrown-daggers", pmsg("manoeuvre", "Throw"), ""),
    Manoeuvre.SHOOT: ("archery-target", msg("Single shot"), ""),
}
DEFENCE_ICONS = {
    Defence.NONE: "broken-shield",
    Defence.STANDARD: "checked-shield",
    Defence.DODGE: "dodging",
    Defence.PARRY: "sword-clash",
    Defence.BLOCK: "shield-bash",
    Defence.ELABORATE: "shield-reflect",
    Defence.DISARM: "drop-weapon",
    Defence.COUNTER: "crossed-swords",
    Defence.FLEE: "run",
}
_DEFENCE_EFFECTS: dict[Defence, Text] = {
    Defence.NONE: msg("Spares the −2 on the next defence."),
    Defence.DISARM: msg("Avoids the blow and disarms."),
    Defence.COUNTER: msg("Takes the blow, then strikes back."),
    Defence.FLEE: msg("Takes the blow."),
    Defence.ELABORATE: msg("2 less damage, no −2 this round."),
}


def attack_icon(attack: Attack) -> str:
    return _MANOEUVRES[attack.manoeuvre][0] if attack.rate is Rate.SINGLE else "bullets"


def attack_name(attack: Attack) -> Text:
    match attack.rate:
        case Rate.SINGLE:
            return _MANOEUVRES[attack.manoeuvre][1]
        case Rate.VOLLEY:
            return msg("Volley of {shots}", shots=attack.shots)
        case Rate.CONTROLLED_BURST:
            return nmsg("{n} controlled burst", "{n} controlled bursts", attack.shots)
        case Rate.CONTINUOUS_BURST:
            return msg("Continuous burst")


def attack_effect(attack: Attack) -> Text:
    if attack.rate is Rate.SINGLE:
        return _MANOEUVRES[attack.manoeuvre][2]
    row = RATES[attack.rate]
    cartridges = attack.shots * row.cartridges
    if row.damage:
        return msg("{damage} more damage, {cartridges} cartridges.", damage=row.damage, cartridges=cartridges)
    return msg("{cartridges} cartridges.", cartridges=cartridges)


def defence_effect(defence: Defence, row: DefenceRow) -> Text:
    usual = msg("Avoids the blow.") if row.avoids else msg("{damage} less damage.", damage=row.takes_off)
    return _DEFENCE_EFFECTS.get(defence, usual)
