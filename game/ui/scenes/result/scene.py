"""The result, over the board as the game left it."""

from collections.abc import Iterator
from functools import partial

from game.core.figures import Status
from game.match.hindsight import can_rewind
from game.match.luck import luck_of_sides
from game.match.medals import medals_on_offer
from game.ui.app import App
from game.ui.hud.marks import counter, medallion
from game.ui.icons import gilded
from game.ui.input import Clicked, Command, Input
from game.ui.scenes.dice import DiceScene
from game.ui.scenes.navigator import Navigator
from game.ui.scenes.parts.emblem import inscription
from game.ui.scenes.parts.lineup import lineup
from game.ui.scenes.parts.medals import medal_entry
from game.ui.scenes.parts.page import Page, band, caption, columns, placed
from game.ui.scenes.replay import ReplayScene
from game.ui.scenes.result.luck import luck_table
from game.ui.scenes.result.report import Report, fate
from game.ui.scenes.rewind import REWIND_ICON, RewindScene, rewinds_left
from game.ui.theme import GOLD, GROUNDS, IVORY, NIGHT, TONES, Typeface
from game.ui.widgets import Box, Button, ButtonKind, Frame, Paragraph, Tip, Widget
from game.ui.widgets.materials import rule
from game.ui.widgets.shapes import glow, rounded
from game.ui.widgets.style import LEFT
from game.view.cast import tone_of
from game.view.message import Tone, msg, pmsg

_UNATTENDED_SECONDS = 5.0
_DEAF_SECONDS = 0.5
"""A press meant to skip the last animation must not start another game."""
_MOST_SIDES = 4
_LUCK_WIDTH = 320


