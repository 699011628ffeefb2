"""The events of tests and of attacks, in the order in which they come."""

from dataclasses import dataclass

from game.core.state import State, amend
from game.core.table import Event, Notice, Why
from game.systems.nephilim.battle import Attempt, Battle
from game.systems.nephilim.d100 import Grade, Reading
from game.systems.nephilim.events import FighterEvent, with_arm
from game.systems.nephilim.exchange import Blow, Exchange
from game.systems.nephilim.fighter import Fighter
from game.systems.nephilim.options import Approach, Topic
from game.systems.nephilim.tables import Defence
from game.systems.nephilim.terms import Terms

_PASSIVE = (Topic.ORICHALCUM_TEST, Topic.POISON_TEST, Topic.RESISTANCE_TEST)


@dataclass(frozen=True, slots=True)
class Attempted(Event):
    attempt: Attempt
    arm: int | None
    """The place in the attacker's arms of what it uses, or `None` for its fists."""

    def apply(self, state: State) -> None:
        state.part(Battle).attempt = self.attempt


@dataclass(frozen=True, slots=True)
class Approached(FighterEvent):
    """It lasts until the test is taken, or the exchange ends without it."""

    approach: Approach

    def changes(self, fighter: Fighter) -> dict[str, object]:
        return {"approach": self.approach}


@dataclass(frozen=True, slots=True)
class Fired(FighterEvent):
    arm: int
    cartridges: int

    def changes(self, fighter: Fighter) -> dict[str, object]:
        return with_arm(fighter, self.arm, fired=fighter.arms[self.arm].fired + self.cartridges)


@dataclass(frozen=True, slots=True)
class Engaged(Event):
    """The defence is chosen, and the dice are next."""

    exchange: Exchange

    def apply(self, state: State) -> None:
        battle = state.part(Battle)
        battle.exchange, battle.readings, battle.attacker_penalty = self.exchange, (), 0


@dataclass(frozen=True, slots=True)
class Reckoned(Notice):
    """Comes before the dice of every test."""

    why: Why
    score: Terms


@dataclass(frozen=True, slots=True)
class Tested(Event):
    """Comes after them. A fumble weighs on the fighter's next test, unless it was only resisting (NE-15)."""

    why: Why
    score: int
    reading: Reading

    def apply(self, state: State) -> None:
        battle = state.part(Battle)
        if battle.exchange:
            battle.readings += (self.reading,)
        if self.why.figure and self.why.topic not in _PASSIVE:
            amend(battle.fighters, self.why.figure, fumbled=self.reading.grade is Grade.FUMBLE, approach=None)


@dataclass(frozen=True, slots=True)
class MarginSpent(Event):
    """On a penalty. What goes to the damage shows in the blow's reckoning."""

    figure: str
    opponent: str
    penalty: int
    reread: Reading | None = None
    """When the defender spends it, what the attack's roll now reads."""

    def apply(self, state: State) -> None:
        battle = state.part(Battle)
        if self.reread:
            amend(battle.fighters, self.opponent, fumbled=self.reread.grade is Grade.FUMBLE)
        else:
            battle.attacker_penalty = self.penalty


@dataclass(frozen=True, slots=True)
class Concluded(Event):
    attacker: str
    target: str
    defence: Defence
    blow: Blow

    def apply(self, state: State) -> None:
        battle = state.part(Battle)
        battle.exchange, battle.readings, battle.attacker_penalty = None, (), 0
        amend(battle.fighters, self.target, unaware=False, approach=None)


@dataclass(frozen=True, slots=True)
class Defended(FighterEvent):
    """The cost of a defence that was rolled."""

    defence: Defence

    def changes(self, fighter: Fighter) -> dict[str, object]:
        elaborate = {"composed": True, "owes_action": True} if self.defence is Defence.ELABORATE else {}
        return {"defences": fighter.defences + 1, **elaborate}


@dataclass(frozen=True, slots=True)
class Jammed(FighterEvent):
    arm: int

    def changes(self, fighter: Fighter) -> dict[str, object]:
        return with_arm(fighter, self.arm, jammed=True)


@dataclass(frozen=True, slots=True)
class ShieldBroke(FighterEvent):
    def changes(self, fighter: Fighter) -> dict[str, object]:
        return {"shield_broken": True}


@dataclass(frozen=True, slots=True)
class Strayed(Notice):
    """Comes after the d10 of a missed rifle shot."""

    shooter: str
    target: str
    most: int
    hits: tuple[tuple[str, Terms], ...]
    """Each bystander that is hit, with the reckoning of its damage."""
