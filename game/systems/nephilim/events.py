"""The events of a round and of a turn. Those of attacks and of what they leave are in the two files beside this."""

from dataclasses import dataclass, replace

from game.core.geometry import Square
from game.core.state import State, amend
from game.core.table import Event, Notice
from game.systems.nephilim.battle import Battle, Group, Turn, turn_of
from game.systems.nephilim.fighter import Aiming, Casting, Fighter, Lasting
from game.systems.nephilim.options import Combination, Pace
from game.systems.nephilim.results import Result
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
class Ambushed(Event):
    side: str
    unaware: tuple[str, ...]

    def apply(self, state: State) -> None:
        battle = state.part(Battle)
        battle.ambushers = self.side
        for name in self.unaware:
            amend(battle.fighters, name, unaware=True)


@dataclass(frozen=True, slots=True)
class Seized(Event):
    """A Nephilim spends a point of Sapience, or an initiate gives up a degree of Sun."""

    figure: str
    sun: bool

    def apply(self, state: State) -> None:
        battle = state.part(Battle)
        fighter = battle.fighters[self.figure]
        battle.priority += (self.figure,)
        if self.sun:
            amend(battle.fighters, self.figure, ka=replace(fighter.ka, sun=fighter.ka.sun - 1), sacrificed=True)
        else:
            amend(battle.fighters, self.figure, sapience=fighter.sapience - 1)


@dataclass(frozen=True, slots=True)
class InitiativeRolled(Notice):
    bonuses: tuple[tuple[str, int], ...]
    """Each fighter of one side, with its d6, in the order of the dice."""


@dataclass(frozen=True, slots=True)
class Ordered(Event):
    groups: tuple[Group, ...]

    def apply(self, state: State) -> None:
        state.part(Battle).order = self.groups


@dataclass(frozen=True, slots=True)
class GroupOpened(Event):
    """Its members may defend again (NE-7)."""

    group: Group
    standing: tuple[str, ...]

    def apply(self, state: State) -> None:
        battle = state.part(Battle)
        battle.groups_opened += 1
        battle.stood = {name: state.figures[name].square for name in self.standing} if len(self.standing) > 1 else {}
        members = [state.figures[name] for name in self.standing]
        battle.faced = {it.id: it.facing for it in members} if len({it.side for it in members}) > 1 else {}
        for name in self.standing:
            amend(battle.fighters, name, exposed=False, unaware=False)


@dataclass(frozen=True, slots=True)
class Deferred(Event):
    result: Result
    to_next_round: bool = False

    def apply(self, state: State) -> None:
        battle = state.part(Battle)
        if self.to_next_round:
            battle.next_round += (self.result,)
        else:
            battle.pending += (self.result,)


@dataclass(frozen=True, slots=True)
class Settling(Event):
    """The results that were deferred follow: those of a group, or else the last round's spells."""

    results: tuple[Result, ...]
    spells: bool = False

    def apply(self, state: State) -> None:
        battle = state.part(Battle)
        battle.stood, battle.faced, battle.pending = {}, {}, ()
        if self.spells:
            battle.next_round = ()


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


@dataclass(frozen=True, slots=True)
class RoundClosed(Event):
    """Whatever lasts a round, or counts rounds, moves on."""

    def apply(self, state: State) -> None:
        battle = state.part(Battle)
        battle.priority, battle.order, battle.groups_opened = (), None, 0
        for name, fighter in battle.fighters.items():
            battle.fighters[name] = replace(
                fighter,
                acted=False,
                defences=0,
                composed=False,
                drawing=False,
                unsettled=fighter.unsettled_next,
                unsettled_next=False,
                curse=_worn(fighter.curse),
                ward=_worn(fighter.ward),
            )


def _worn(effect: Lasting | None) -> Lasting | None:
    return Lasting(effect.amount, effect.rounds - 1) if effect and effect.rounds else None
