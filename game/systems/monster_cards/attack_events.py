"""The events of attacks, pushes and bombs. Those of `core` are in brackets.

An attack      Declared, Braced*, [Rolled], then for each defender: [Rolled]? Struck [Fell]? HandLost?
A push         Pushed*, then Slammed, Plunged or TrapSprung if one applies, [Fell]?
A bomb         BombThrown [Rolled], [Rolled] if it deviates, BombLanded, an attack if it covers anyone
"""

from dataclasses import dataclass, replace

from game.core.geometry import Square
from game.core.state import State, amend
from game.core.table import Event, Hurt, Notice
from game.core.templates import Blast, Cone
from game.systems.monster_cards.battle import Battle, Blow, without


@dataclass(frozen=True, slots=True)
class BombThrown(Notice):
    hero: str
    square: Square
    needs: int


@dataclass(frozen=True, slots=True)
class BombLanded(Notice):
    hero: str
    blast: Blast
    hour: int | None
    """The clock direction in which it deviated, if it did."""
    covered: tuple[str, ...]
    aimed: Square


@dataclass(frozen=True, slots=True)
class Breathed(Notice):
    monster: str
    cone: Cone


@dataclass(frozen=True, slots=True)
class Declared(Event):
    """One roll of the attack dice serves all the blows (MC-12)."""

    blows: tuple[Blow, ...]

    def apply(self, state: State) -> None:
        battle = state.part(Battle)
        battle.blows, battle.shared = self.blows, len(self.blows) > 1


@dataclass(frozen=True, slots=True)
class Braced(Event):
    """The hero discards a card for one more defence die."""

    hero: str
    card: int

    def apply(self, state: State) -> None:
        battle = state.part(Battle)
        fighter = battle.fighters[self.hero]
        hand, discards = without(fighter.hand, self.card), (*fighter.discards, self.card)
        amend(battle.fighters, self.hero, hand=hand, discards=discards)
        battle.blows = tuple(
            replace(blow, defence=blow.defence + 1, braced=1) if blow.defender == self.hero else blow
            for blow in battle.blows
        )


@dataclass(frozen=True, slots=True)
class Harm(Event):
    """Any loss of life. `damage` may be more than the victim had left."""

    culprit: str
    victim: str
    damage: int

    def apply(self, state: State) -> None:
        fighters = state.part(Battle).fighters
        fighter = fighters[self.victim]
        if self.damage:
            hurt_by = tuple(dict.fromkeys((self.culprit, *fighter.hurt_by)))
            amend(fighters, self.victim, life=max(0, fighter.life - self.damage), hurt_by=hurt_by)

    @property
    def hurt(self) -> Hurt:
        return Hurt(self.victim, self.damage, (self.culprit,))


@dataclass(frozen=True, slots=True)
class Struck(Harm):
    """The defence is not rolled against an attack with no hit."""

    blow: Blow
    hits: int
    blocks: int

    def apply(self, state: State) -> None:
        Harm.apply(self, state)
        battle = state.part(Battle)
        battle.blows = tuple(blow for blow in battle.blows if blow.defender != self.victim)


@dataclass(frozen=True, slots=True)
class Pushed(Event):
    """One square."""

    hero: str
    victim: str
    square: Square

    def apply(self, state: State) -> None:
        amend(state.figures, self.victim, square=self.square)


@dataclass(frozen=True, slots=True)
class Slammed(Harm):
    """Pushed against a wall, a closed door or another figure."""


@dataclass(frozen=True, slots=True)
class Plunged(Harm):
    """Pushed into a pit, which takes all its life. What it carried stays on the brink, as does its token."""

    pit: Square


@dataclass(frozen=True, slots=True)
class TrapSprung(Harm):
    square: Square

    def apply(self, state: State) -> None:
        Harm.apply(self, state)
        del state.part(Battle).snares[self.square]


@dataclass(frozen=True, slots=True)
class HandLost(Event):
    """A hero who falls unconscious discards its whole hand."""

    hero: str
    cards: tuple[int, ...]

    def apply(self, state: State) -> None:
        fighters = state.part(Battle).fighters
        discards = fighters[self.hero].discards + self.cards
        amend(fighters, self.hero, hand=(), discards=discards, moves=0, plays=0, shield=0)
