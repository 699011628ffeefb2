"""The score of every test, term by term (NE-1). Nothing here needs a board."""

from dataclasses import dataclass

from game.systems.nephilim.fighter import Fighter
from game.systems.nephilim.options import Attack
from game.systems.nephilim.sheet import Kind, Rules, Spell, Weapon
from game.systems.nephilim.tables import (
    BREAKING_FREE,
    FIRST_AID,
    MANOEUVRES,
    MELEE_DEFENCES,
    MOST_AIM,
    RATES,
    SIMPLE_CLASH,
    SIMPLE_SHOT,
    Approaches,
    Defence,
    Element,
    Manoeuvre,
    WeaponKind,
    defences_against,
)
from game.systems.nephilim.terms import Cause, Term, Terms, terms

_NO_APPROACH = Approaches(sun=False)


@dataclass(frozen=True, slots=True)
class Circumstances:
    """What the board, or a duel's situation, says about one blow."""

    distance: float = 0.0
    contact: bool = True
    from_behind: bool = False
    seen: bool = True
    """Whether the target sees the attack coming, or is warned of it."""
    advantage: bool = False
    cover: bool = False
    aim: int = 0
    shot: int = 0
    """Its place in a volley, from 0."""
    spread: int = 0
    """The penalty for several targets."""
    counter: bool = False
    """Whether it is the blow of a counter-attack."""


def attack_approaches(manoeuvre: Manoeuvre, rules: Rules) -> Approaches:
    if rules.simplified:
        return SIMPLE_SHOT if manoeuvre.ranged else SIMPLE_CLASH
    return MANOEUVRES[manoeuvre].approaches


def open_to(fighter: Fighter, approaches: Approaches) -> tuple[Element, ...]:
    if fighter.is_nephilim:
        return approaches.elements
    return (Element.SUN,) if approaches.sun and fighter.sheet.kind is Kind.INITIATE else ()


def attack_score(
    attacker: Fighter, target: Fighter, attack: Attack, weapon: Weapon, around: Circumstances, rules: Rules
) -> Terms:
    ranged, row = attack.manoeuvre.ranged, MANOEUVRES[attack.manoeuvre]
    approaches = attack_approaches(attack.manoeuvre, rules)
    if rules.simplified:
        return _action(attacker, approaches, ranged=ranged)
    own = _action(attacker, approaches, ranged=weapon.ranged) + terms((Cause.MANOEUVRE, row.modifier))
    if ranged:
        return own + _at_range(target, attack, weapon, around, rules)
    return own + terms(
        (Cause.FROM_BEHIND, 2 * around.from_behind),
        (Cause.TERRAIN, 2 * around.advantage),
        (Cause.TARGET_PRONE, 2 * target.prone),
        *_in_melee(attacker, rules),
    )


def defence_score(defender: Fighter, defence: Defence, against: Manoeuvre, rules: Rules) -> Terms:
    disarming = (-4 if defender.armed else -8) if defence is Defence.DISARM else 0
    return _action(defender, defences_against(against)[defence].approaches) + terms(
        (Cause.DISARMING, disarming),
        (Cause.EARLIER_DEFENCES, 0 if defender.composed else -2 * defender.defences),
        (Cause.SUBTLE_ATTACK, MANOEUVRES[against].against_defence),
        *(() if against.ranged else _in_melee(defender, rules)),
    )


def clash_score(defender: Fighter) -> Terms:
    """That of the fighter who is set upon, in simplified combat."""
    return _action(defender, _NO_APPROACH)


def flee_score(fighter: Fighter, rules: Rules) -> Terms:
    return _action(fighter, MELEE_DEFENCES[Defence.FLEE].approaches) + _in_melee(fighter, rules)


def struggle_score(fighter: Fighter, rules: Rules) -> Terms:
    return _action(fighter, BREAKING_FREE) + _in_melee(fighter, rules)


