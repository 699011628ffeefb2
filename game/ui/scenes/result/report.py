"""How a game ended, from the point of view of the people at the screen."""

from dataclasses import dataclass

from game.core.figures import Figure, Status
from game.core.state import Ending, Outcome, State
from game.match.medals import Medal, medals_won
from game.stealth.heist import Heist
from game.storage.records import Record
from game.ui.session import Session
from game.view.goals import reason
from game.view.message import Text, Tone, Toned, msg, pmsg
from game.view.panels import Banner, Stat


@dataclass(frozen=True, slots=True)
class Report:
    session: Session
    outcome: Outcome
    best: Record
    """The scenario's record before this game."""

    @property
    def state(self) -> State:
        return self.session.match.checkpoint

    @property
    def won(self) -> bool:
        """Whether a person won."""
        return self.outcome.winner in self.session.seating.human_sides

    @property
    def lost(self) -> bool:
        """Whether people played, and the game beat them all."""
        return bool(self.session.seating.human_sides) and self.outcome.winner is not None and not self.won

    @property
    def medals(self) -> frozenset[Medal]:
        return frozenset() if self.lost else medals_won(self.state, self.session.scenario.par)

    @property
    def new_medals(self) -> frozenset[Medal]:
        return self.medals - self.best.won if self.won else frozenset()

    @property
    def headline(self) -> Banner:
        winner = self.outcome.winner
        if winner is None:
            return Banner(pmsg("result", "Draw"), self._why, Tone.PLAIN, "scales")
        if self.lost:
            return Banner(msg("Defeat"), self._why, Tone.DANGER, "death-skull")
        if len(self.session.seating.human_sides) == 1:
            return Banner(msg("Victory"), self._why, Tone.ACCENT, "laurels-trophy")
        title = msg("Victory: {side}", side=self.state.setup.sides[winner].name)
        return Banner(title, self._why, Tone.ACCENT, "laurels-trophy")

    @property
    def stats(self) -> list[Stat]:
        rounds, fewest = self.state.round, self.best.fewest_rounds
        beaten = self.won and fewest is not None and rounds < fewest
        stats = [Stat("hourglass", msg("Rounds: a new record") if beaten else msg("Rounds played"), str(rounds))]
        if heist := self.state.find_part(Heist):
            rang = heist.alarm_round
            when = pmsg("alarm", "Never") if rang is None else msg("Round {number}", number=rang)
            stats.append(Stat("ringing-bell", msg("Alarm"), when))
        return [*stats, Stat("dice-six-faces-six", msg("Seed"), str(self.session.match.seed))]

    @property
    def _why(self) -> Text:
        ending, humans = self.outcome.ending, self.session.seating.human_sides
        if ending is not Ending.OBJECTIVES:
            return reason(self.outcome)
        if self.outcome.winner is None:
            return msg("Several sides met their objectives at the same moment.")
        if not self.lost:
            return (
                msg("You have met your objectives.") if len(humans) == 1 else msg("The winners met their objectives.")
            )
        if any(self.state.standing(side) for side in humans):
            return msg("The enemy got what it wanted first.")
        return msg("None of your figures is left on the field.")


def fate(figure: Figure) -> Text:
    fates: dict[Status, Text] = {
        Status.STANDING: Toned(pmsg("fate", "Standing"), Tone.GOOD),
        Status.OUT: Toned(pmsg("fate", "Got away"), Tone.FRIEND),
        Status.FALLEN: Toned(pmsg("fate", "Fallen"), Tone.FOE),
        Status.WAITING: pmsg("fate", "Absent"),
    }
    return fates[figure.status]
