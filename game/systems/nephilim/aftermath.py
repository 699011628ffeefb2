"""Results, applied at once or when a simultaneous group has acted (NE-13)."""

from dataclasses import replace

from game.core.events import Arrived, Left, Placed
from game.core.figures import Figure, Status
from game.core.geometry import Facing, Square
from game.core.paths import Walker, walks
from game.core.rounds import room_for
from game.core.setup import Look
from game.core.sight import in_contact
from game.core.state import State, filled_by
from game.core.table import Table
from game.systems.nephilim import result_events as events
from game.systems.nephilim import results
from game.systems.nephilim.battle import Battle, fighter_of
from game.systems.nephilim.corrosion import touch_with_orichalcum
from game.systems.nephilim.events import Tended
from game.systems.nephilim.fighter import Fate
from game.systems.nephilim.round_events import Deferred
from game.systems.nephilim.sheet import Ka, Kind, Sheet, Weapon
from game.systems.nephilim.tables import Element, WeaponKind
from game.systems.nephilim.wounds import die, dismiss_creatures, doom, let_go, suffer

_THROWN_BACK = 2
_CREATURE_ICONS = {
    Element.FIRE: "ifrit",
    Element.WATER: "mermaid",
    Element.AIR: "djinn",
    Element.EARTH: "rock-golem",
    Element.MOON: "spectre",
    Element.SUN: "spectre",
}


def befall(table: Table, result: results.Result) -> None:
    if table.state.part(Battle).stood:
        table.emit(Deferred(result))
    else:
        apply(table, result)


def leave(table: Table, figure: Figure) -> None:
    """Enemies who act at the same moment still have their chance to stop it."""
    if table.state.part(Battle).faced:
        table.emit(Deferred(results.Departure(figure.id, figure.id)))
    else:
        _depart(table, figure)


def apply(table: Table, result: results.Result) -> None:
    """Nothing but orichalcum reaches a fighter that no longer stands."""
    state = table.state
    figure, source = state.figures[result.figure], state.figures[result.source]
    if isinstance(result, results.OrichalcumTouch):
        if figure.standing or fighter_of(state, figure).fate is Fate.OUT_OF_THE_FIGHT:
            touch_with_orichalcum(table, source, result.arm, figure)
    elif figure.standing and isinstance(result, results.Care | results.FatalCare | results.Escape | results.Departure):
        _apply_deed(table, result, figure)
    elif figure.standing:
        _apply_to_the_standing(table, result, figure, source)


def landing(state: State, figure: Figure, thrower: Figure) -> Square:
    """Straight away from the thrower, up to the first obstacle."""
    step = Facing.towards(thrower.square, figure.square).step
    walker = Walker(figure.size, blocked=filled_by([it for it in state.standing() if it.id != figure.id]), slowed=False)
    square = figure.square
    for _ in range(_THROWN_BACK):
        if square.moved(*step) not in walks(state.ground, (square,), walker, 1).costs:
            break
        square = square.moved(*step)
    return square


def _apply_to_the_standing(table: Table, result: results.Result, figure: Figure, source: Figure) -> None:
    match result:
        case results.Harm():
            suffer(table, result)
        case results.Exposure():
            table.emit(events.Exposed(figure.id))
        case results.Unsettling():
            table.emit(events.Unsettled(figure.id))
        case results.Venom(poison=poison):
            table.emit(events.Poisoned(figure.id, poison))
        case results.Curse(penalty=penalty):
            table.emit(events.Cursed(figure.id, penalty))
        case results.Warding(ward=ward):
            table.emit(events.Warded(figure.id, ward))
        case results.Flight():
            doom(table, figure, Fate.WITHDRAWN)
        case results.Grip():
            _grip(table, figure, source)
        case results.Tumble():
            _tumble(table, figure, source)
        case results.Disarming():
            _disarm(table, figure)
        case results.Summoning(spell=spell):
            _summon(table, figure, spell)


def _apply_deed(table: Table, result: results.Result, figure: Figure) -> None:
    """Another of the group may already have tended the same consequence, or let go of its captive."""
    fighter = fighter_of(table.state, figure)
    match result:
        case results.Care(consequence=consequence) if consequence in fighter.physical.untended:
            table.emit(Tended(figure.id, result.source, consequence))
        case results.FatalCare():
            die(table, figure)
        case results.Escape() if fighter.held_by == result.source:
            table.emit(events.Released(figure.id, result.source, broke_free=True))
        case results.Departure() if not (fighter.held_by or fighter.stupor):
            _depart(table, figure)


def _depart(table: Table, figure: Figure) -> None:
    """Unless it has been thrown off the exit."""
    if not table.state.setup.exits.isdisjoint(figure.footprint.squares):
        dismiss_creatures(table, figure)
        table.emit(Left(figure.id))


def _grip(table: Table, figure: Figure, holder: Figure) -> None:
    state = table.state
    gripping = fighter_of(state, holder)
    able = holder.standing and not (gripping.held_by or gripping.stupor)
    if able and in_contact(state.ground, holder.footprint, figure.footprint):
        let_go(table, figure)
        table.emit(events.Held(figure.id, holder.id))


def _tumble(table: Table, figure: Figure, thrower: Figure) -> None:
    let_go(table, figure)
    if holder := fighter_of(table.state, figure).held_by:
        table.emit(events.Released(figure.id, holder))
    if (square := landing(table.state, figure, thrower)) != figure.square:
        table.emit(Placed(figure.id, square))
    table.emit(events.KnockedDown(figure.id))


def _disarm(table: Table, figure: Figure) -> None:
    if (arm := fighter_of(table.state, figure).in_hand) is not None:
        table.emit(events.Disarmed(figure.id, arm, figure.square))


def _summon(table: Table, caster: Figure, index: int) -> None:
    """With no room near the caster, nothing comes (NE-26)."""
    state = table.state
    spell = fighter_of(state, caster).sheet.spells[index]
    name = f"{caster.id} creature {index + 1}"
    while name in state.figures:
        name += "+"
    figure = Figure(name, caster.side, caster.square, facing=caster.facing, status=Status.WAITING)
    if (creature := spell.summons) and (square := room_for(state, figure)):
        ka = replace(Ka(), **{spell.element.value: creature.degree})
        weapon = Weapon(kind=WeaponKind.NATURAL, damage=creature.damage)
        sheet = Sheet(Kind.CREATURE, threat=creature.degree, ka=ka, weapon=weapon, armour=creature.armour)
        look = Look(creature.name or spell.name, icon=_CREATURE_ICONS[spell.element])
        table.emit(
            events.Summoned(caster.id, index, figure, look, replace(sheet, boxes=creature.boxes, consequences=()))
        )
        table.emit(Arrived(name, square))
