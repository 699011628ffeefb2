"""The page on which a scenario's options are switched for one game."""

from collections.abc import Iterator
from functools import partial
from operator import attrgetter

from game.match import presenting
from game.stealth.heist import Heist
from game.storage.scenario import Scenario
from game.storage.yaml.scalars import spelt
from game.ui.app import App
from game.ui.scenes.parts.page import Page, band, placed, rows
from game.ui.scenes.rulebook import RulebookScene
from game.ui.theme import GOLD, IVORY, Typeface
from game.ui.widgets import Box, Button, ButtonKind, Frame, Heading, Segmented, Tip, Widget
from game.ui.widgets.style import LEFT
from game.view.house_rules import HouseRule
from game.view.message import msg

_ROW, _GAP = 46, 12
_TALLEST_ROWS = 490


class HouseRulesScene(Page):
    overlay = True
    first_focus = "done"

    def __init__(self, app: App, scenario: Scenario, changes: dict[str, str]) -> None:
        """It keeps in `changes` the options that differ from the scenario's, by their keys."""
        super().__init__(app)
        self._scenario, self._changes = scenario, changes
        self._rules = presenting.house_rules(scenario.start)

    def compose(self) -> Iterator[Widget]:
        style, height = self.style, min(_TALLEST_ROWS, len(self._rules) * (_ROW + _GAP))
        frame = self.centred(980, height + 190)
        inner = frame.inflate(-64, -44)
        yield Frame(style, frame)
        yield Heading(style, band(inner, 0, 48), msg("House rules"), 28)
        places = rows(band(inner, 68, height), len(self._rules), _GAP, _ROW)
        for rule, place in zip(self._rules, places, strict=True):
            yield from self._row(rule, place)
        foot = band(inner, inner.height - 56, 52)
        unchanged = None if self._changes else msg("Nothing has been changed.")
        yield Button(
            style, foot.move_to(width=300), msg("As in the scenario"), self._reset, key="reset", refusal=unchanged
        )
        done = foot.move_to(width=240, right=foot.right)
        yield Button(style, done, msg("Done"), self.back, kind=ButtonKind.PRIMARY, key="done")

    def _row(self, rule: HouseRule, place: Box) -> Iterator[Widget]:
        style, colour = self.style, GOLD if rule.key in self._changes else IVORY
        yield placed(style, style.label(rule.name, Typeface.TEXT, 20, colour, 330), place.midleft, LEFT)
        chosen = self._changes.get(rule.key, self._as_written(rule))
        switch = Box(place.x + 340, place.y, place.width - 400, place.height)
        yield Segmented(style, switch, list(rule.choices.items()), chosen, partial(self._switch, rule), key=rule.key)
        read, corner = partial(self._read, rule), place.move_to(width=48, right=place.right)
        yield Button(style, corner, "", read, icon="open-book", key=f"rule:{rule.key}", tip=Tip(msg("Read the rule")))

    def _as_written(self, rule: HouseRule) -> str:
        section, _, name = rule.key.partition(".")
        if section == "infiltration":
            value = getattr(self._scenario.start.part(Heist), name)
        else:
            value = attrgetter(rule.key)(self._scenario.roster.rules)
        return spelt(value).lower()

    def _switch(self, rule: HouseRule, word: str) -> None:
        self._changes[rule.key] = word
        if word == self._as_written(rule):
            del self._changes[rule.key]
        self.layout()

    def _reset(self) -> None:
        self._changes.clear()
        self.layout()

    def _read(self, rule: HouseRule) -> None:
        self.app.push(RulebookScene(self.app, rule.rule))
