"""The ways in which a game can go on after an unexpected error."""

from collections.abc import Callable
from functools import partial

from game.core.tape import Request
from game.match.hindsight import last_decision
from game.match.history import EditKind
from game.match.skipping import acting_side, skip_of
from game.ui.scenes.dialogues import Answer
from game.ui.scenes.play.director import Director, Stall
from game.view.cast import side_named
from game.view.cues import Log
from game.view.message import Text, Tone, Toned, msg

SKIP = "skip"


class Recovery:
    """`reopen` brings the game's screen back. An error that is `repeated` gets every way out that there is."""

    def __init__(self, director: Director, reopen: Callable[[], object], *, repeated: bool) -> None:
        self._director, self._reopen, self._match = director, reopen, director.session.match
        self._humans = director.session.seating.human_sides
        self._skip = skip_of(self._match)
        self.text, best = self._diagnose()
        others = (self._skipping, self._going_back) if repeated else ()
        self.ways_on = tuple({way.key: way for way in (best, *others) if way}.values())

    def _diagnose(self) -> tuple[Text, Answer | None]:
        match, stall, request = self._match, self._director.stall, self._match.request
        if stall is None:
            line = msg("After an error, the game goes on where it was.")
            return msg("Something could not be shown. The game itself is unharmed."), self._way("resume", line)
        if request and stall is Stall.BOT and not (self._skip and self._skip.side == request.seat):
            return msg("A bot could not answer. It will take the usual choice."), self._defaulting(request)
        if request and (acting_side(request.state) or request.seat) in self._humans:
            line, drop = msg("After an error, the action is taken back."), partial(match.back_to, len(match.history))
            text = msg("That action could not be played. The game is as it was just before.")
            return text, self._way("another", line, drop, msg("Choose another action"))
        if self._skip:
            side = side_named(self._skip.after, self._skip.side)
            text = msg("An activation could not be played ({side}). The game can go on without it.", side=side)
            return text, self._skipping
        return msg("The rules cannot go on from here. The game is kept as it was just before."), self._going_back

    @property
    def _skipping(self) -> Answer | None:
        skip = self._skip
        if skip is None:
            return None
        line = msg("After an error, an activation is skipped ({side}).", side=side_named(skip.after, skip.side))
        return self._way(
            SKIP, line, partial(self._match.edit, skip.after, EditKind.SKIPPED), msg("Skip the activation")
        )

    @property
    def _going_back(self) -> Answer | None:
        index = last_decision(self._match, self._humans)
        if index is None:
            return None
        line = msg("After an error, the game goes back to the last decision.")
        return self._way("back", line, partial(self._match.back_to, index), msg("To the last decision"))

    def _defaulting(self, request: Request) -> Answer:
        resume = self._way("default", msg("After an error, a bot takes the usual choice."))

        def answer() -> None:
            resume.act()
            self._director.answer((request.default,))

        return Answer(resume.key, resume.label, answer)

    def _way(self, key: str, line: Text, mend: Callable[[], object] = lambda: None, label: Text = "") -> Answer:
        def act() -> None:
            mend()
            self._director.restart(Log(Toned(line, Tone.WARNING), "introduction#errors"))
            self._reopen()

        return Answer(key, label or msg("Carry on"), act)
