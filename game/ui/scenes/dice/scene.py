"""Which sides roll real dice, and the faces given so far, each of which can be corrected."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from game.core.tape import Faces
from game.match.calls import call_for
from game.match.hindsight import rolled_by_hand
from game.match.history import Tossed
from game.ui.app import App
from game.ui.scenes.dialogues import Answer
from game.ui.scenes.dice.faces import flat_face
from game.ui.scenes.dice.pad import PadScene
from game.ui.scenes.navigator import Navigator
from game.ui.scenes.parts.page import Page, band, caption, columns, placed, rows
from game.ui.session import Session
from game.ui.theme import NIGHT, TONES, Typeface
from game.ui.widgets import Box, Button, ButtonKind, Frame, Heading, Paragraph, Toggle, Widget
from game.ui.widgets.shapes import rounded
from game.ui.widgets.style import LEFT
from game.view.cast import side_named
from game.view.cues import Log
from game.view.keypad import Call
from game.view.message import Tone, Toned, msg

_A_PAGE = 5
_MOST_FACES = 20


class DiceScene(Page):
    overlay = True

    def __init__(self, app: App, navigator: Navigator, session: Session) -> None:
        super().__init__(app)
        self._navigator, self._match = navigator, session.match
        self._skipped = 0

    def compose(self) -> Iterator[Widget]:
        style, frame = self.style, self.centred(1160, 590)
        inner = frame.inflate(-64, -44)
        body = band(inner, 62, 424)
        rolls = list(islice(rolled_by_hand(self._match), self._skipped, self._skipped + _A_PAGE + 1))
        self.first_focus = "correct:0" if rolls else f"real:{next(iter(self._match.checkpoint.setup.sides))}"
        yield Frame(style, frame)
        yield Heading(style, band(inner, 0, 48), msg("Real dice"), 30)
        yield from self._sides(body.move_to(width=330))
        yield from self._rolls(body.move_to(width=730, right=inner.right), rolls[:_A_PAGE])
        yield from self._buttons(band(inner, inner.height - 48, 48), has_more=len(rolls) > _A_PAGE)

    def _sides(self, box: Box) -> Iterator[Widget]:
        style, state = self.style, self._match.checkpoint
        purpose = msg("The game says what to roll or draw for these sides, and you tell it what came up.")
        yield caption(style, band(box, 0, 28), msg("Who rolls them"), 18)
        yield Paragraph(style, band(box, 32, 70), purpose, 17, colour=TONES[Tone.MUTED])
        places = rows(band(box, 110, box.height - 110), len(state.setup.sides), tallest=46)
        for side, place in zip(state.setup.sides, places, strict=True):
            real, switch = side in self._match.cup.real, partial(self._switch, side)
            yield Toggle(style, place, side_named(state, side), real, switch, key=f"real:{side}")

    def _rolls(self, box: Box, rolls: list[tuple[int, Tossed]]) -> Iterator[Widget]:
        style = self.style
        advice = msg("Correcting costs no rewind. Play goes on from that roll, and later decisions are asked again.")
        yield caption(style, band(box, 0, 28), msg("The last faces given"), 18)
        yield Paragraph(style, band(box, 32, 44), advice if rolls else msg("None yet."), 17, colour=TONES[Tone.MUTED])
        places = rows(band(box, 80, box.height - 84), _A_PAGE, gap=6)
        for number, ((index, tossed), place) in enumerate(zip(rolls, places, strict=False)):
            call, button = call_for(tossed.toss), place.inflate(-20, -20).move_to(width=130, right=place.right - 10)
            yield placed(style, rounded(style.rect(place).size, style.px(5), NIGHT, (70, 58, 40)), place.center)
            yield from self._roll(place.inflate(-24, -8).move_to(width=place.width - 166), call, tossed.given.faces)
            amend = partial(self._amend, index, tossed, call)
            yield Button(style, button, msg("Correct it"), amend, key=f"correct:{number}")

    def _roll(self, box: Box, call: Call, faces: Faces) -> Iterator[Widget]:
        style, shown = self.style, box.move_to(width=box.width - 250, right=box.right)
        yield caption(style, band(box, 2, 26).move_to(width=240), call.title, 17)
        if not call.dice:
            name = next(key.name for key in call.keys[0] if key.face == faces[0])
            yield placed(style, style.label(name, Typeface.BOLD, 19, width=shown.width), shown.midleft, LEFT)
            return
        yield Paragraph(style, band(box, 28, 24).move_to(width=240), call.purpose, 16)
        size = 38 if len(faces) <= 7 else 26
        a_line, lines = int(shown.width // (size + 4)), 1 if len(faces) <= 11 else 2
        for die, (look, face) in enumerate(zip(call.dice[:_MOST_FACES], faces, strict=False)):
            at = shown.x + die % a_line * (size + 4), shown.centery + (die // a_line - (lines - 1) / 2) * (size + 2)
            yield placed(style, flat_face(look, face, style.px(size)), at, LEFT)

    def _buttons(self, box: Box, *, has_more: bool) -> Iterator[Widget]:
        style, (later, earlier, back) = self.style, columns(box, 3, 16, 240)
        if has_more or self._skipped:
            no_more = msg("There are no more.")
            onwards, backwards = partial(self._turn, -_A_PAGE), partial(self._turn, _A_PAGE)
            yield Button(style, later, msg("Later"), onwards, key="later", refusal=None if self._skipped else no_more)
            yield Button(
                style, earlier, msg("Earlier"), backwards, key="earlier", refusal=None if has_more else no_more
            )
        else:
            back = earlier
        yield Button(style, back, msg("Back"), self.back, kind=ButtonKind.PRIMARY, key="back")

    def _turn(self, rolls: int) -> None:
        self._skipped += rolls
        self.layout()

    def _switch(self, side: str, real: bool) -> None:
        others = self._match.cup.real - {side}
        self._match.use_real_dice(others | {side} if real else others)

    def _amend(self, index: int, tossed: Tossed, call: Call) -> None:
        cancel = Answer("cancel", msg("Back"), self.app.pop)
        self.app.push(PadScene(self.app, call, partial(self._correct, index, tossed), [cancel], tossed.given.faces))

    def _correct(self, index: int, tossed: Tossed, faces: Faces) -> None:
        if faces == tossed.given.faces:
            self.app.pop()
            return
        self._match.correct(index, tossed, faces)
        line = msg("A face is corrected, and its action is played again.")
        self._navigator.resume(Log(Toned(line, Tone.MUTED), "introduction#real-dice"))
