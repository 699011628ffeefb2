"""The board before the first round."""

from collections.abc import Iterator
from dataclasses import replace

from game.core.figures import Status
from game.core.setup import Phase
from game.core.state import State, amend
from game.match.deployment.placing import side_to_place
from game.match.deployment.plan import Deployment, secret_keeper
from game.match.deployment.posting import holders
from game.stealth import presenter as stealth
from game.stealth.heist import Heist
from game.systems.registry import SYSTEMS
from game.view.cast import piece
from game.view.message import Tone, msg, pmsg
from game.view.panels import Track
from game.view.stage import Area, AreaStyle, Mark, Ring, Route, Stage, Tag


def stage(state: State) -> Stage:
    if state.phase is Phase.POSTS:
        return _whole_camp(state)
    if heist := state.find_part(Heist):
        return _approach(state) if heist.fog else stealth.PRESENTER.stage(state)
    board = SYSTEMS[state.setup.system].presenter.stage(state)
    zones = tuple(Area(zone, AreaStyle.PLAN) for zone in state.part(Deployment).zones.values())
    return replace(board, marks=zones + board.marks)


def track(state: State) -> Track:
    return Track(state.round, (), secret_keeper(state) or side_to_place(state))


def _whole_camp(state: State) -> Stage:
    """For the guards' player alone: no fog, every gaze, and every post."""
    clear = state.copy()
    clear.part(Heist).fog = False
    board = stealth.PRESENTER.stage(clear)
    marks = (mark for mark in board.marks if not isinstance(mark, Route))
    return replace(board, marks=(*marks, *_posts(state)))


def _posts(state: State) -> Iterator[Mark]:
    held = holders(state)
    for post in state.part(Deployment).posts:
        is_patrol = len(post.route) > 1
        if is_patrol:
            yield Route((*post.route, post.square), Tone.FOE if post in held else Tone.PLAIN, intended=True)
        if post not in held:
            yield Ring(post.square, 1, Tone.PLAIN)
            label = pmsg("vacant", "Patrol") if is_patrol else pmsg("vacant", "Post")
            yield Tag(
                post.square,
                label,
                Tone.PLAIN,
                "boot-prints" if is_patrol else "eye-target",
                detail=msg("a free place for a guard"),
            )


def _approach(state: State) -> Stage:
    """The intruders see their zone and no farther, or trying places and taking them back would scout the map."""
    empty = state.copy()
    heist = empty.part(Heist)
    heist.explored = state.part(Deployment).zones[heist.side]
    for figure in state.figures:
        amend(empty.figures, figure, status=Status.WAITING)
    board = stealth.PRESENTER.stage(empty)
    pieces = tuple(piece(state, figure) for figure in state.standing(heist.side))
    return replace(board, pieces=pieces, fog=board.fog and replace(board.fog, in_sight=board.fog.explored))
