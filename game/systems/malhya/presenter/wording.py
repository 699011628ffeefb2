"""Malhya's dice, rows and refusals, in pictures and words."""

from collections import Counter
from dataclasses import replace
from functools import lru_cache

from game.core.figures import Figure
from game.core.state import State
from game.core.table import Refusal
from game.odds.explorer import as_bars, at_least, is_exact, mean
from game.systems.malhya.attack import attack_odds, default_defence, pools
from game.systems.malhya.battle import Attack, Battle, Defend, Hindrance
from game.systems.malhya.dice import DAMAGE, DODGE, HIT, SHIELD, SPECIAL, SymbolDie, spelt
from game.systems.malhya.events import Struck
from game.systems.malhya.sheet import AttackRow, AttackSpecial, DefenceRow, DefenceSpecial, Reach, Row, Weapon
from game.view.cast import billed, named
from game.view.dice import DieLook, FaceLook
from game.view.message import Joined, Percent, Text, Tone, msg, nmsg
from game.view.offers import explain_obstacle
from game.view.panels import Billing, Factor, Forecast

ICONS = {HIT: "broadsword", DAMAGE: "drop", SHIELD: "checked-shield", SPECIAL: "power-lightning", DODGE: "dodging"}

_LEGEND = (
    msg("Sword: a hit. The attack needs more hits than shields."),
    msg("Drop: a point of damage, if the attack gets through."),
    msg("Shield: it stops one hit."),
    msg("Lightning: a special, whose effect is on the card."),
    msg("Leaping figure: a dodge, which stops the attack."),
)
_EFFECTS: dict[AttackSpecial | DefenceSpecial, Text] = {
    AttackSpecial.HIT: msg("+1 hit"),
    AttackSpecial.DAMAGE: msg("+1 damage"),
    AttackSpecial.REMOVE_DIE: msg("removes a die"),
    DefenceSpecial.SHIELD: msg("+1 shield"),
    DefenceSpecial.CANCEL_ATTACK: msg("cancels the attack"),
    DefenceSpecial.CANCEL_SPECIAL: msg("cancels a special"),
}
_TRAITS = {
    "dexterity": ("juggler", msg("Dexterity")),
    "knowledge": ("brain", msg("Knowledge")),
    "strength": ("muscle-up", msg("Strength")),
}
_COLOURS = {
    "red": msg("red"),
    "yellow": msg("yellow"),
    "green": msg("green"),
    "blue": msg("blue"),
    "black": msg("black"),
}


@lru_cache(maxsize=64)
def die_look(die: SymbolDie) -> DieLook:
    return DieLook(die.colour, tuple(FaceLook(tuple(ICONS[symbol] for symbol in spelt(face))) for face in die.faces))


def die_name(name: str) -> Text:
    return _COLOURS.get(name, name)


def dice_looks(state: State, names: tuple[str, ...]) -> tuple[DieLook, ...]:
    return tuple(die_look(state.part(Battle).dice[name.casefold()]) for name in names)


def trait(name: str) -> tuple[str, Text]:
    """Its icon and its name. A designer's own trait shows as typed."""
    return _TRAITS.get(name.casefold(), ("star-formation", name))


def weapon_icon(weapon: Weapon) -> str:
    return "broadsword" if weapon.kind is Reach.MELEE else "bow-arrow"


def special(effects: tuple[AttackSpecial | DefenceSpecial, ...]) -> Text:
    return msg("Special: {effects}", effects=Joined(tuple(_EFFECTS[effect] for effect in effects)))


def row_name(row: Row, index: int) -> Text:
    if row.name:
        return row.name
    return (
        msg("Attack {number}", number=index + 1)
        if isinstance(row, AttackRow)
        else msg("Defence {number}", number=index + 1)
    )


def row_effects(row: AttackRow | DefenceRow) -> Text:
    parts: list[Text] = []
    if isinstance(row, AttackRow):
        parts += _extra_dice(row.dice)
        parts += [nmsg("+{n} hit", "+{n} hits", row.hits)] * bool(row.hits)
        parts += [nmsg("+{n} damage", "+{n} damage", row.damage)] * bool(row.damage)
    else:
        parts += [msg("{dice} in melee", dice=dice) for dice in _extra_dice(row.melee)]
        parts += [msg("{dice} against shots", dice=dice) for dice in _extra_dice(row.ranged)]
        parts += [nmsg("+{n} shield", "+{n} shields", row.shields)] * bool(row.shields)
    if row.special:
        parts.append(special(row.special))
    return Joined(tuple(parts), " · ") if parts else msg("No bonus")


