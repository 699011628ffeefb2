"""The board, the track and the countdowns of a Nephilim combat."""

from collections.abc import Iterator
from dataclasses import replace

from game.core.engagement import engaged_with
from game.core.figures import Figure
from game.core.state import State
from game.systems.nephilim.battle import Battle, Tier, fighter_of
from game.systems.nephilim.fighter import Health
from game.systems.nephilim.order import order_of
from game.systems.nephilim.presenter.states import badges
from game.systems.nephilim.presenter.wording import SPELL_ICON, weapon_name
from game.view.cast import line, on_board, piece, portrait, turn_ring
from game.view.goals import reinforcements
from game.view.message import Text, Tone, msg
from game.view.overlays import Link
from game.view.panels import Countdown, Track, Turn
from game.view.scenery import landmarks, props
from game.view.stage import Mark, Piece, Stage, Tag

TIERS: dict[Tier, Text] = {
    Tier.SAPIENCE: msg("Acts first, for Sapience"),
    Tier.SUN: msg("Acts first, for Sun"),
    Tier.SPELL: msg("Acts early: spell ready"),
    Tier.AIMED: msg("Acts early: firearm aimed"),
}
_MOST_BADGES = 3


def stage(state: State) -> Stage:
    turn = state.part(Battle).turn
    marks = (*landmarks(state), *(mark for figure in state.standing() for mark in _marks(state, figure)))
    marks += turn_ring(state, turn.figure if turn else None)
    fates = ((figure, fighter_of(state, figure).fate) for figure in on_board(state))
    present = (figure for figure, fate in fates if figure.standing or fate is None or fate.leaves_a_body)
    return Stage(tuple(_piece(state, figure) for figure in present), props(state), marks)


def track(state: State) -> Track:
    """Until the round's order is settled, the one that it would take if nobody paid to act first."""
    battle = state.part(Battle)
    active = battle.turn.figure if battle.turn else None
    turns = tuple(
        Turn(
            name,
            portrait(state, name),
            state.setup.looks[name].name,
            group.initiative or None,
            name == active,
            battle.fighters[name].acted,
        )
        for group in battle.order or order_of(state)
        for name in group.figures
        if state.figures[name].standing
    )
    return Track(state.round, turns, state.figures[active].side if active else None, counts=msg("Initiative"))


def countdowns(state: State) -> tuple[Countdown, ...]:
    battle, notices = state.part(Battle), list[Countdown]()
    if battle.turn and battle.group and battle.group.tier in TIERS:
        detail = msg("The order is Sapience, Sun, ready spells, aimed firearms, then initiative.")
        notices.append(Countdown("stopwatch", TIERS[battle.group.tier], Tone.ACCENT, detail))
    if battle.stood:
        detail = msg("These fighters act at the same moment: their blows all take effect once the last has acted.")
        notices.append(Countdown("meeple-group", msg("Simultaneous actions"), Tone.WARNING, detail))
    return (*notices, *reinforcements(state))


def _piece(state: State, figure: Figure) -> Piece:
    """Its life is what it can still absorb, on the track that is worse off."""
    fighter, plain = fighter_of(state, figure), piece(state, figure)
    icons = tuple(dict.fromkeys(badge.icon for badge in badges(state, fighter)))[:_MOST_BADGES]
    if figure.fallen:
        return replace(plain, badges=icons[:1] if fighter.agony else ())
    life = min(_room(fighter.physical), _room(fighter.magical)), _room(replace(fighter.physical, ticked=(), taken=()))
    return replace(plain, facing=figure.facing, life=life if life[1] else None, badges=plain.badges + icons)


def _room(health: Health) -> int:
    return sum(health.free_boxes.values()) + sum(it.degrees for it in health.free_lines)


def _marks(state: State, figure: Figure) -> Iterator[Mark]:
    fighter = fighter_of(state, figure)
    for enemy in engaged_with(state, figure):
        if figure.id < enemy.id:
            holds = fighter.held_by == enemy.id or fighter_of(state, enemy).held_by == figure.id
            yield Link(figure.footprint, enemy.footprint, Tone.DANGER if holds else Tone.WARNING)
    if fighter.aiming and (target := state.figures[fighter.aiming.target]).standing:
        yield line(figure, target, Tone.WARNING)
    # Once the spell is ready its badge is enough, and a tag would hide the neighbour.
    if (casting := fighter.casting) and fighter.ready_spell is None:
        needed = fighter.sheet.spells[casting.spell].rounds_to_prepare
        yield Tag(
            figure.square,
            f"{casting.rounds}/{needed}",
            Tone.ACCENT,
            SPELL_ICON,
            size=figure.size,
            detail=msg("rounds spent preparing the spell, out of those needed"),
        )
    yield from (
        Tag(
            arm.dropped,
            weapon_name(arm.weapon),
            Tone.MUTED,
            "drop-weapon",
            detail=msg("a dropped weapon, which its owner can pick up"),
        )
        for arm in fighter.arms
        if arm.dropped
    )
