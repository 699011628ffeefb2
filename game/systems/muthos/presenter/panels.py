"""The board and the track of a Muthos combat."""

from game.core.figures import Figure
from game.core.state import State
from game.systems.muthos.battle import Battle, fighter_of, group_of, groups, members
from game.systems.muthos.combat import bag
from game.systems.muthos.engagement import engagement
from game.systems.muthos.presenter import sights
from game.systems.muthos.presenter.wording import BAG_ICON, SUPPORT_ICON, group_billed, lead
from game.view.cast import on_board, piece_with_life, tone_of
from game.view.message import msg, nmsg
from game.view.panels import Purse, Track, Turn
from game.view.scenery import landmarks, props
from game.view.stage import Piece, Stage

_ACTED_ICON = "hourglass"


def stage(state: State) -> Stage:
    activation, supporters = state.part(Battle).activation, engagement(state).supporters
    marks = (*landmarks(state), *sights.engagement_layer(state))
    if activation:
        marks += sights.rings(state, activation.group)
    pieces = tuple(_piece(state, figure, supports=figure.id in supporters) for figure in on_board(state))
    return Stage(pieces, props(state), marks)


def track(state: State) -> Track:
    """A portrait for each group, in a fixed place, and each side's tokens in the bag."""
    battle, sides = state.part(Battle), [side for side in state.setup.sides if state.standing(side)]
    active = battle.activation.group if battle.activation else None

    def turn(group: str) -> Turn:
        count = len(members(state, group)) if state.setup.looks[group].group else None
        return Turn(lead(state, group).id, *group_billed(state, group), count, group == active, group in battle.acted)

    turns = tuple(turn(group) for side in sides for group in groups(state, side))
    return Track(state.round, turns, battle.token, tuple(_purse(state, it) for it in sides), msg("Figures standing:"))


def _purse(state: State, side: str) -> Purse:
    tokens = bag(state).count(side)
    detail = (
        nmsg("{n} token left in the bag.", "{n} tokens left in the bag.", tokens),
        msg("Each token drawn activates one group of its side. The round ends when the bag is empty."),
    )
    return Purse(BAG_ICON, tokens, tone_of(state, side), state.setup.sides[side].name, detail)


def _piece(state: State, figure: Figure, *, supports: bool) -> Piece:
    fighter = fighter_of(state, figure)
    badges = (SUPPORT_ICON,) * supports + (_ACTED_ICON,) * (group_of(figure) in state.part(Battle).acted)
    return piece_with_life(state, figure, fighter.life, fighter.sheet.resistance, badges)
