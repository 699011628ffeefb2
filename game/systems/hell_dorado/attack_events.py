"""What can happen in an attack, in the order in which it happens."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from game.core.state import State, amend
from game.core.table import Event, Hurt, Notice, Why
from game.core.templates import Blast, Template
from game.systems.hell_dorado.battle import Battle, Intent, Throw
from game.systems.hell_dorado.options import Vae, Wield
from game.systems.hell_dorado.reckoning import Difficulty, Pool, Victim, total
from game.systems.hell_dorado.sheet import Condition, PowerRow, Weapon


@dataclass(frozen=True, slots=True)
class Declared(Event):
    """From here to `AttackEnded`, nothing can be used but Vae orders."""

    intent: Intent

    def apply(self, state: State) -> None:
        state.part(Battle).declared = self.intent


@dataclass(frozen=True, slots=True)
class RiposteReadied(Event):
    figure: str
    weapon: int
    damage_type: str

    def apply(self, state: State) -> None:
        battle = state.part(Battle)
        if battle.declared:
            battle.declared = replace(battle.declared, riposte_weapon=self.weapon, riposte_damage_type=self.damage_type)


@dataclass(frozen=True, slots=True)
class VaeGiven(Event):
    side: str
    roller: str | None
    vae: Vae

    def apply(self, state: State) -> None:
        battle = state.part(Battle)
        battle.command[self.side] -= self.vae.cost
        if battle.declared:
            battle.declared = self.added_to(battle.declared)

    def added_to(self, intent: Intent) -> Intent:
        dice = (self.roller,) * self.vae.dice if self.roller else ()
        shielded = (self.vae.shielded,) if self.vae.shielded else ()
        return replace(intent, vae_dice=intent.vae_dice + dice, shielded=intent.shielded + shielded)


@dataclass(frozen=True, slots=True)
class TemplateLaid(Notice):
    """A cone, or a blast where it is aimed."""

    figure: str
    template: Template
    covered: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Reckoned(Notice):
    """Comes before a roll of Combat or Shooting."""

    why: Why
    pool: Pool
    difficulty: Difficulty


@dataclass(frozen=True, slots=True)
class Throwing(Event):
    """Comes before every roll for hits."""

    why: Why
    dice: int
    rerolls: int
    needs: int
    parity: bool

    def apply(self, state: State) -> None:
        state.part(Battle).throw = Throw(self.needs, self.parity)


@dataclass(frozen=True, slots=True)
class Rerolling(Event):
    """The roll that follows replaces the dice at these places."""

    figure: str
    dice: tuple[int, ...]

    def apply(self, state: State) -> None:
        battle = state.part(Battle)
        battle.throw = battle.throw and replace(battle.throw, rerolled=self.dice)


class Reading(NamedTuple):
    hit: bool
    odd: bool
    """Only ever true in a shot into melee."""


@dataclass(frozen=True, slots=True)
class Scored(Notice):
    why: Why
    dice: tuple[Reading, ...]
    """After the rerolls."""

    @property
    def hits(self) -> int:
        return sum(die.hit for die in self.dice)


@dataclass(frozen=True, slots=True)
class ParityCounted(Notice):
    odd: int
    even: int
    victim: str

    @property
    def strays(self) -> bool:
        return self.odd > self.even


@dataclass(frozen=True, slots=True)
class Landed(Notice):
    aimed: Blast
    blast: Blast
    hour: int | None
    """`None` when it does not deviate."""
    toises: int
    """As rolled: a wall may have stopped it sooner."""
    covered: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class RowRead(Notice):
    striker: str
    victim: str
    weapon: Weapon
    hits: int
    row: int
    """From 1, or 0 for none. Below `hits` when the player chose so."""


@dataclass(frozen=True, slots=True)
class Blow(Event):
    """What one roll does to one fighter (HD-2, HD-3)."""

    striker: str
    victim: Victim
    row: PowerRow
    bane: int
    automatic: int

    @property
    def inflicted(self) -> int:
        return self.row.damage + self.bane

    @property
    def suffered(self) -> int:
        return max(0, self.inflicted - total(self.victim.protection)) + self.automatic

    @property
    def hurt(self) -> Hurt:
        return Hurt(self.victim.figure, self.suffered, (self.striker,))

    @property
    def kills(self) -> bool:
        return self.suffered >= self.victim.life

    @property
    def turns(self) -> int:
        return max(1, self.row.turns)

    def apply(self, state: State) -> None:
        battle, name = state.part(Battle), self.victim.figure
        fighter, side = battle.fighters[name], state.figures[self.striker].side
        amend(battle.fighters, name, life=max(0, fighter.life - self.suffered))
        match self.row.state:
            case Condition.PAIN:
                amend(battle.fighters, name, pain=max(fighter.pain, self.turns))
            case Condition.STUNNED:
                amend(battle.fighters, name, stunned=max(fighter.stunned, self.turns))
            case Condition.KNOCKED_DOWN:
                amend(battle.fighters, name, knocked_down=True)
        if self.kills and state.figures[name].side != side:
            battle.kills[side] = battle.kills.get(side, 0) + 1


@dataclass(frozen=True, slots=True)
class AttackEnded(Event):
    """A weapon that needs reloading is now empty."""

    intent: Intent

    def apply(self, state: State) -> None:
        battle, means = state.part(Battle), self.intent.means
        battle.declared = battle.throw = None
        fighter = battle.fighters[self.intent.attacker]
        if isinstance(means, Wield) and fighter.sheet.weapons[means.weapon].abilities.reload:
            amend(battle.fighters, self.intent.attacker, unloaded=(*fighter.unloaded, means.weapon))
