"""The defences open to a target, and the one that it makes by default (NE-7, NE-10)."""

from game.core.table import Refusal
from game.systems.nephilim.exchange import Assault
from game.systems.nephilim.options import Defend, Hindrance, refuse_if
from game.systems.nephilim.scores import defence_score
from game.systems.nephilim.tables import Defence, Manoeuvre, WeaponKind, defences_against
from game.systems.nephilim.terms import total

_FREE_OF_RISK = (Defence.DODGE, Defence.PARRY, Defence.BLOCK, Defence.STANDARD)


def defences(assault: Assault) -> dict[Defend, Refusal | None]:
    """The default comes first. To make no defence is always allowed, and spares the penalty on the next."""
    if assault.rules.simplified:
        return {Defend(Defence.NONE): None}
    manoeuvre = assault.attack.manoeuvre
    listed = (Defence.DODGE, Defence.PARRY) if manoeuvre.ranged else defences_against(manoeuvre)
    barred = _cannot_defend(assault)
    candidates = {defence: barred or _refusal(assault, defence) for defence in listed} | {Defence.NONE: None}
    safe = [defence for defence in _FREE_OF_RISK if defence in candidates and not candidates[defence]]
    default = max(safe, key=lambda defence: _worth(assault, defence), default=Defence.NONE)
    return {Defend(defence): candidates[defence] for defence in (default, *candidates)}


def default_defence(assault: Assault) -> Defence:
    return next(iter(defences(assault))).defence


def _worth(assault: Assault, defence: Defence) -> int:
    """Its score, times the damage that it would spare. The odds would be truer, but every blow needs a default."""
    manoeuvre = assault.attack.manoeuvre
    row, damage = defences_against(manoeuvre)[defence], max(1, total(assault.impact.reckon()))
    score = total(defence_score(assault.target, defence, manoeuvre, assault.rules))
    return max(1, score) * (damage if row.avoids else min(damage, row.takes_off))


def _cannot_defend(assault: Assault) -> Refusal | None:
    return (
        refuse_if(assault.target.helpless, Hindrance.HELPLESS)
        or refuse_if(assault.target.exposed, Hindrance.DEFENCE_FORFEITED)
        or refuse_if(assault.attack.manoeuvre.ranged and not assault.around.seen, Hindrance.ATTACK_UNSEEN)
    )


def _refusal(assault: Assault, defence: Defence) -> Refusal | None:
    target, manoeuvre = assault.target, assault.attack.manoeuvre
    unarmed, shield = assault.weapon.kind is WeaponKind.NATURAL, target.sheet.shield
    match defence:
        case Defence.DODGE:
            return refuse_if(manoeuvre is Manoeuvre.SHOOT, Hindrance.PROJECTILE)
        case Defence.PARRY if manoeuvre is Manoeuvre.SHOOT:
            return refuse_if(not (shield or target.has_makeshift_shield), Hindrance.NOTHING_TO_PARRY_WITH)
        case Defence.PARRY if manoeuvre is Manoeuvre.THROW:
            return refuse_if(not (shield or target.armed), Hindrance.NOTHING_TO_PARRY_WITH)
        case Defence.PARRY:
            defensive = target.has_melee_weapon and target.weapon(target.in_hand).parries
            return refuse_if(not (shield or defensive), Hindrance.NOTHING_TO_PARRY_WITH)
        case Defence.BLOCK:
            return refuse_if(not (unarmed or shield or target.armed), Hindrance.NOTHING_TO_PARRY_WITH)
        case Defence.ELABORATE:
            return refuse_if(target.owes_action, Hindrance.ACTION_OWED)
        case Defence.DISARM:
            return refuse_if(unarmed, Hindrance.ATTACKER_UNARMED)
        case Defence.COUNTER:
            beyond = not assault.around.contact and assault.around.distance > assault.answered().weapon.reach
            again = refuse_if(assault.around.counter, Hindrance.ALREADY_A_COUNTER)
            return again or refuse_if(beyond, Hindrance.OUT_OF_REACH)
    return None
