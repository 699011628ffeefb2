"""What the events of an attack do to the chips of its dice."""

from game.core.table import Event
from game.systems.malhya.dice import DAMAGE, DODGE, HIT, SHIELD, SPECIAL
from game.systems.malhya.events import (
    AttackSpecialFired,
    BonusAdded,
    DefenceSpecialFired,
    DieRemoved,
    SpecialsCancelled,
    Struck,
)
from game.systems.malhya.presenter.wording import ICONS, special
from game.systems.malhya.sheet import AttackSpecial, DefenceSpecial
from game.view.dice import Chips, Discard, Fire, Grant, PairOff, TrayStep, Verdict, Void
from game.view.message import Text, Tone, msg, nmsg

_ATTACK, _DEFENCE = 0, 1
DAMAGE_CHIPS = Chips(_ATTACK, ICONS[DAMAGE])
_HITS, _SHIELDS = Chips(_ATTACK, ICONS[HIT]), Chips(_DEFENCE, ICONS[SHIELD])
_ATTACK_SPECIALS, _DEFENCE_SPECIALS = Chips(_ATTACK, ICONS[SPECIAL]), Chips(_DEFENCE, ICONS[SPECIAL])
_GIVEN = {
    AttackSpecial.HIT: HIT,
    AttackSpecial.DAMAGE: DAMAGE,
    DefenceSpecial.SHIELD: SHIELD,
    DefenceSpecial.CANCEL_ATTACK: DODGE,
}


def steps(event: Event) -> list[TrayStep]:
    match event:
        case BonusAdded():
            bonuses = ((_HITS, event.hits), (DAMAGE_CHIPS, event.damage), (_SHIELDS, event.shields))
            return [Grant(chips, count) for chips, count in bonuses if count]
        case SpecialsCancelled():
            return [PairOff(_DEFENCE_SPECIALS, _ATTACK_SPECIALS, event.count)]
        case AttackSpecialFired() | DefenceSpecialFired():
            chip = _ATTACK_SPECIALS if isinstance(event, AttackSpecialFired) else _DEFENCE_SPECIALS
            gives = tuple(ICONS[_GIVEN[effect]] for effect in event.effects if effect in _GIVEN)
            return [Fire(chip, gives, special(event.effects))]
        case DieRemoved():
            return [Discard(_DEFENCE, event.die)]
        case Struck():
            blocks = [] if event.cancelled else [PairOff(_SHIELDS, _HITS, min(event.hits, event.shields))]
            wasted = [] if event.landed else [Void((_HITS, DAMAGE_CHIPS))]
            return [*blocks, *wasted, Verdict(verdict(event), Tone.ACCENT if event.damage else Tone.MUTED)]
    return []


def verdict(event: Struck) -> Text:
    if event.cancelled:
        return msg("Dodged")
    if event.landed:
        return nmsg("{n} damage", "{n} damage", event.damage) if event.damage else msg("No damage")
    return msg("Blocked") if event.hits else msg("Missed")
