"""The walks through real dice, the rewind and the panel of an error."""

from dataclasses import replace
from pathlib import Path

from game.match.hindsight import can_rewind
from game.match.history import retrace
from game.match.match import Match
from game.ui.input import SlotKey
from tests.support.playing import play_on


def to_the_pad(usher, name, wanted):
    session = usher.session(name)
    match = session.match
    match.use_real_dice(match.checkpoint.setup.sides)
    play_on(match, lambda: match.toss and wanted(match.toss))
    session.match = Match(match.snapshot, retrace(match.states[0], match.history))
    usher.flow.begin(session)
    return wait_for_the_pad(usher)


def wait_for_the_pad(usher):
    """Returns the game's screen."""
    game = usher.scene
    while usher.scene is game:
        game.update(0.5)
    usher.scene.update(1.0)
    return game


def real_dice(usher):
    to_the_pad(usher, "crossroads", lambda toss: len(set(toss.dice)) > 1)
    usher.scene.handle(SlotKey(1))
    yield "real-dice-symbols"
    usher.press("dice")
    yield "real-dice-page"
    to_the_pad(usher, "museum", lambda toss: toss.sides == (10, 10))
    yield "real-dice-d100"
    to_the_pad(usher, "lerna", lambda toss: toss.pile)
    yield "real-dice-token"
    session = usher.session("heist")
    session.match.use_real_dice(session.seating.human_sides)
    usher.begin(session)
    yield "real-dice-four-tools"


def mishaps(usher):
    session = usher.session("ash-gate", people=2)
    match = session.match
    play_on(match, lambda: match.request and match.checkpoint.round > 1 and can_rewind(match, session.seating.players))
    usher.begin(session)
    usher.press("rewind")
    yield "rewind"
    usher.app.pop()
    show, report = usher.flow.net.present, Path("/home/ada/.local/share/tocsin/logs/error-20260101-120000-01.txt")
    usher.flow.net.present = lambda fault: show(replace(fault, report=report))
    usher.flow.net.catch(ZeroDivisionError())
    yield "error"
