"""What can happen in a game of monster cards, but for attacks. The events of `core` are in brackets.

A round        [RoundBegan] [Arrived]* PlayersTurnBegan, (Reshuffled? [Drawn] CardDrawn)*, the heroes' actions,
               PlayersTurnEnded, each monster's activation, [RoundEnded]
A card         CardPlayed, its effect, then Dashed, Shielded, Taunted and CardDrawn for its riders
An activation  Reshuffled? [Drawn] MonsterDrew, Considered+, Targeted, ([DoorMoved]? [Stepped])*, then TrapSprung, or
               for a second target Considered and Targeted; Breathed?, an attack or HeldOff; ActivationEnded
"""

from dataclasses import dataclass, replace

from game.core.figures import Status
from game.core.geometry import Square
from game.core.state import State, amend
from game.core.table import Event, Notice
from game.systems.monster_cards.battle import PLAYS, Battle, Snare, every_copy, without
from game.systems.monster_cards.options import Attack, Play, Spend
from game.systems.monster_cards.reasons import Sifting


@dataclass(frozen=True, slots=True)
class Ambushed(Event):
    """Each of that side's heroes plays one more card in the first turn (MC-19)."""

    side: str

    def apply(self, state: State) -> None:
        state.part(Battle).ambushers = self.side


@dataclass(frozen=True, slots=True)
class PlayersTurnBegan(Event):
    """Shields and taunts end, and each conscious hero has its moves and its plays."""

    def apply(self, state: State) -> None:
        battle = state.part(Battle)
        for name, fighter in battle.fighters.items():
            figure = state.figures[name]
            is_ready = figure.standing and not state.is_scripted(figure)
            battle.fighters[name] = replace(
                fighter,
                done=False,
                shield=0,
                taunted_by=None,
                played=(),
                discards=fighter.discards + fighter.played,
                moves=fighter.sheet.speed if is_ready else 0,
                plays=PLAYS + (figure.side == battle.ambushers) if is_ready else 0,
            )
        battle.ambushers = None


@dataclass(frozen=True, slots=True)
class PlayersTurnEnded(Event):
    side: str

    def apply(self, state: State) -> None:
        for figure in state.figures.values():
            if figure.side == self.side:
                amend(state.part(Battle).fighters, figure.id, done=True, moves=0, plays=0)


@dataclass(frozen=True, slots=True)
class Reshuffled(Event):
    hero: str | None
    """`None` for the monsters' deck."""

    def apply(self, state: State) -> None:
        battle = state.part(Battle)
        if self.hero is None:
            battle.pile = every_copy(battle.rules.monster_deck)
        else:
            amend(battle.fighters, self.hero, pile=tuple(sorted(battle.fighters[self.hero].discards)), discards=())


@dataclass(frozen=True, slots=True)
class CardDrawn(Event):
    hero: str
    card: int

    def apply(self, state: State) -> None:
        fighters = state.part(Battle).fighters
        fighter = fighters[self.hero]
        amend(fighters, self.hero, pile=without(fighter.pile, self.card), hand=(*fighter.hand, self.card))


@dataclass(frozen=True, slots=True)
class CardPlayed(Event):
    hero: str
    how: Play | Attack | Spend
    """It holds the card."""
    quick: bool

    def apply(self, state: State) -> None:
        fighters, card = state.part(Battle).fighters, self.how.card
        fighter = fighters[self.hero]
        plays = fighter.plays - (not self.quick)
        amend(fighters, self.hero, hand=without(fighter.hand, card), played=(*fighter.played, card), plays=plays)


@dataclass(frozen=True, slots=True)
class Moved(Event):
    """What a walk or a door has cost."""

    hero: str
    squares: int

    def apply(self, state: State) -> None:
        fighters = state.part(Battle).fighters
        amend(fighters, self.hero, moves=fighters[self.hero].moves - self.squares)


@dataclass(frozen=True, slots=True)
class Dashed(Event):
    hero: str
    squares: int

    def apply(self, state: State) -> None:
        fighters = state.part(Battle).fighters
        amend(fighters, self.hero, moves=fighters[self.hero].moves + self.squares)


@dataclass(frozen=True, slots=True)
class Shielded(Event):
    hero: str
    ward: str
    """An ally, or the hero itself."""
    dice: int

    def apply(self, state: State) -> None:
        fighters = state.part(Battle).fighters
        amend(fighters, self.ward, shield=fighters[self.ward].shield + self.dice)


@dataclass(frozen=True, slots=True)
class Taunted(Event):
    hero: str
    monsters: tuple[str, ...]

    def apply(self, state: State) -> None:
        for monster in self.monsters:
            amend(state.part(Battle).fighters, monster, taunted_by=self.hero)


@dataclass(frozen=True, slots=True)
class Healed(Event):
    """An item that did it has just been used up, by `core`'s `Drank`."""

    hero: str
    patient: str
    life: int
    square: Square
    """Where the patient then stands: someone may have stepped onto an unconscious hero's square."""
    revived: bool

    def apply(self, state: State) -> None:
        fighters = state.part(Battle).fighters
        amend(state.figures, self.patient, status=Status.STANDING, square=self.square)
        amend(fighters, self.patient, life=fighters[self.patient].life + self.life)


@dataclass(frozen=True, slots=True)
class TrapLaid(Event):
    hero: str
    square: Square
    damage: int

    def apply(self, state: State) -> None:
        state.part(Battle).snares[self.square] = Snare(self.hero, self.damage)


@dataclass(frozen=True, slots=True)
class MonsterDrew(Event):
    monster: str
    card: int
    """An index in `Rules.monster_deck`."""

    def apply(self, state: State) -> None:
        battle = state.part(Battle)
        battle.pile, battle.active, battle.card = without(battle.pile, self.card), self.monster, self.card


@dataclass(frozen=True, slots=True)
class Considered(Notice):
    """A sifting that keeps nobody is followed by one of the whole board, unless its scope is `SHOOTABLE`."""

    monster: str
    sifting: Sifting


@dataclass(frozen=True, slots=True)
class Targeted(Notice):
    monster: str
    hero: str
    path: tuple[Square, ...]
    """The squares that it is about to enter. There are none for a second target."""
    attacks: bool
    """Whether it can attack this hero from the end of the path."""
    tied: bool
    """Whether the card left several heroes."""
    second: bool = False


@dataclass(frozen=True, slots=True)
class HeldOff(Notice):
    """The monster has nobody to attack."""

    monster: str
    moved: bool


@dataclass(frozen=True, slots=True)
class ActivationEnded(Event):
    monster: str

    def apply(self, state: State) -> None:
        battle = state.part(Battle)
        battle.active = battle.card = None
        amend(battle.fighters, self.monster, done=True)
