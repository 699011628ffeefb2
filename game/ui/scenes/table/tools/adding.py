"""The tools that put figures and tokens on the board."""

from functools import partial

from game.core.geometry import Square
from game.match.free_table import casting, laying
from game.match.free_table.casting import Mould
from game.match.free_table.tabletop import Change, RefusedError, by_hand
from game.storage.free_table.moulds import moulds_for
from game.ui.scenes.table.desk import Desk
from game.ui.scenes.table.modes import Gesture, Mode, choice
from game.ui.scenes.table.recruiting import RecruitScene
from game.view.cast import portrait, side_named
from game.view.message import Tone, msg
from game.view.panels import Slot
from game.view.stage import Ghost, Ring

ADD = "add"


def recruit(desk: Desk) -> None:
    def chosen(mould: Mould, side: str) -> None:
        desk.recruiting_side = side
        desk.take(ADD, partial(_placing, desk, mould, side))

    moulds = list(moulds_for(desk.session.scenario).values())
    desk.app.push(RecruitScene(desk.app, desk.state, moulds, desk.recruiting_side, chosen))


def tokens(desk: Desk) -> Mode:
    choices = [
        choice(Slot(f"token:{key}", it.icon, it.name), partial(desk.enter, partial(_laying, desk, key)))
        for key, it in by_hand(desk.state).kit(desk.state).tokens.items()
    ]
    take = choice(Slot("take", "trash-can", msg("Take tokens away")), partial(desk.enter, partial(_taking, desk)))
    return Mode(msg("Which token?"), choices=(*choices, take))


def _placing(desk: Desk, mould: Mould, side: str, last: Square | None = None) -> Mode:
    """The pointer is still on the `last` square that was filled, where a refusal would read as a failure."""
    state = desk.state

    def place(change: Change, square: Square) -> None:
        desk.stay(partial(_placing, desk, mould, side, square))
        desk.apply(change)

    def aim(square: Square) -> Gesture | None:
        try:
            change = casting.add(state, mould, side, square)
        except RefusedError as error:
            return None if square == last else Gesture(None, error.reason, refused=True)
        added = (it for name, it in change.state.figures.items() if name not in state.figures)
        ghosts = tuple(Ghost(portrait(change.state, it.id), it.square, it.size) for it in added)
        return Gesture(partial(place, change, square), marks=ghosts)

    return Mode(msg("Choose a square for {who} ({side}).", who=mould.look.name, side=side_named(state, side)), aim)


def _laying(desk: Desk, token: str) -> Mode:
    def aim(square: Square) -> Gesture:
        return desk.gesture(partial(laying.put_token, desk.state, token, square), "", Ring(square, 1, Tone.ACCENT))

    return Mode(msg("Choose a square for: {name}.", name=by_hand(desk.state).kit(desk.state).tokens[token].name), aim)


def _taking(desk: Desk) -> Mode:
    def aim(square: Square) -> Gesture | None:
        chits, mark = laying.chits_at(desk.state, square), Ring(square, 1, Tone.DANGER)
        return desk.gesture(partial(laying.take_token, desk.state, chits[-1]), "", mark) if chits else None

    return Mode(msg("Choose the token to take away."), aim)
