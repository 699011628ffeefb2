"""The events of what befalls a fighter."""

from dataclasses import dataclass, replace

from game.core.figures import Figure
from game.core.geometry import Square
from game.core.setup import Look
from game.core.state import State, amend
from game.core.table import Event, Hurt
from game.systems.nephilim.battle import Battle
from game.systems.nephilim.events import FighterEvent, with_arm
from game.systems.nephilim.fighter import Fate, Fighter, Lasting, Poisoning, Stupefied, Track, strongest
from game.systems.nephilim.results import Harm
from game.systems.nephilim.sheet import Poison, Sheet, Stupor
from game.systems.nephilim.tables import Consequence, Element


@dataclass(frozen=True, slots=True)
class Harmed(Event):
    """Degrees to absorb. They wake a sleeper."""

    harm: Harm

    def apply(self, state: State) -> None:
        battle = state.part(Battle)
        battle.harm, stupor = self.harm, battle.fighters[self.harm.figure].stupor
        if stupor and stupor.effect is Stupor.SLEEP:
            amend(battle.fighters, self.harm.figure, stupor=None)

    @property
    def hurt(self) -> Hurt:
        return Hurt(self.harm.figure, self.harm.degrees, (self.harm.source,))


@dataclass(frozen=True, slots=True)
class Absorbed(FighterEvent):
    track: Track
    box: int | None
    """Its place in the track."""
    consequences: tuple[Consequence, ...]

    def changes(self, fighter: Fighter) -> dict[str, object]:
        health = fighter.health(self.track)
        ticked = health.ticked if self.box is None else (*health.ticked, self.box)
        return {self.track.value: replace(health, ticked=ticked, taken=health.taken + self.consequences)}


@dataclass(frozen=True, slots=True)
class Overcome(FighterEvent):
    """By a non-lethal weapon, in place of a consequence."""

    effect: Stupor
    turns: int

    def changes(self, fighter: Fighter) -> dict[str, object]:
        return {"stupor": Stupefied(self.effect, self.turns), "aiming": None, "casting": None}


@dataclass(frozen=True, slots=True)
class Doomed(FighterEvent):
    """If the fighter still stood, `Fell` comes next, whether or not the fate leaves a body."""

    fate: Fate

    def changes(self, fighter: Fighter) -> dict[str, object]:
        return {"fate": self.fate} | dict.fromkeys(("agony", "aiming", "casting", "held_by", "poisoning", "stupor"))


@dataclass(frozen=True, slots=True)
class Executed(FighterEvent):
    executioner: str
    agony: int

    def changes(self, fighter: Fighter) -> dict[str, object]:
        return {"agony": self.agony}


@dataclass(frozen=True, slots=True)
class Agonised(FighterEvent):
    rounds_left: int

    def changes(self, fighter: Fighter) -> dict[str, object]:
        return {"agony": self.rounds_left}


@dataclass(frozen=True, slots=True)
class Exposed(FighterEvent):
    def changes(self, fighter: Fighter) -> dict[str, object]:
        return {"exposed": True}


@dataclass(frozen=True, slots=True)
class Unsettled(FighterEvent):
    def changes(self, fighter: Fighter) -> dict[str, object]:
        return {"unsettled_next": True}


@dataclass(frozen=True, slots=True)
class Held(FighterEvent):
    holder: str

    def changes(self, fighter: Fighter) -> dict[str, object]:
        return {"held_by": self.holder, "aiming": None, "casting": None}


@dataclass(frozen=True, slots=True)
class Released(FighterEvent):
    holder: str
    broke_free: bool = False

    def changes(self, fighter: Fighter) -> dict[str, object]:
        return {"held_by": None}


@dataclass(frozen=True, slots=True)
class KnockedDown(FighterEvent):
    """Comes after the `Placed` that throws the figure back, if it had room."""

    def changes(self, fighter: Fighter) -> dict[str, object]:
        return {"prone": True, "aiming": None}


@dataclass(frozen=True, slots=True)
class Disarmed(FighterEvent):
    arm: int
    square: Square

    def changes(self, fighter: Fighter) -> dict[str, object]:
        return {"in_hand": None, "aiming": None} | with_arm(fighter, self.arm, dropped=self.square)


@dataclass(frozen=True, slots=True)
class OrichalcumWorn(FighterEvent):
    arm: int
    degree: int

    def changes(self, fighter: Fighter) -> dict[str, object]:
        return with_arm(fighter, self.arm, orichalcum=self.degree)


@dataclass(frozen=True, slots=True)
class KaDrained(FighterEvent):
    """At 0 the Nephilim is a Cruxim, and its highest element becomes the dominant one (NE-14)."""

    element: Element
    degree: int

    def changes(self, fighter: Fighter) -> dict[str, object]:
        ka = replace(fighter.ka, **{self.element.value: self.degree})
        return {"ka": ka} if self.degree else {"ka": ka, "dominant": strongest(ka), "cruxim": True}


@dataclass(frozen=True, slots=True)
class Poisoned(FighterEvent):
    poison: Poison

    def changes(self, fighter: Fighter) -> dict[str, object]:
        return {"poisoning": Poisoning(self.poison)}


@dataclass(frozen=True, slots=True)
class PoisonSpread(FighterEvent):
    """One more round of it has passed."""

    elapsed: int
    over: bool

    def changes(self, fighter: Fighter) -> dict[str, object]:
        poisoning = None if self.over else fighter.poisoning
        return {"poisoning": poisoning and poisoning._replace(elapsed=self.elapsed)}


@dataclass(frozen=True, slots=True)
class Cursed(FighterEvent):
    penalty: Lasting

    def changes(self, fighter: Fighter) -> dict[str, object]:
        return {"curse": self.penalty}


@dataclass(frozen=True, slots=True)
class Warded(FighterEvent):
    ward: Lasting

    def changes(self, fighter: Fighter) -> dict[str, object]:
        return {"ward": self.ward}


@dataclass(frozen=True, slots=True)
class Summoned(Event):
    """A new figure joins the game, still waiting. `Arrived` comes next, and it acts from the next round."""

    summoner: str
    spell: int
    creature: Figure
    look: Look
    sheet: Sheet

    def apply(self, state: State) -> None:
        fighters, name = state.part(Battle).fighters, self.creature.id
        state.setup = replace(state.setup, looks=state.setup.looks | {name: self.look})
        state.figures[name] = self.creature
        fighters[name] = replace(Fighter.fresh(self.sheet), summoner=self.summoner)
        amend(fighters, self.summoner, invoked=(*fighters[self.summoner].invoked, self.spell))
