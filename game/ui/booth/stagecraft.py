"""What the host can do to the game on screen, to present it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from game.bots.players import Player
from game.core.events import PhaseChanged
from game.core.setup import Phase
from game.match.history import EditKind
from game.stealth.events import AlarmRang
from game.stealth.heist import Alert, Cause
from game.storage.booth.setup import ALARM_KEY, BOT_KEY, ROLL_KEY
from game.ui.app import App
from game.ui.booth.boards import BoothGame
from game.ui.booth.visit import Visit
from game.view.cast import side_named
from game.view.cues import Log
from game.view.message import Text, Tone, Toned, msg

_RULE = "introduction#undo"
_MOST_SEATS = 2


@dataclass(frozen=True, slots=True)
class Trick:
    """`key` is the letter or the digit that does it, with the host's modifiers."""

    key: str
    icon: str
    label: Text
    act: Callable[[], object]
    refusal: Text | None = None


def game_tricks(app: App, visit: Visit | None, tell: Callable[[Text], object]) -> Iterator[Trick]:
    game = next((scene for scene in app.scenes if isinstance(scene, BoothGame)), None)
    if game is None or visit is None or game.session.match.over:
        refusal = msg("This needs a game in progress, with rules and no lesson.")
        yield Trick(ALARM_KEY, "ringing-bell", msg("Ring the alarm"), tuple, refusal)
        yield Trick(ROLL_KEY, "rolling-dices", msg("Set the next roll"), tuple, refusal)
        yield Trick(BOT_KEY, "gears", msg("Hand a seat to the bot"), tuple, refusal)
        return

    def staged(trick: Callable[[BoothGame], Text]) -> Callable[[], None]:
        def act() -> None:
            visit.note_the_host()
            app.reset(game)
            tell(trick(game))

        return act

    session = game.session
    quiet = None if session.match.checkpoint.phase is Phase.INFILTRATION else msg("Nobody is sneaking at present.")
    yield Trick(ALARM_KEY, "ringing-bell", msg("Ring the alarm"), staged(_ring_the_alarm), quiet)
    label = msg("Leave the next roll to chance") if game.awaits_a_roll else msg("Set the next roll")
    yield Trick(ROLL_KEY, "rolling-dices", label, staged(_set_the_roll))
    sides = list(dict.fromkeys((*visit.seats, *session.seating.players)))[:_MOST_SEATS]
    for side in sides:
        name = side_named(session.match.checkpoint, side)
        by_hand = session.seating.players[side] is Player.HUMAN
        label = msg("{side}: to the bot", side=name) if by_hand else msg("{side}: to a person", side=name)
        yield Trick(BOT_KEY if side == sides[0] else "", "gears", label, staged(partial(_swap_the_player, side)))


def _ring_the_alarm(game: BoothGame) -> Text:
    """An action that is under way is dropped."""
    match, line = game.session.match, msg("The host rings the alarm.")
    match.back_to(len(match.history))
    game.director.restart(Log(Toned(line, Tone.MUTED), _RULE))
    state, events = match.checkpoint.copy(), [AlarmRang(Alert(Cause.CLOCK)), PhaseChanged(Phase.ALARM)]
    for event in events:
        event.apply(state)
    match.edit(state, EditKind.TABLE)
    game.playback.add(events)
    return line


def _set_the_roll(game: BoothGame) -> Text:
    game.await_a_roll(not game.awaits_a_roll)
    if game.awaits_a_roll:
        return msg("The game will stop at its next roll, for you to pick the faces.")
    return msg("The next roll is left to chance.")


def _swap_the_player(side: str, game: BoothGame) -> Text:
    session = game.session
    players, name = session.seating.players, side_named(session.match.checkpoint, side)
    player = Player.BOT if players[side] is Player.HUMAN else Player.HUMAN
    session.seating = replace(session.seating, players={**players, side: player})
    line = msg("{side}: the bot plays.", side=name) if player is Player.BOT else msg("{side}: you play.", side=name)
    game.director.restart(Log(Toned(line, Tone.MUTED), _RULE))
    return line
