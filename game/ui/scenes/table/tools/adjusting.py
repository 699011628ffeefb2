"""The tool that changes one figure: its counters, its sheet, its name, its side, and whether it is there at all."""

from collections.abc import Iterator
from functools import partial

from game.core.figures import Figure
from game.core.geometry import Square
from game.match.carrying import member_of
from game.match.free_table import casting, handling, sights
from game.match.free_table.room import company, figure_at
from game.match.free_table.tabletop import by_hand
from game.ui.forms import Draft, FormScene
from game.ui.scenes.table.desk import Desk
from game.ui.scenes.table.modes import Choice, Gesture, Mode, choice
from game.ui.scenes.typing import TypingScene
from game.view.cast import named, ring
from game.view.message import Joined, Tone, Toned, msg, pmsg
from game.view.panels import FigureCard, Slot

_SIGNS = {-1: "−1", 1: "+1"}


def adjusting(desk: Desk) -> Mode:
    def aim(square: Square) -> Gesture | None:
        figure = figure_at(desk.state, square)
        return Gesture(partial(adjust, desk, figure.id), marks=(ring(figure, Tone.ACCENT),)) if figure else None

    return Mode(msg("Choose a figure, to change its counters or its sheet, or to remove it."), aim)


def adjust(desk: Desk, name: str) -> None:
    desk.enter(partial(_figure, desk, name))


def _figure(desk: Desk, name: str) -> Mode:
    state, figure = desk.state, desk.state.figures[name]

    def aim(square: Square) -> Gesture:
        other = figure_at(state, square)
        return Gesture(partial(desk.stay, partial(_figure, desk, other.id)) if other else desk.leave)

    choices = (*_counters(desk, figure), *_checklists(desk, figure), *_changes(desk, figure))
    question = msg("What changes for {who}?", who=named(state, name))
    return Mode(question, aim, choices=choices, marks=(ring(figure, Tone.ACCENT),), figure=name)


def _counters(desk: Desk, figure: Figure) -> Iterator[Choice]:
    for counter in by_hand(desk.state).counters(desk.state, figure):
        for step, sign in _SIGNS.items():
            label, hint = Joined((counter.label, sign), "\u00a0"), f"{counter.value} / {counter.most}"
            slot = Slot(f"counter:{counter.key}:{step:+}", counter.icon, label, hint)
            yield desk.offer(slot, partial(handling.count, desk.state, figure, counter, step))


def _checklists(desk: Desk, figure: Figure) -> Iterator[Choice]:
    for index, checklist in enumerate(by_hand(desk.state).checklists(desk.state, figure)):
        hint = f"{sum(box.ticked for box in checklist.boxes)} / {len(checklist.boxes)}"
        slot = Slot(f"checklist:{checklist.key}", checklist.icon, checklist.label, hint)
        yield choice(slot, partial(desk.enter, partial(_ticking, desk, figure.id, index)))


def _ticking(desk: Desk, name: str, index: int) -> Mode:
    state, figure = desk.state, desk.state.figures[name]
    checklist, choices = by_hand(state).checklists(state, figure)[index], []
    for place, box in enumerate(checklist.boxes):
        icon, hint = ("check-mark", Toned(pmsg("a box", "Ticked"), Tone.ACCENT)) if box.ticked else (box.icon, "")
        toggle = partial(handling.toggle, state, figure, checklist, place)
        choices.append(desk.offer(Slot(f"box:{place}", icon, box.label, hint), toggle))
    question = msg("{what}: tick a box, or clear one.", what=checklist.label)
    return Mode(question, choices=tuple(choices), marks=(ring(figure, Tone.ACCENT),), figure=name)


def _changes(desk: Desk, figure: Figure) -> Iterator[Choice]:
    state, sides = desk.state, list(desk.state.setup.sides)
    other = sides[(sides.index(figure.side) + 1) % len(sides)]
    yield choice(Slot("sheet", "scroll-unfurled", msg("Edit the sheet")), partial(_edit_sheet, desk, figure))
    yield choice(Slot("rename", "quill-ink", msg("Rename")), partial(_rename, desk, figure))
    side = Slot("side", "flying-flag", msg("Change sides"), state.setup.sides[other].name)
    yield desk.offer(side, partial(casting.change_side, state, figure, other))
    restore = Slot("restore", "health-normal", pmsg("a figure", "Restore"), msg("Standing, and unhurt."))
    yield desk.offer(restore, partial(handling.restore, state, figure))
    remove = Slot("remove", "trash-can", pmsg("a figure", "Remove"))
    yield desk.offer(remove, partial(casting.remove, state, figure), leaving=True)
    if len(company(state, figure)) > 1:
        everyone = Slot("remove_group", "trash-can", msg("Remove the group"))
        yield desk.offer(everyone, partial(casting.remove_group, state, figure), leaving=True)


def _edit_sheet(desk: Desk, figure: Figure) -> None:
    state, member = desk.state, member_of(desk.state, figure.id)

    def card(sheet: object) -> FigureCard:
        return sights.card(casting.rewrite(state, figure, sheet).state, figure)

    def done(sheet: object) -> None:
        if sheet != member.sheet:
            desk.apply(casting.rewrite(state, figure, sheet))

    dice = tuple(by_hand(state).kit(state).dice)
    draft = Draft(member.sheet, lambda sheet: casting.flaws_of(state, sheet, figure.side), dice)
    desk.app.push(FormScene(desk.app, member.look.name, draft, done, card))


def _rename(desk: Desk, figure: Figure) -> None:
    name = desk.app.translate(desk.state.setup.looks[figure.id].name)
    desk.app.push(
        TypingScene(desk.app, msg("Rename"), name, lambda new: desk.apply(casting.rename(desk.state, figure, new)))
    )
