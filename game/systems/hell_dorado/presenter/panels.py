"""The board and the track of a Hell Dorado combat."""

from game.core.figures import Figure
from game.core.state import State
from game.systems.hell_dorado.battle import Battle, fighter_of
from game.systems.hell_dorado.combat import side_to_play
from game.systems.hell_dorado.engagement import engagements, supporters
from game.systems.hell_dorado.presenter.cards import status_badges
from game.systems.hell_dorado.presenter.wording import COMMAND_ICON, command_points
from game.view.cast import on_board, piece_with_life, portrait, tone_of, turn_ring
from game.view.message import Text, msg
from game.view.overlays import Link
from game.view.panels import Purse, Track, Turn
from game.view.scenery import landmarks, props
from game.view.stage import Piece, Stage

_ACTED_ICON = "hourglass"


def stage(state: State) -> Stage:
    activation = state.part(Battle).activation
    marks = (*landmarks(state), *(_link(state, *pair) for pair in engagements(state)))
    marks += turn_ring(state, activation.figure if activation else None)
    return Stage(tuple(_piece(state, figure) for figure in on_board(state)), props(state), marks)


def track(state: State) -> Track:
    """Side by side, and each fighter in a fixed place, since the players choose who acts."""
    battle, sides = state.part(Battle), [side for side in state.setup.sides if state.standing(side)]
    active = battle.activation.figure if battle.activation else None

    def turn(name: str) -> Turn:
        look, acted = state.setup.looks[name], battle.fighters[name].acted
        return Turn(name, portrait(state, name), look.name, None, name == active, acted)

    turns = tuple(turn(figure.id) for side in sides for figure in state.standing(side))
    acting = state.figures[active].side if active else side_to_play(state) if battle.to_play else None
    return Track(state.round, turns, acting, tuple(_purse(state, side) for side in sides))


def _purse(state: State, side: str) -> Purse:
    battle = state.part(Battle)
    points, dominates = battle.command.get(side, 0), battle.dominant == side
    detail: list[Text] = [
        msg("{points} left for orders. The pool is refilled every round.", points=command_points(points))
    ]
    detail += [msg("Domination: this side chooses who starts. It goes to whoever kills more in a round.")] * dominates
    return Purse(COMMAND_ICON, points, tone_of(state, side), state.setup.sides[side].name, tuple(detail), dominates)


def _piece(state: State, figure: Figure) -> Piece:
    fighter = fighter_of(state, figure)
    badges = (*(badge.icon for badge in status_badges(fighter)), *(_ACTED_ICON,) * fighter.acted)
    return piece_with_life(state, figure, fighter.life, fighter.sheet.life, badges)


def _link(state: State, one: Figure, other: Figure) -> Link:
    """It counts the support of whichever has some, in its colour. If both have, that of the side to play."""
    pairs = [(one, other), (other, one)]
    for attacker, defender in pairs[::-1] if other.side == side_to_play(state) else pairs:
        if support := len(supporters(state, attacker, defender)):
            return Link(one.footprint, other.footprint, tone_of(state, attacker.side), support)
    return Link(one.footprint, other.footprint)
