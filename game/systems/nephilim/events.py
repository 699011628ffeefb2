"""The events of a fighter's turn, and the base of all those that change one fighter."""

from dataclasses import dataclass, replace

from game.core.geometry import Square
from game.core.state import State, amend
from game.core.table import Event, Notice
from game.systems.nephilim.battle import Battle, Turn, turn_of
from game.systems.nephilim.fighter import Aiming, Casting, Fighter
from game.systems.nephilim.options import Combination, Pace
from game.systems.nephilim.tables import Consequence


@dataclass(frozen=True, slots=True)
class FighterEvent(Event):
    """Changes some fields of one fighter."""

    figure: str

    def changes(self, fighter: Fighter) -> dict[str, object]:
        return {}

    def apply(self, state: State) -> None:
        fighters = state.part(Battle).fighters
        amend(fighters, self.figure, **self.changes(fighters[self.figure]))


def with_arm(fighter: Fighter, place: int, **changes: object) -> dict[str, object]:
    """The change to a fighter that changes one of its arms."""
    arms = {str(index): arm for index, arm in enumerate(fighter.arms)}
    amend(arms, str(place), **changes)
    return {"arms": tuple(arms.values())}


@dataclass(frozen=True, slots=True)
class TurnBegan(Event):
    figure: str

    def apply(self, state: State) -> None:
        state.part(Battle).turn = Turn(self.figure)


@dataclass(frozen=True, slots=True)
class Declared(Event):
    figure: str
    combination: Combination

    def apply(self, state: State) -> None:
        state.part(Battle).turn = Turn(self.figure, self.combination)


@dataclass(frozen=True, slots=True)
class SetOff(Notice):
    """Comes before the steps of a move."""

    figure: str
    pace: Pace
    destination: Square


@dataclass(frozen=True, slots=True)
class MoveSpent(Event):
    figure: str
    metres: float
    on_the_spot: bool = False

    def apply(self, state: State) -> None:
        turn = turn_of(state, state.figures[self.figure])
        travelled = turn.travelled + (0 if self.on_the_spot else self.metres)
        state.part(Battle).turn = replace(turn, spent=turn.spent + self.metres, travelled=travelled)


@dataclass(frozen=True, slots=True)
class TurnEnded(Event):
    """An aim or a spell is lost unless the turn went to it."""

    figure: str
    aiming: bool = False
    casting: bool = False

    def apply(self, state: State) -> None:
        battle = state.part(Battle)
        fighter, moved = battle.fighters[self.figure], turn_of(state, state.figures[self.figure]).travelled
        aiming, casting = fighter.aiming if self.aiming else None, fighter.casting if self.casting else None
        amend(battle.fighters, self.figure, acted=True, last_move=moved, aiming=aiming, casting=casting)
        battle.turn = battle.attempt = battle.exchange = None


@dataclass(frozen=True, slots=True)
class ActionPaid(FighterEvent):
    """The turn's action has gone to an earlier elaborate defence."""

    def changes(self, fighter: Fighter) -> dict[str, object]:
        return {"owes_action": False}


@dataclass(frozen=True, slots=True)
class TurnLost(FighterEvent):
    """To a non-lethal weapon."""

    turns_left: int

    def changes(self, fighter: Fighter) -> dict[str, object]:
        return {
            "stupor": fighter.stupor._replace(turns=self.turns_left) if fighter.stupor and self.turns_left else None
        }


@dataclass(frozen=True, slots=True)
class StoodUp(FighterEvent):
    def changes(self, fighter: Fighter) -> dict[str, object]:
        return {"prone": False}


@dataclass(frozen=True, slots=True)
class TookAim(FighterEvent):
    target: str
    rounds: int

    def changes(self, fighter: Fighter) -> dict[str, object]:
        return {"aiming": Aiming(self.target, self.rounds)}


@dataclass(frozen=True, slots=True)
class Reloaded(FighterEvent):
    arm: int

    def changes(self, fighter: Fighter) -> dict[str, object]:
        return with_arm(fighter, self.arm, fired=0, jammed=False)


@dataclass(frozen=True, slots=True)
class Drew(FighterEvent):
    arm: int | None

    def changes(self, fighter: Fighter) -> dict[str, object]:
        picked_up = {} if self.arm is None else with_arm(fighter, self.arm, dropped=None)
        return {"in_hand": self.arm, "drawing": True, **picked_up}


@dataclass(frozen=True, slots=True)
class Prepared(FighterEvent):
    spell: int
    rounds: int
    needed: int

    def changes(self, fighter: Fighter) -> dict[str, object]:
        return {"casting": Casting(self.spell, self.rounds)}


@dataclass(frozen=True, slots=True)
class SpellCast(Notice):
    """Comes before the test."""

    figure: str
    spell: int
    target: str


@dataclass(frozen=True, slots=True)
class Tended(FighterEvent):
    healer: str
    consequence: Consequence

    def changes(self, fighter: Fighter) -> dict[str, object]:
        return {"physical": replace(fighter.physical, tended=(*fighter.physical.tended, self.consequence))}


@dataclass(frozen=True, slots=True)
class BoxCleared(FighterEvent):
    box: int

    def changes(self, fighter: Fighter) -> dict[str, object]:
        ticked = tuple(place for place in fighter.physical.ticked if place != self.box)
        return {"physical": replace(fighter.physical, ticked=ticked)}