def grip_score(holder: Fighter, rules: Rules) -> Terms:
    return _action(holder, MANOEUVRES[Manoeuvre.HOLD].approaches) + _in_melee(holder, rules)


def first_aid_score(healer: Fighter) -> Terms:
    return _wounded(healer, Term(Cause.SKILL, healer.sheet.first_aid)) + _approach(healer, FIRST_AID) + _ills(healer)


def spell_score(caster: Fighter, spell: Spell) -> Terms:
    """Magical consequences weigh on it, and physical ones do not."""
    art = (Term(Cause.SKILL, spell.skill), *terms((Cause.WOUNDS, -caster.magical.penalty)))
    return art + _approach(caster, Approaches((spell.element,))) + _ills(caster)


def orichalcum_score(wielder: Fighter, degree: int) -> Terms:
    return (Term(Cause.ORICHALCUM, degree), *_approach(wielder, Approaches()))


def dominant_score(nephilim: Fighter) -> Terms:
    return (_ka(nephilim, nephilim.dominant),)


def stamina_score(victim: Fighter) -> Terms:
    """Against a poison: Sun for a human, and else Earth. A creature with no Earth has its highest Ka."""
    if victim.sheet.kind in (Kind.NPC, Kind.INITIATE):
        return (_ka(victim, Element.SUN),)
    return (_ka(victim, Element.EARTH if victim.is_nephilim or victim.ka.earth else max(Element, key=victim.ka.of)),)


def _action(fighter: Fighter, approaches: Approaches, *, ranged: bool = False) -> Terms:
    sheet = fighter.sheet
    skill = Term(Cause.THREAT, sheet.threat)
    if fighter.is_nephilim:
        skill = Term(Cause.SKILL, sheet.ranged_skill if ranged and sheet.ranged_skill is not None else sheet.skill)
    return _wounded(fighter, skill) + _approach(fighter, approaches) + _ills(fighter)


def _wounded(fighter: Fighter, skill: Term) -> Terms:
    return (skill, *terms((Cause.WOUNDS, -min(skill.amount, fighter.physical.penalty))))


def _approach(fighter: Fighter, approaches: Approaches) -> Terms:
    """The highest allowed, unless another was chosen."""
    chosen = fighter.approach
    element = chosen.element if chosen else max(open_to(fighter, approaches), key=fighter.ka.of, default=None)
    return terms(_ka(fighter, element)) if element else ()


def _ka(fighter: Fighter, element: Element) -> Term:
    return Term(Cause(element.value), fighter.ka.of(element))


def _ills(fighter: Fighter) -> Terms:
    return terms(
        (Cause.FUMBLE, -2 * fighter.fumbled),
        (Cause.UNSETTLED, -2 * fighter.unsettled),
        (Cause.CURSE, -fighter.curse.amount if fighter.curse else 0),
    )


def _in_melee(fighter: Fighter, rules: Rules) -> Terms:
    return terms((Cause.PRONE, -2 * fighter.prone), (Cause.VISIBILITY, -2 if rules.poor_visibility else 0))


def _at_range(target: Fighter, attack: Attack, weapon: Weapon, around: Circumstances, rules: Rules) -> Terms:
    return terms(
        (Cause.AIM, 2 * min(around.aim, MOST_AIM)),
        (Cause.UNAIMED, -4 if weapon.shoots and not around.aim else 0),
        (Cause.RATE, RATES[attack.rate].penalties[around.shot] if weapon.kind is WeaponKind.FIREARM else 0),
        (Cause.SEVERAL_TARGETS, around.spread),
        (Cause.LONG_RANGE, -4 if around.distance > weapon.range else 0),
        (Cause.MOVING_TARGET, -min(5, int(target.last_move // 5))),
        (Cause.SIZE, target.sheet.target_size),
        (Cause.COVER, -2 * around.cover),
        (Cause.WIND, -rules.wind),
        (Cause.VISIBILITY, -rules.poor_visibility),
    )
