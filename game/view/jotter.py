"""Carries working over from the events that produce it to the log line that sums them up."""

from collections.abc import Iterable
from dataclasses import replace

from game.view.cues import Cue, Jot, Log, Working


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
                kept.append(replace(cue, working=self._working + cue.working))
                self._working = ()
            else:
                kept.append(cue)
        return kept
