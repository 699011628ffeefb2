"""One attack against one defence, as it stands before the dice, and what it comes to after them. No board is needed."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from game.systems.nephilim.d100 import Grade, Reading, Reply, read
from game.systems.nephilim.damage import Impact, weapon_impact
from game.systems.nephilim.fighter import Fighter
from game.systems.nephilim.options import Attack, Roller
from game.systems.nephilim.scores import Circumstances, attack_score, clash_score, defence_score
from game.systems.nephilim.sheet import Defenceless, Rules, Weapon
from game.systems.nephilim.tables import Defence, DefenceRow, Manoeuvre, WeaponKind, defences_against
from game.systems.nephilim.terms import Cause, Terms, terms, total

_NO_DEFENCE = DefenceRow()
_BARE_HANDED = (Manoeuvre.STRIKE, Manoeuvre.HOLD, Manoeuvre.TRIP)
_WITH_THE_WEAPON_IN_HAND = (Manoeuvre.INSTINCTIVE_SHOT, Manoeuvre.THROW, Manoeuvre.SHOOT)


@dataclass(frozen=True, slots=True)
class Exchange:
    attacker: Roller
    defender: Roller
    score: Terms
    impact: Impact
    defence: Defence = Defence.NONE
    defence_score: Terms = ()
    row: DefenceRow = _NO_DEFENCE
    always_critical: bool = False
    margins: bool = True
    """Whether a margin over 10 is worth anything. In simplified combat it is not."""
    clash: Impact | None = None
    """In a simplified melee, what the defender deals if it wins."""


class Dice(NamedTuple):
    """The tests of an exchange so far, and what each side has made of its margin over 10."""

    attack: Reading
    attacker_penalty: int = 0
    reply: Reply | None = None
    defender_penalty: int = 0


class Blow(NamedTuple):
    hits: bool = False
    """Whether the attack's test succeeded."""
    foiled: bool = False
    """Whether the defence worked. For a flight, whether its test succeeded."""
    touches: bool = False
    """Whether the weapon met its target, if only on the armour (NE-25)."""
    critical: bool = False
    reckoning: Terms = ()
    returned: Terms = ()
    """What the attacker suffers for losing a simplified melee."""

    @property
    def damage(self) -> int:
        return total(self.reckoning)


@dataclass(frozen=True, slots=True)
class Assault:
    """Who attacks whom, how, and in what circumstances: all that is known when the defence is chosen."""

    attacker: Fighter
    target: Fighter
    attack: Attack
    around: Circumstances
    rules: Rules
    rollers: tuple[Roller, Roller] = (Roller(), Roller())

    @property
    def arm(self) -> int | None:
        return arm_for(self.attacker, self.attack.manoeuvre, self.rules)

    @property
    def weapon(self) -> Weapon:
        return self.attacker.weapon(self.arm)

    @property
    def score(self) -> Terms:
        return attack_score(self.attacker, self.target, self.attack, self.weapon, self.around, self.rules)

    @property
    def impact(self) -> Impact:
        return weapon_impact(self.attacker, self.target, self.attack, self.weapon, self.around, self.rules)

    def against(self, defence: Defence) -> Exchange:
        manoeuvre, target, rules = self.attack.manoeuvre, self.target, self.rules
        bare = Exchange(*self.rollers, self.score, self.impact, margins=not rules.simplified)
        if rules.simplified:
            if manoeuvre.ranged or target.helpless:
                return bare
            return replace(bare, defence_score=clash_score(target), clash=self.answered().impact)
        if defence is Defence.NONE:
            defenceless = target.helpless or rules.defenceless is Defenceless.ANY_WITHOUT_DEFENCE
            return replace(bare, always_critical=defenceless and not manoeuvre.ranged)
        score = defence_score(target, defence, manoeuvre, rules)
        return replace(bare, defence=defence, defence_score=score, row=defences_against(manoeuvre)[defence])

    def answered(self) -> "Assault":
        """The standard attack with which the target would strike back, with no help from the board."""
        around, rollers = Circumstances(counter=True), (self.rollers[1], self.rollers[0])
        return Assault(self.target, self.attacker, Attack(Manoeuvre.STANDARD), around, self.rules, rollers)


def arm_for(fighter: Fighter, manoeuvre: Manoeuvre, rules: Rules) -> int | None:
    """The place in its arms of what the fighter would use, or `None` for its fists (NE-20, NE-30)."""
    if rules.simplified:
        suited = (
            place
            for place, arm in enumerate(fighter.arms)
            if (arm.weapon.ranged if manoeuvre.ranged else arm.weapon.kind is WeaponKind.MELEE)
        )
        return next(suited, fighter.bare_hands)
    if manoeuvre in _WITH_THE_WEAPON_IN_HAND or (fighter.has_melee_weapon and manoeuvre not in _BARE_HANDED):
        return fighter.in_hand
    return fighter.bare_hands


def attack_as_read(exchange: Exchange, dice: Dice) -> Reading:
    """The defender's penalty has the same roll read again, against a lower score (NE-6)."""
    penalty = dice.defender_penalty
    return read(dice.attack.number, total(exchange.score) - penalty) if penalty else dice.attack


def conclude(exchange: Exchange, dice: Dice) -> Blow:
    """Rolls nothing, so it also tells what each way to spend a defender's margin would come to."""
    attack, reply, row = attack_as_read(exchange, dice), dice.reply, exchange.row
    if reply and dice.defender_penalty:
        reply = Reply.to(attack, reply.reading)
    if not attack.succeeds:
        return Blow()
    fleeing = exchange.defence is Defence.FLEE
    foiled = reply is not None and (reply.succeeds if fleeing else reply.holds)
    if foiled and row.avoids:
        return Blow(hits=True, foiled=True)
    added = terms(
        (Cause.FAILED_DEFENCE, row.backfires if reply and not reply.succeeds else 0),
        (Cause.MARGIN, max(0, attack.over_ten - dice.attacker_penalty) if exchange.margins else 0),
    )
    taken_off = terms(
        (Cause.DEFENCE, -row.takes_off if foiled else 0),
        (Cause.DEFENCE_MARGIN, dice.defender_penalty - reply.over_ten if reply and not fleeing else 0),
    )
    critical = exchange.always_critical or attack.grade is Grade.CRITICAL
    reckoning = exchange.impact.reckon(added, taken_off, critical=critical)
    stopped = foiled and row.takes_off > 0 and not total(reckoning)
    return Blow(True, foiled, not stopped, critical, reckoning)
