"""The panel that says who plays each side, and how many people share the heroes."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from game.bots.players import Player
from game.core.figures import Figure
from game.storage.scenario import Scenario
from game.storage.scenario.schema import SeatKind
from game.ui.scenes.parts.lineup import lineup
from game.ui.scenes.parts.page import band, caption, placed, rows
from game.ui.session import MOST_PEOPLE, Seating
from game.ui.theme import TONES, Typeface
from game.ui.widgets import Box, Button, Frame, Paragraph, Segmented, Style, Widget
from game.ui.widgets.style import LEFT
from game.view.cast import tone_of
from game.view.message import Text, Tone, Toned, msg, pmsg


def suggested_seating(scenario: Scenario, people: int = 1) -> Seating:
    seats = scenario.seats
    return Seating(
        {side: Player.HUMAN if seats[side] is SeatKind.HUMAN else Player.BOT for side in scenario.player_sides}, people
    )


@dataclass(frozen=True, slots=True)
class SeatsPanel:
    style: Style
    scenario: Scenario
    seating: Seating
    on_change: Callable[[Seating], object]

    def widgets(self, box: Box) -> Iterator[Widget]:
        inner = box.inflate(-56, -28)
        yield Frame(self.style, box)
        yield from self._sides(inner.move_to(width=350))
        yield from self._people(Box(inner.x + 384, inner.y, 270, inner.height))
        room = Box(inner.x + 680, inner.y + 1, inner.width - 680, inner.height - 8)
        yield from lineup(self.style, room, self.scenario.start, self._figures, self._player_of)

    @property
    def _figures(self) -> list[Figure]:
        sides = self.seating.human_sides or self.scenario.player_sides
        return [figure for figure in self.scenario.start.figures.values() if figure.side in sides]

    def _sides(self, box: Box) -> Iterator[Widget]:
        style, state, players = self.style, self.scenario.start, self.seating.players
        options = [(Player.HUMAN, pmsg("seat", "People")), (Player.BOT, pmsg("seat", "Bot"))]
        yield caption(style, band(box, 4, 22), msg("Who plays?"))
        places = rows(band(box, 34, box.height - 38), len(players), gap=12 / max(1, len(players)), tallest=40)
        for (side, player), place in zip(players.items(), places, strict=True):
            room, name, colour = place.move_to(width=140), state.setup.sides[side].name, TONES[tone_of(state, side)]
            if person := self.seating.person_leading(side):
                above, below = rows(room, 2)
                yield caption(style, above, msg("Player {number}", number=person), 16, colour)
                yield placed(style, style.label(name, Typeface.TEXT, 15, colour, room.width), below.midleft, LEFT)
            else:
                size = 18 if len(style.lines(name, Typeface.TITLE, 18, room.width)) == 1 else 14
                yield placed(
                    style, style.paragraph(name, Typeface.TITLE, size, room.width, colour, 2), room.midleft, LEFT
                )
            switch = Box(place.right - 204, place.y, 204, place.height)
            yield Segmented(style, switch, options, player, partial(self._seat, side), key=f"seat:{side}")

    def _people(self, box: Box) -> Iterator[Widget]:
        style, top = self.style, 34
        if len(self.seating.human_sides) == 1:
            counts = [(count, str(count)) for count in range(1, MOST_PEOPLE + 1)]
            yield caption(style, band(box, 4, 22), msg("How many people?"))
            yield Segmented(style, band(box, top, 40), counts, self.seating.people, self._share, key="people")
            top += 48
        elif len(self.seating.human_sides) == len(self.seating.players) == 2:
            swap = partial(self.on_change, self.seating.swapped())
            yield Button(style, band(box, top, 40), msg("Swap sides"), swap, key="swap")
            top += 48
        yield Paragraph(
            style,
            band(box, top, box.height - top),
            self._advice,
            16,
            typeface=Typeface.ITALIC,
            colour=TONES[Tone.MUTED],
        )

    @property
    def _advice(self) -> Text:
        humans = len(self.seating.human_sides)
        if humans == 0:
            return msg("The bots play by themselves. Sit back and watch.")
        if humans > 1:
            return msg("The sides take turns at this screen, which always says whose decision it is.")
        if self.seating.people > len(self._figures):
            return msg("With more people than heroes, the heroes change hands each round.")
        return msg("You play every hero.") if self.seating.people == 1 else msg("You win or lose together.")

    def _player_of(self, figure: Figure) -> Text:
        state = self.scenario.start
        if person := self.seating.person_playing(state, figure.id) or self.seating.person_leading(figure.side):
            return Toned(msg("Player {number}", number=person), Tone.ACCENT)
        return state.setup.looks[figure.id].role

    def _seat(self, side: str, player: Player) -> None:
        self.on_change(replace(self.seating, players={**self.seating.players, side: player}))

    def _share(self, people: int) -> None:
        self.on_change(replace(self.seating, people=people))
