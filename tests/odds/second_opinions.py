"""The defender's damage in a Malhya or a Hell Dorado duel, with icepool doing the counting.

The pools and the difficulties are the game's own. What the dice then do is written again here, from the rule pages.
"""

from functools import cache

import icepool

from game.core.templates import covers
from game.systems.hell_dorado.attacks import BlastAttack, ConeAttack, Direct, Melee, Shot
from game.systems.hell_dorado.duel import attack_of
from game.systems.hell_dorado.reckoning import total
from game.systems.malhya.battle import dice_of
from game.systems.malhya.clash import parry_of, thrust_of
from game.systems.malhya.sheet import AttackSpecial, DefenceSpecial


def _chances(die):
    return {outcome: float(die.probability(outcome)) for outcome in die.outcomes()}


def malhya(duel):
    dice, situation, weapon, armour = (
        dice_of(duel.rules),
        duel.terms.situation,
        duel.attacker.weapon,
        duel.defender.armour,
    )
    thrust = thrust_of(dice, weapon, max(0, situation.attack_row - 1))
    parry = parry_of(dice, armour, max(0, situation.defence_row - 1) if armour.rows else None, weapon.kind)
    attack = sum(
        icepool.Die([icepool.Vector((it.hits, it.damage, it.specials)) for it in die.readings]) for die in thrust.dice
    )
    faces = (icepool.Die([(it.shields, it.dodges, it.specials) for it in die.readings]) for die in parry.dice)
    defence = icepool.map(lambda *shown: shown, *faces, star=False) if parry.dice else icepool.Die([()])

    @cache
    def defended(specials, shown):
        worths = []
        for shields, dodges, own in shown:
            spent = min(own, specials) if DefenceSpecial.CANCEL_SPECIAL in parry.specials else 0
            specials, left = specials - spent, own - spent
            cancels = bool(dodges or (left and DefenceSpecial.CANCEL_ATTACK in parry.specials))
            worths.append((cancels, shields + left * parry.specials.count(DefenceSpecial.SHIELD)))
        kept = sorted(worths, reverse=True)[specials * thrust.specials.count(AttackSpecial.REMOVE_DIE) :]
        return specials, any(cancels for cancels, _ in kept), parry.shields + sum(shields for _, shields in kept)

    def damage(rolled, shown):
        specials, cancelled, shields = defended(rolled[2] if thrust.specials else 0, shown)
        hits = rolled[0] + thrust.hits + specials * thrust.specials.count(AttackSpecial.HIT)
        dealt = rolled[1] + thrust.damage + specials * thrust.specials.count(AttackSpecial.DAMAGE)
        return dealt if hits > shields and not cancelled else 0

    return _chances(icepool.map(damage, attack, defence, star=False))


def _hits(dice, needs, rerolls=0):
    hit = icepool.d6.map(lambda face: int(face >= needs))
    return (dice @ hit).map(lambda hits: hits + min(rerolls, dice - hits) @ hit)


def _hits_and_odd(dice, needs, rerolls):
    """Odd misses are rolled again first."""
    die = icepool.d6.map(lambda face: icepool.Vector((int(face >= needs), face % 2, int(face < needs and face % 2))))

    def rerolled(hits, odd, odd_misses):
        again = min(rerolls, dice - hits)
        kept = icepool.Vector((hits, odd - min(again, odd_misses), 0))
        return (again @ die + kept if again else icepool.Die([kept])).marginals[:2]

    return (dice @ die).map(rerolled, star=True)


def hell_dorado(duel):
    attack = attack_of(duel)

    def suffered(weapon, victim, row):
        return max(0, weapon.row(row).damage + victim.bane * bool(row) - total(victim.protection))

    def five_dice(weapon, victim, rerolls=0):
        return _hits(5, weapon.precision, rerolls).map(lambda hits: suffered(weapon, victim, hits))

    if isinstance(attack, Direct):
        return _chances(five_dice(attack.weapon, attack.target))
    weapon, pool, needs = attack.strike.weapon, attack.strike.pool, attack.strike.difficulty.needs
    scored = _hits(pool.dice, needs, pool.rerolls)

    def placed(victim, hits):
        row = max(range(hits + 1), key=lambda row: (weapon.row(row).damage, row))
        return suffered(weapon, victim, row) + pool.automatic_damage

    match attack:
        case Shot(target=victim, engaged=(_, *_)):
            rolled = _hits_and_odd(pool.dice, needs, pool.rerolls)
            return _chances(rolled.map(lambda hits, odd: 0 if 2 * odd > pool.dice else placed(victim, hits), star=True))
        case Melee(defender=victim) | Shot(target=victim):
            return _chances(scored.map(lambda hits: placed(victim, hits)))
        case ConeAttack(victims=(victim,)):
            return _chances(scored.map(lambda hits: five_dice(weapon, victim, hits)))
        case BlastAttack(exposed=((victim, base),)):
            lands = icepool.map(
                lambda hits, hour: covers(attack.ground, attack.landing(hour * (hits < 5), 5 - hits), base),
                scored,
                icepool.d12,
            )
            return _chances(lands.if_else(five_dice(weapon, victim), 0))


OPINIONS = {"malhya": malhya, "hell_dorado": hell_dorado}
