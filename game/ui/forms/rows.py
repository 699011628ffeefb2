"""One row of a form: its label, the control that suits its type, and a button that removes or recasts it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from types import NoneType
from typing import Any, Protocol

from annotated_types import Ge

from game.core.words import Words
from game.storage.scenario.artwork import ICON, bundled_icons
from game.storage.yaml.kinds import Form
from game.storage.yaml.scalars import spelt
from game.storage.yaml.values import Held, Route, blank, bounds, fixed_words
from game.ui.forms.draft import Draft
from game.ui.forms.stepper import Stepper, chevron
from game.ui.forms.wording import label_of, summary
from game.ui.icons import gilded
from game.ui.input import Pixel
from game.ui.scenes.parts.page import placed
from game.ui.theme import IVORY, TONES, Typeface
from game.ui.widgets import Box, Button, Sheet, Style, TextField, Tip, Toggle, Widget
from game.ui.widgets.style import LEFT, RIGHT
from game.view.message import Text, Tone, msg, pmsg

_CONTROL_WIDTH, _SIDE_WIDTH, _GAP = 340, 40, 8
_FRACTION = 0.5


class Editor(Protocol):
    """What a row asks of its screen."""

    style: Style
    draft: Draft[Any]

    def put(self, route: Route, value: object) -> None: ...

    def enter(self, route: Route) -> None: ...

    def ask(self, title: Text, text: str, on_done: Callable[[str], object]) -> None: ...

    def focus(self, key: str) -> None: ...


def key_of(route: Route) -> str:
    return "field:" + ".".join(map(str, route))


class Opener(Button):
    """Sums up a list or a record, and leads into it."""

    def paint_face(self, sheet: Sheet) -> None:
        style, box = self.style, sheet.box
        sheet.put(style.label(self.label, Typeface.TEXT, 17, self.ink, box.width - 46), (12, box.centery), LEFT)
        sheet.put(chevron(style.px(14), 1, self.ink), (box.right - 12, box.centery), RIGHT)


@dataclass(frozen=True)
class Row:
    editor: Editor
    route: Route

    def widgets(self, box: Box) -> Iterator[Widget]:
        style, held = self.editor.style, self._held
        side = box.move_to(width=_SIDE_WIDTH, right=box.right)
        control = box.move_to(width=_CONTROL_WIDTH, right=side.left - _GAP)
        ink = TONES[Tone.FOE] if self.editor.draft.is_flawed(self.route) else IVORY
        words = style.label(self._label, Typeface.TEXT, 19, ink, control.left - box.left - 40)
        yield placed(style, words, box.move(8, 0).midleft, LEFT)
        if self._is_an_icon and held.value in bundled_icons():
            yield placed(style, gilded(held.value, style.px(28)), control.move(-_GAP, 0).midleft, RIGHT)
        yield self._control(control)
        yield from self._side_buttons(side, control)

    @property
    def _held(self) -> Held:
        return self.editor.draft.at(self.route)

    @property
    def _owner(self) -> Held:
        return self.editor.draft.at(self.route[:-1])

    @property
    def _label(self) -> Text:
        return label_of(self._owner, self.route[-1])

    @property
    def _is_an_icon(self) -> bool:
        return ICON in self._held.kind.marks

    def _put(self, value: object) -> None:
        self.editor.put(self.route, value)

    def _control(self, box: Box) -> Widget:
        editor, style, held, key = self.editor, self.editor.style, self._held, key_of(self.route)
        value = held.value
        if isinstance(value, bool):
            return Toggle(style, box, summary(held), value, self._put, key=key)
        if isinstance(value, int | float):
            return self._number(box, value)
        if choices := self._choices():
            return self._chooser(box, choices)
        if isinstance(value, str | Words):
            text = style.translate(value)
            return TextField(style, box, text, partial(editor.ask, self._label, text, self._reword), key=key)
        return Opener(
            style, box, summary(held), self._recast if value is None else partial(editor.enter, self.route), key=key
        )

    def _choices(self) -> Sequence[object]:
        held = self._held
        if self._is_an_icon:
            return bundled_icons()
        return self.editor.draft.words_for(self.route) if held.kind.bare is str else fixed_words(held.kind)

    def _chooser(self, box: Box, choices: Sequence[object]) -> Stepper:
        held = self._held
        place = choices.index(held.value) if held.value in choices else -1

        def step(by: int) -> None:
            self._put(choices[(place + by) % len(choices)])

        return Stepper(self.editor.style, box, summary(held), step, self._pressing(partial(step, 1)), key=self._key)

    def _number(self, box: Box, value: float) -> Stepper:
        kind = self._held.kind
        allowed, pace = bounds(kind), _FRACTION if kind.bare is float else 1
        least = next(
            (mark.ge for mark in kind.marks if isinstance(mark, Ge) and isinstance(mark.ge, float)), allowed[0]
        )
        steps = tuple(step for step in (-1, 1) if least <= value + step * pace <= allowed[-1])

        def typed(text: str) -> None:
            with suppress(ValueError):
                self._put(max(least, min(allowed[-1], kind.bare(text.replace(",", ".")))))

        return Stepper(
            self.editor.style,
            box,
            summary(self._held),
            lambda step: self._put(value + step * pace),
            self._pressing(partial(self.editor.ask, self._label, spelt(value), typed)),
            steps=steps,
            typeface=Typeface.NUMBER,
            key=self._key,
        )

    @property
    def _key(self) -> str:
        return key_of(self.route)

    def _pressing(self, act: Callable[[], object]) -> Callable[[Pixel | None], object]:
        """A stepper keeps left and right for itself, so confirming is the way to the buttons beside it."""
        beside = f"{self._key}:recast" if self._can_be_recast else f"{self._key}:remove" if self._can_go else None
        return lambda pixel: self.editor.focus(beside) if beside and pixel is None else act()

    def _reword(self, text: str) -> None:
        """Of a text in several languages, only the one on show changes."""
        value, language = self._held.value, self.editor.style.translate.language
        if isinstance(value, str):
            self._put(text)
        elif len(value.versions) > 1:
            self._put(Words(tuple({**dict(value.versions), language: text}.items())))
        else:
            self._put(Words.of(text))

    @property
    def _can_be_recast(self) -> bool:
        return self._held.declared.form is Form.UNION and self._held.value is not None

    @property
    def _can_go(self) -> bool:
        owner = self._owner
        return owner.kind.form is not Form.RECORD and len(owner.parts) > bounds(owner.kind).start

    def _side_buttons(self, side: Box, control: Box) -> Iterator[Widget]:
        style, remove = self.editor.style, Tip(pmsg("sheet", "Remove"))
        if self._can_be_recast:
            empties = self._next_member.bare is NoneType
            icon, tip = ("cancel", remove) if empties else ("cycle", Tip(msg("Write it another way")))
            yield Button(style, side, "", self._recast, icon=icon, key=f"{self._key}:recast", tip=tip)
            side = side.move_to(right=control.left - _GAP)
        if self._can_go:
            yield Button(style, side, "", self._remove, icon="cancel", key=f"{self._key}:remove", tip=remove)

    @property
    def _next_member(self) -> Any:
        members = self._held.declared.parts
        return members[(members.index(self._held.kind) + 1) % len(members)]

    def _recast(self) -> None:
        self._put(blank(self._next_member))
        self.editor.focus(self._key)

    def _remove(self) -> None:
        self.editor.put(self.route[:-1], self._owner.without(self.route[-1]))
