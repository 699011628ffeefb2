"""A list while it is being drawn up, beside the one that was kept."""

from game.storage.lists import keep_list, kept_list
from game.storage.problems import Problem
from game.storage.scenario import Scenario
from game.view.message import Text, Tone, Toned, msg


class Draft:
    """It starts as the kept list if that can be played, and else as the scenario's own."""

    def __init__(self, scenario: Scenario, side: str) -> None:
        self._scenario, self._side = scenario, side
        self.muster = scenario.roster.musters[side]
        self.kept = kept_list(scenario, side)
        self.picks = self.muster.own_list
        if self.kept is not None and self.why_not_recall is None:
            self.picks = self.kept

    @property
    def fault(self) -> Text | None:
        return self._fault(self.picks)

    @property
    def is_own(self) -> bool:
        return sorted(self.picks) == sorted(self.muster.own_list)

    @property
    def is_kept(self) -> bool:
        return self.kept is not None and sorted(self.picks) == sorted(self.kept)

    @property
    def status(self) -> Text:
        if self.kept is not None and (why := self._fault(self.kept)):
            text = msg("Your kept list no longer fits. {why} It stays kept until you replace it.", why=why)
            return Toned(text, Tone.WARNING)
        if self.is_kept:
            return Toned(msg("This is your kept list."), Tone.GOOD)
        return msg("This is the scenario’s own list.") if self.is_own else msg("Keep this list to find it next time.")

    @property
    def why_not_recall(self) -> Text | None:
        return msg("No list is kept yet.") if self.kept is None else self._fault(self.kept)

    def count(self, profile: str) -> int:
        return (*self.muster.fixed, *self.picks).count(profile)

    def why_not_add(self, profile: str) -> Text | None:
        if profile not in self.muster.offered:
            return msg("The scenario has no more of these.")
        return self._fault((*self.picks, profile))

    def why_not_remove(self, profile: str) -> Text | None:
        if profile in self.picks:
            return None
        return msg("The scenario needs this figure.") if self.count(profile) else msg("Your list has none.")

    def add(self, profile: str) -> None:
        self.picks += (profile,)

    def remove(self, profile: str) -> None:
        index = self.picks.index(profile)
        self.picks = self.picks[:index] + self.picks[index + 1 :]

    def reset(self) -> None:
        self.picks = self.muster.own_list

    def recall(self) -> None:
        self.picks = self.kept or ()

    def keep(self) -> Problem | None:
        problem = keep_list(self._scenario, self._side, self.picks)
        self.kept = kept_list(self._scenario, self._side)
        return problem

    def _fault(self, picks: tuple[str, ...]) -> Text | None:
        return self._scenario.roster.fault(self._side, picks)
