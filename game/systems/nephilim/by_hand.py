"""Nephilim's state, changed by hand."""

from collections.abc import Iterator
from dataclasses import replace

from game.core.figures import Figure
from game.core.sight import in_contact
from game.core.state import State, amend
from game.systems.by_hand import Checkbox, Checklist, Counter, Refereed, as_spent, copy_fields, put_back, take_in_hand
from game.systems.nephilim.battle import Battle, Group, Tier, Turn
from game.systems.nephilim.fighter import Fighter, Health, Track
from game.systems.nephilim.sheet import ScenarioKeys
from game.systems.nephilim.tables import Consequence
from game.view.message import msg, pmsg

_PER_ROUND = ("acted", "last_move", "defences", "composed", "drawing", "owes_action", "exposed")
_TRACKS = {
    Track.PHYSICAL: ("drop", "broken-heart", msg("Physical wounds")),
    Track.MAGICAL: ("magic-swirl", "brain", msg("Magical wounds")),
}
_LINES = {
    Consequence.MINOR: msg("Minor consequence"),
    Consequence.SERIOUS: msg("Serious consequence"),
    Consequence.GRAVE: msg("Grave consequence"),
}


class NephilimByHand(Refereed[Fighter, ScenarioKeys]):
    def refitted(self, fighter: Fighter, fresh: Fighter) -> Fighter:
        old, new = fighter.sheet, fresh.sheet
        armed = fighter if (old.weapon, old.spare_weapons) == (new.weapon, new.spare_weapons) else fresh
        gifted = fighter if old.ka == new.ka else fresh
        versed = fighter if old.spells == new.spells else fresh
        return replace(
            fighter,
            sheet=new,
            ka=gifted.ka,
            dominant=gifted.dominant,
            physical=_as_hurt(fighter.physical, fresh.physical),
            magical=_as_hurt(fighter.magical, fresh.magical),
            arms=armed.arms,
            in_hand=armed.in_hand,
            aiming=armed.aiming,
            sapience=as_spent(fighter.sapience, old.sapience, new.sapience),
            invoked=versed.invoked,
            casting=versed.casting,
        )

    def rules(self, state: State) -> ScenarioKeys:
        return ScenarioKeys(state.part(Battle).rules)

    def set_rules(self, state: State, rules: ScenarioKeys) -> None:
        state.part(Battle).rules = rules.options

    def tidy(self, state: State) -> None:
        battle, figures = state.part(Battle), state.figures
        if battle.turn and not figures[battle.turn.figure].standing:
            battle.turn = None
        battle.stood = {name: figures[name].square for name in battle.stood}
        battle.faced = {name: figures[name].facing for name in battle.faced}
        for name, fighter in battle.fighters.items():
            if fighter.held_by and not _touch(state, figures[name], figures[fighter.held_by]):
                amend(battle.fighters, name, held_by=None)
            if fighter.aiming and not figures[fighter.aiming.target].standing:
                amend(battle.fighters, name, aiming=None)

    def counters(self, state: State, figure: Figure) -> tuple[Counter, ...]:
        fighter = self.fighters(state)[figure.id]
        sapience = Counter("sapience", "open-book", pmsg("sheet", "Sapience"), fighter.sapience, fighter.sheet.sapience)
        return (sapience,) if sapience.most else ()

    def checklists(self, state: State, figure: Figure) -> tuple[Checklist, ...]:
        fighter = self.fighters(state)[figure.id]
        return tuple(
            Checklist(track.value, box_icon, label, boxes)
            for track, (box_icon, line_icon, label) in _TRACKS.items()
            if (boxes := tuple(_checkboxes(fighter.health(track), box_icon, line_icon)))
        )

    def toggle(self, state: State, figure: Figure, key: str, place: int) -> None:
        fighters = self.fighters(state)
        amend(fighters, figure.id, **{key: _toggled(fighters[figure.id].health(Track(key)), place)})

    def activate(self, state: State, attacker: Figure, defender: Figure) -> None:
        """It acts alone, so that what it does is not held back for the end of a simultaneous group."""
        battle = state.part(Battle)
        battle.order = (Group(Tier.INITIATIVE, (attacker.id,), battle.fighters[attacker.id].initiative),)
        battle.groups_opened, battle.turn = 1, Turn(attacker.id)
        battle.stood, battle.faced, battle.pending = {}, {}, ()
        amend(battle.fighters, attacker.id, acted=False, owes_action=False, drawing=False)
        take_in_hand(state, attacker.side)

    def stand_down(self, state: State, before: State, attacker: Figure) -> None:
        battle = state.part(Battle)
        copy_fields(battle, before.part(Battle), "order", "groups_opened", "stood", "faced", "pending", "turn")
        for name in self.fighters(before):
            put_back(battle.fighters, self.fighters(before), name, *_PER_ROUND)


def _checkboxes(health: Health, box_icon: str, line_icon: str) -> Iterator[Checkbox]:
    for place, value in enumerate(health.boxes):
        yield Checkbox(box_icon, msg("Box {value}", value=value), place in health.ticked)
    for line in health.lines:
        yield Checkbox(line_icon, _LINES[line], line in health.taken)


def _toggled(health: Health, place: int) -> Health:
    """The boxes are counted first, then the consequences."""
    if place < len(health.boxes):
        return replace(health, ticked=tuple(sorted({*health.ticked} ^ {place})))
    line = health.lines[place - len(health.boxes)]
    taken = tuple(it for it in health.lines if (it in health.taken) != (it is line))
    return replace(health, taken=taken, tended=tuple(it for it in health.tended if it is not line))


def _as_hurt(health: Health, fresh: Health) -> Health:
    return replace(
        fresh,
        ticked=tuple(place for place in health.ticked if place < len(fresh.boxes)),
        taken=tuple(line for line in health.taken if line in fresh.lines),
        tended=tuple(line for line in health.tended if line in fresh.lines),
    )


def _touch(state: State, one: Figure, other: Figure) -> bool:
    return one.standing and other.standing and in_contact(state.ground, one.footprint, other.footprint)
