"""What the game is about and how to play it: before it starts, and again from the pause menu."""

from collections.abc import Iterator

import pygame

from game.match import presenting
from game.match.medals import medals_on_offer
from game.ui.app import App
from game.ui.hud.marks import medallion
from game.ui.lettering import LEADING
from game.ui.scenes.navigator import Navigator
from game.ui.scenes.parts.backdrop import Backdrop
from game.ui.scenes.parts.diagram import diagram
from game.ui.scenes.parts.lineup import lineup
from game.ui.scenes.parts.medals import medal_entry
from game.ui.scenes.parts.page import Page, band, caption, columns, placed, rows
from game.ui.session import Session
from game.ui.theme import GOLD, GROUNDS, IVORY, TONES, Typeface
from game.ui.widgets import Box, Button, ButtonKind, Frame, Heading, Paragraph, Parchment, Widget
from game.ui.widgets.shapes import diamond
from game.view.cast import tone_of
from game.view.goals import goals
from game.view.message import Tone, msg, nmsg
from game.view.panels import Note

_UNATTENDED_SECONDS = 3.0
_MOST_GOALS, _GOAL_HEIGHT = 5, 27
_MEDAL_HEIGHT = 60
_TALE_SIZES = range(27, 16, -1)


class Briefing(Page):
    """The three panels, with no buttons."""

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self.session = session
        self._start = session.scenario.start
        self._sides = session.seating.human_sides or session.scenario.player_sides

    def compose(self) -> Iterator[Widget]:
        yield from self._story(self.box(40, 20, 700, 374))
        yield from self._company(self.box(756, 20, 484, 374))
        yield from self._tips(self.box(40, 410, 1200, 222))

    def _story(self, frame: Box) -> Iterator[Widget]:
        style, scenario, inner = self.style, self.session.scenario, frame.inflate(-48, -28)
        most_goals = min(_MOST_GOALS, max(len(goals(self._start, side)) for side in self._sides))
        spare = max(0, 3 - most_goals) * _GOAL_HEIGHT
        sheet, foot = band(inner, 54, 170 + spare), band(inner, 232 + spare, 112 - spare)
        yield Frame(style, frame)
        yield Heading(style, band(inner, 0, 48), scenario.title, 30)
        yield Parchment(style, sheet)
        yield self._tale(sheet.inflate(-36, -22))
        for side, place in zip(self._sides, columns(foot, len(self._sides), gap=16), strict=True):
            yield from self._objectives(place, side)

    def _tale(self, box: Box) -> Widget:
        scenario = self.session.scenario
        text = scenario.briefing or scenario.summary or msg("Meet your objectives before the other side does.")
        heights = {it: len(self.style.lines(text, Typeface.TEXT, it, box.width)) * it * LEADING for it in _TALE_SIZES}
        size = next((size for size, height in heights.items() if height + size / 2 < box.height), _TALE_SIZES[-1])
        drop = max(0, box.height - heights[size] - size / 4) / 2
        return Paragraph(self.style, band(box, drop, box.height - drop), text, size, inked=True)

    def _objectives(self, box: Box, side: str) -> Iterator[Widget]:
        style, state, heading = self.style, self._start, band(box, 0, 24)
        if len(self._sides) > 1:
            yield caption(style, heading, state.setup.sides[side].name, colour=TONES[tone_of(state, side)])
        else:
            limit = nmsg("{n} round at most", "{n} rounds at most", state.setup.round_limit)
            yield caption(style, heading, msg("Objectives"))
            yield caption(style, heading, limit, 14, TONES[Tone.MUTED], align=1)
        listed = goals(state, side)[:_MOST_GOALS]
        places = rows(band(box, 26, box.height - 26), len(listed), tallest=_GOAL_HEIGHT)
        for goal, place in zip(listed, places, strict=True):
            words = style.label(goal.text, Typeface.TEXT, min(19, place.height), IVORY, place.width - 26)
            yield placed(style, diamond(style.px(15), GOLD, filled=not goal.optional), (place.x + 9, place.centery))
            yield placed(style, words, (place.x + 26, place.centery), (0, 0.5))

    def _company(self, frame: Box) -> Iterator[Widget]:
        style, state, par, inner = self.style, self._start, self.session.scenario.par, frame.inflate(-44, -28)
        figures = [figure for figure in state.figures.values() if figure.side in self._sides]
        medals = medals_on_offer(state, par)
        title = state.setup.sides[self._sides[0]].name if len(self._sides) == 1 else msg("The figures")
        yield Frame(style, frame)
        yield Heading(style, band(inner, 4, 36), title)
        spare = _MEDAL_HEIGHT if len(medals) <= 2 else 0
        room = band(inner, 46, 124 + spare * 0.7 if medals else 284)
        yield from lineup(style, room, state, figures, lambda figure: state.setup.looks[figure.id].role)
        if medals:
            yield Heading(style, band(inner, 186 + spare, 34), msg("Medals to win"), 18)
        ranks = rows(band(inner, 224 + spare, 2 * _MEDAL_HEIGHT), 2)
        places = (cell for row in ranks for cell in columns(row, min(2, len(medals)), 8, 230))
        for medal, place in zip(medals, places, strict=False):
            yield from medal_entry(style, place, medal, par, lit=True)

    def _tips(self, frame: Box) -> Iterator[Widget]:
        tips = presenting.tips(self.session.match.checkpoint)
        if tips:
            yield Frame(self.style, frame)
        for tip, place in zip(tips, columns(frame.inflate(-48, -32), len(tips), gap=24, widest=300), strict=True):
            yield from self._tip(place, tip)

    def _tip(self, box: Box, tip: Note) -> Iterator[Widget]:
        style = self.style
        picture = diagram(style, tip.diagram) if tip.diagram else medallion(style, tip.icon, 80, GROUNDS[Tone.PLAIN])
        yield placed(style, picture, (box.centerx, box.y + 48))
        yield caption(style, band(box, 102, 24), tip.title, 17, TONES[Tone.ACCENT], align=0.5)
        yield Paragraph(style, band(box, 128, 64), tip.text, 17, centred=True)


class BriefingScene(Briefing):
    """Opens a game. With nobody to read it, it goes on by itself."""

    first_focus = "begin"

    def __init__(self, app: App, navigator: Navigator, session: Session) -> None:
        super().__init__(app, session)
        self._navigator = navigator
        self._backdrop = Backdrop.of(session.scenario, app.translate)
        self._seconds = 0.0

    def compose(self) -> Iterator[Widget]:
        yield from super().compose()
        yield Button(self.style, self.box(40, 652, 180, 48), msg("Back"), self.back, key="back")
        yield Button(
            self.style, self.box(952, 646, 288, 60), msg("Begin"), self._begin, kind=ButtonKind.PRIMARY, key="begin"
        )

    def back(self) -> None:
        self._navigator.show_scenarios()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._seconds += seconds
        if self._seconds >= _UNATTENDED_SECONDS and not self.session.seating.human_sides:
            self._begin()

    def draw(self, surface: pygame.Surface) -> None:
        self._backdrop.draw(surface)
        super().draw(surface)

    def _begin(self) -> None:
        self._navigator.begin(self.session)


class ReminderScene(Briefing):
    """The briefing again, over the board."""

    overlay = True
    first_focus = "back"

    def compose(self) -> Iterator[Widget]:
        yield from super().compose()
        yield Button(
            self.style, self.box(520, 648, 240, 52), msg("Back"), self.back, kind=ButtonKind.PRIMARY, key="back"
        )
