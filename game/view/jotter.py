"""Carries working over from the events that produce it to the log line that sums them up."""

from collections.abc import Iterable
from dataclasses import replace

from game.view.cues import Cue, Jot, Log, Step, Working
from game.view.message import Joined, Tone, Toned, msg

STAGED = Step(msg("Set beforehand, and not left to chance"))
"""A line whose working holds this step says so in its text too."""


class Jotter:
    def __init__(self) -> None:
        self._working: Working = ()

    def gather(self, cues: Iterable[Cue]) -> list[Cue]:
        """The same cues without their jots, each of which goes to the next log line, in this call or a later one."""
        kept: list[Cue] = []
        for cue in cues:
            if isinstance(cue, Jot):
                self._working += cue.working
            elif isinstance(cue, Log):
                mark = Toned(msg("(staged)"), Tone.MUTED)
                text = Joined((cue.text, mark), " ") if STAGED in self._working else cue.text
                kept.append(replace(cue, text=text, working=self._working + cue.working))
                self._working = ()
            else:
                kept.append(cue)
        return kept
