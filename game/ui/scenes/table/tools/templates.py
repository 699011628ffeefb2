"""The tool that lays cones and blasts, and makes a blast deviate."""

from collections.abc import Iterator
from functools import partial

from game.core.geometry import Footprint, Square
from game.core.templates import BEARINGS, Template, centre_of
from game.match.free_table import laying, sights
from game.match.free_table.tabletop import by_hand
from game.ui.scenes.table.desk import Desk
from game.ui.scenes.table.modes import Choice, Gesture, Mode, Swivel, choice
from game.view.kit import Stencil
from game.view.message import Text, Tone, msg, nmsg, pmsg
from game.view.overlays import Shape
from game.view.panels import Slot
from game.view.stage import Ring

_ICONS = {Shape.CONE: "fire-breath", Shape.BLAST: "bright-explosion"}
_SIZES = {Shape.CONE: (2, 3, 4, 5, 6, 8, 10, 12), Shape.BLAST: (0.5, 1, 1.5, 2, 2.5, 3, 4, 5)}
_DEVIATIONS = range(1, 8)


def templates(desk: Desk) -> Mode:
    state = desk.state
    own = (_stencil(desk, f"stencil:{key}", it) for key, it in by_hand(state).kit(state).stencils.items())
    free = (
        choice(Slot(shape.name.lower(), _ICONS[shape], label), partial(desk.enter, partial(_sizes, desk, shape)))
        for shape, label in ((Shape.CONE, msg("Any cone")), (Shape.BLAST, msg("Any blast")))
    )
    trial = desk.offer(
        Slot("deviate", "compass", msg("Deviate the blast")), partial(laying.deviate, state, desk.seed, 1)
    )
    deviate = choice(trial.slot, partial(desk.enter, partial(_deviations, desk)))
    clear = desk.offer(Slot("clear", "trash-can", msg("Take templates away")), partial(laying.clear_templates, state))
    return Mode(msg("Which template?"), choices=(*own, *free, deviate, clear))


def _size(shape: Shape, squares: float) -> Text:
    size = round(squares) if squares == round(squares) else squares
    return msg("Length {size}", size=size) if shape is Shape.CONE else msg("Radius {size}", size=size)


def _stencil(desk: Desk, key: str, stencil: Stencil) -> Choice:
    size = _size(stencil.shape, stencil.size)
    slot = Slot(key, _ICONS[stencil.shape], stencil.name or size, size if stencil.name else "")
    return choice(slot, partial(desk.enter, partial(_placing, desk, stencil)))


def _sizes(desk: Desk, shape: Shape) -> Mode:
    choices = tuple(_stencil(desk, f"size:{size}", Stencil("", shape, size)) for size in _SIZES[shape])
    return Mode(msg("How many squares?"), choices=choices)


def _deviations(desk: Desk) -> Mode:
    def choices() -> Iterator[Choice]:
        rolled = Slot("deviation:rolled", "dice-six-faces-six", pmsg("a distance", "Roll a d6"))
        yield desk.offer(rolled, partial(laying.deviate, desk.state, desk.seed, None), leaving=True)
        for squares in _DEVIATIONS:
            slot = Slot(f"deviation:{squares}", "compass", nmsg("{n} square", "{n} squares", squares))
            yield desk.offer(slot, partial(laying.deviate, desk.state, desk.seed, squares), leaving=True)

    return Mode(msg("A d12 gives the direction. How far does the blast go?"), choices=tuple(choices()))


def _placing(desk: Desk, stencil: Stencil) -> Mode:
    def aim(square: Square) -> Gesture:
        if stencil.shape is Shape.BLAST:
            return _laying(desk, laying.template_of(stencil, Footprint(square), 0))
        base = sights.base_at(desk.state, square)
        return Gesture(partial(desk.enter, partial(_turning, desk, stencil, base)), marks=(Ring(*base, Tone.ACCENT),))

    is_a_cone = stencil.shape is Shape.CONE
    return Mode(msg("Choose where the cone starts from.") if is_a_cone else msg("Choose the centre of the blast."), aim)


def _turning(desk: Desk, stencil: Stencil, base: Footprint) -> Mode:
    swivel = Swivel(centre_of(base), BEARINGS.step, 0, lambda to: _laying(desk, laying.template_of(stencil, base, to)))
    return Mode(msg("Turn the cone with the pointer or the arrows."), swivel=swivel)


def _laying(desk: Desk, template: Template) -> Gesture:
    def lay() -> None:
        desk.unwind()
        desk.apply(laying.lay(desk.state, template))

    return Gesture(
        lay, laying.coverage(desk.state, template), laying.template_marks(desk.state, template), weighty=True
    )