class ResultScene(Page):
    overlay = True
    first_focus = "again"

    def __init__(self, app: App, navigator: Navigator, report: Report, *, unattended: bool = False) -> None:
        """If it is `unattended`, it closes the game after a few seconds, unless somebody steps in."""
        super().__init__(app)
        self.report = report
        self._luck = luck_of_sides(report.session.match)
        self._navigator = navigator
        self._unattended = unattended
        self._seconds = 0.0

    def compose(self) -> Iterator[Widget]:
        session = self.report.session
        medals = medals_on_offer(session.scenario.start, session.scenario.par)
        frame = self.centred(1220, 626 if medals else 532).move(0, 24)
        inner = frame.inflate(-64, 0)
        left = inner.move_to(width=inner.width - _LUCK_WIDTH - 12)
        yield Frame(self.style, frame)
        yield from self._headline(inner)
        yield from self._ways_back(band(inner, 28, 42))
        yield from self._stats(band(left, 178, 58))
        yield from self._sides(band(left, 242, 186))
        table = band(inner, 172, 252).move_to(width=_LUCK_WIDTH, right=inner.right)
        yield from luck_table(self.style, table, self.report.state, self._luck)
        if medals:
            yield placed(self.style, rule(self.style.px(inner.width), self.style.scale), (inner.centerx, inner.y + 432))
        for medal, place in zip(medals, columns(band(inner, 450, 76), len(medals), 12, 240), strict=True):
            yield from medal_entry(self.style, place, medal, session.scenario.par, lit=medal in self.report.medals)
            if medal in self.report.new_medals:
                flag = counter(self.style, self.style.translate(pmsg("medal", "NEW")), GROUNDS[Tone.GOOD])
                yield placed(self.style, flag, (place.x + 26, place.centery + 28))
        yield from self._buttons(band(inner, inner.height - 80, 54))

    def back(self) -> None:
        self._navigator.show_scenarios()

    def handle(self, action: Input) -> None:
        if isinstance(action, Command | Clicked):
            self._unattended = False
        if action is not Command.CONFIRM or self._seconds >= _DEAF_SECONDS:
            super().handle(action)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._seconds += seconds
        if self._unattended and self._seconds >= _UNATTENDED_SECONDS:
            self.app.quit()

    def _watch(self) -> None:
        self.app.push(ReplayScene(self.app, self._navigator, self.report.session))

    def _headline(self, box: Box) -> Iterator[Widget]:
        style, headline = self.style, self.report.headline
        colour = TONES[headline.tone]
        if headline.icon:
            yield placed(style, glow(style.px(190), colour, 0.4), box.midtop)
            yield placed(style, medallion(style, headline.icon, 96, GROUNDS[headline.tone]), box.midtop)
        yield placed(style, inscription(style, headline.title, 62, box.width, colour), (box.centerx, box.y + 94))
        yield Paragraph(style, band(box, 134, 30), headline.text, 21, typeface=Typeface.ITALIC, centred=True)

    def _ways_back(self, box: Box) -> Iterator[Widget]:
        style, app, session = self.style, self.app, self.report.session
        if not self.report.won and can_rewind(session.match, session.seating.human_sides):
            rewind = partial(app.push, RewindScene(app, self._navigator, session))
            place, tip = box.move_to(width=220), Tip(lines=(rewinds_left(session.match.rewinds_left),))
            yield Button(style, place, msg("Rewind"), rewind, icon=REWIND_ICON, key="rewind", tip=tip)
        if session.match.cup.real:
            correct = partial(app.push, DiceScene(app, self._navigator, session))
            place = box.move_to(width=220, right=box.right)
            yield Button(style, place, msg("Correct"), correct, icon="rolling-dices", key="dice")

    def _stats(self, box: Box) -> Iterator[Widget]:
        style, stats = self.style, self.report.stats
        for stat, cell in zip(stats, columns(box, len(stats), 12, 230), strict=True):
            x, room = cell.x + 60, cell.width - 68
            yield placed(style, rounded(style.rect(cell).size, style.px(5), NIGHT, (70, 58, 40)), cell.center)
            yield placed(style, gilded(stat.icon, style.px(34), GOLD), (cell.x + 31, cell.centery))
            yield placed(style, style.label(stat.value, Typeface.NUMBER, 24, IVORY, room), (x, cell.y + 19), LEFT)
            yield placed(
                style, style.label(stat.label, Typeface.TEXT, 15, TONES[Tone.MUTED], room), (x, cell.y + 43), LEFT
            )

    def _sides(self, box: Box) -> Iterator[Widget]:
        """Each side takes room in proportion to its figures, within reason."""
        state = self.report.state
        present = [figure for figure in state.figures.values() if figure.status is not Status.WAITING]
        teams = {side: team for side in state.setup.sides if (team := [f for f in present if f.side == side])}
        shares = {side: min(len(team), 6) + 1 for side, team in list(teams.items())[:_MOST_SIDES]}
        place = box.move_to(width=0)
        for side, share in shares.items():
            place = Box(place.right, box.y, box.width * share / sum(shares.values()), box.height)
            room, colour = place.inflate(-24, 0), TONES[tone_of(state, side)]
            yield caption(self.style, band(room, 4, 26), state.setup.sides[side].name, 19, colour, align=0.5)
            yield from lineup(self.style, band(room, 32, 154), state, teams[side], fate)

    def _buttons(self, box: Box) -> Iterator[Widget]:
        style, navigator, session = self.style, self._navigator, self.report.session
        two_sided = len(session.seating.players) == 2
        title, scenarios, watch, *swap, again = columns(box, 4 + two_sided, 16, 260)
        yield Button(style, title, msg("Title screen"), navigator.show_title, key="title")
        yield Button(style, scenarios, msg("Scenarios"), navigator.show_scenarios, key="scenarios")
        yield Button(style, watch, pmsg("watch again", "Replay"), self._watch, icon="film-projector", key="replay")
        for place in swap:
            rematch = partial(navigator.play_again, session, session.seating.swapped())
            yield Button(style, place, msg("Swap sides"), rematch, key="swap")
        replay = partial(navigator.play_again, session, session.seating)
        yield Button(style, again, msg("Play again"), replay, kind=ButtonKind.PRIMARY, key="again")