def attack_billing(state: State, attacker: Figure, order: Attack, defence: Defend | None = None) -> Billing:
    both = pools(state, attacker, order, defence or default_defence(state, attacker, order))
    dice = tuple(dice_looks(state, tuple(die.name for die in pool.dice)) for pool in both)
    return Billing(msg("Attack roll"), billed(state, attacker.id), billed(state, order.target), dice, _LEGEND)


def chance_of(chances: dict[int, float], least: int) -> Text:
    """That of so much damage or more. A tilde marks an estimate."""
    chance = Percent(at_least(chances, least))
    return chance if is_exact(chances) else Joined(("~", chance), "")


def forecast(chances: dict[int, float], life: int) -> Forecast:
    summary = msg("Mean {mean} · fells {chance}", mean=mean(chances), chance=chance_of(chances, life))
    return Forecast(msg("Chances of damage"), as_bars(chances), life, summary, exact=is_exact(chances))


def preview_forecast(state: State, attacker: Figure, order: Attack, defence: Defend | None = None) -> Forecast:
    """The odds, with the weapon, the armour and the two rows that they rest on."""
    fighters, defence = state.part(Battle).fighters, defence or default_defence(state, attacker, order)
    weapon, armour = fighters[attacker.id].sheet.weapon, fighters[order.target].sheet.armour
    attack_row = weapon.rows[order.row] if weapon.rows else AttackRow()
    defence_row = DefenceRow() if defence.row is None else armour.rows[defence.row]
    factors = (
        _gear(weapon_icon(weapon), weapon.name or msg("Weapon"), len(weapon.dice), weapon.special, Tone.ACCENT),
        *_row_factor(attack_row, order.row, Tone.ACCENT),
        _gear(
            ICONS[SHIELD],
            armour.name or msg("Defence"),
            len(armour.melee if weapon.kind is Reach.MELEE else armour.ranged),
            armour.special,
            Tone.FRIEND,
        ),
        *_row_factor(defence_row, defence.row or 0, Tone.FRIEND),
    )
    odds = forecast(attack_odds(state, attacker, order, defence), fighters[order.target].life)
    return replace(odds, factors=factors)


def _gear(icon: str, name: Text, dice: int, effects: tuple[AttackSpecial | DefenceSpecial, ...], tone: Tone) -> Factor:
    reasons = (nmsg("{n} die", "{n} dice", dice), *([special(effects)] if effects else ()))
    return Factor(icon, name, Joined(reasons, " · "), tone)


def _row_factor(row: AttackRow | DefenceRow, index: int, tone: Tone) -> tuple[Factor, ...]:
    return () if row == type(row)() else (Factor("star-formation", row_name(row, index), row_effects(row), tone),)


def account(event: Struck, who: Text) -> Text:
    if event.cancelled:
        return msg("{who} dodges.", who=who)
    hits, shields = nmsg("{n} hit", "{n} hits", event.hits), nmsg("{n} shield", "{n} shields", event.shields)
    if not event.landed:
        return msg("{hits} against {shields}: the attack fails.", hits=hits, shields=shields)
    return nmsg(
        "{hits} against {shields}: {who} takes {n} damage.",
        "{hits} against {shields}: {who} takes {n} damage.",
        event.damage,
        who=who,
        hits=hits,
        shields=shields,
    )


def explain(state: State, refusal: Refusal) -> Text:
    match refusal.reason:
        case Hindrance.LACKS_TRAIT:
            return msg("It needs {trait} {least}.", trait=trait(refusal.subject)[1], least=refusal.amount)
        case Hindrance.OUT_OF_REACH:
            return msg("Stand next to an enemy first.")
        case Hindrance.OUT_OF_RANGE:
            return nmsg("Out of range: it carries {n} square.", "Out of range: it carries {n} squares.", refusal.amount)
        case Hindrance.OUT_OF_SIGHT:
            return msg("No line of sight.")
        case Hindrance.ENGAGED:
            return msg("You cannot shoot while an enemy is next to you.")
        case Hindrance.UNHURT:
            return msg("{who} has no wound.", who=named(state, refusal.subject))
    return explain_obstacle(state, refusal)


def _extra_dice(names: tuple[str, ...]) -> list[Text]:
    counts = Counter(map(str.casefold, names))
    return [nmsg("+{n} die ({colour})", "+{n} dice ({colour})", n, colour=die_name(name)) for name, n in counts.items()]
