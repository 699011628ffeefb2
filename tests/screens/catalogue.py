"""Every screen of the game. A walk is a generator that leads an `Usher` about, and names each screen when it is up."""

from functools import partial

from game.bots.players import play_out
from game.core.setup import Phase
from game.storage.problems import FileError
from game.storage.shelf import find_scenario
from game.ui.hud.journal import LINE_KEY
from game.ui.input import Command
from game.ui.scenes.dialogues import ProblemsScene
from game.view.dice import Handful
from game.view.message import msg
from tests.contract.games import BUNDLED, SHELF
from tests.end_to_end.test_reliquary import UNSEEN_WIN
from tests.screens.booth import booth
from tests.screens.calculator import calculator
from tests.screens.cards import hand_of_cards
from tests.screens.files import dropped_files
from tests.screens.lessons import lessons
from tests.screens.saving import saves
from tests.screens.second_chances import mishaps, real_dice
from tests.screens.table_walks import free_table, own_game
from tests.screens.watched import watched_files
from tests.ui.scenes.menus import bundled

_INTO_THE_NAVE = 20
"""How many actions of the unseen win it takes to meet the guards."""


def front(usher):
    usher.flow.show_title()
    yield "title"
    for key, name in ("settings", "settings"), ("rules", "rulebook"):
        usher.press(key)
        yield name
        usher.app.pop()
    usher.flow.show_scenarios()
    for name in SHELF:
        yield f"scenarios-{name}"
        if usher.scene.find("house"):
            usher.press("house")
            yield f"house-rules-{name}"
            usher.app.pop()
        usher.scene.handle(Command.NEXT)
    try:
        find_scenario("reliquarry")
    except FileError as error:
        usher.app.push(ProblemsScene(usher.app, msg("This scenario cannot be played"), error.problems))
    yield "problems"


def hotseat(usher):
    session = usher.session("ash-gate", people=2, in_place=False)
    usher.flow.start(session.scenario, session.seating)
    yield "muster"
    usher.begin(session)
    yield "deployment"
    usher.flow.begin(usher.session("night-raid", people=2, in_place=False))
    usher.scene.update(0.0)
    yield "curtain"
    usher.press("reveal")
    usher.rest()
    yield "posts"


def heist(usher):
    session = usher.session("reliquary", seed=UNSEEN_WIN["seed"])
    _sneak(session.match, UNSEEN_WIN["actions"][:_INTO_THE_NAVE])
    usher.begin(session)
    usher.aim_at(_riskiest_step(usher.scene.controls))
    yield "infiltration"
    usher.play_to_the_banner(lambda: usher.scene.playback.stage.alarm)
    yield "alarm"
    usher.play_until(lambda: usher.scene.controls and usher.scene.recap.changes)
    usher.press("recap")
    yield "recap"
    usher.app.pop()
    usher.flow.pause(session)
    yield "pause"
    for key in "controls", "concede":
        usher.press(key)
        yield key
        usher.app.pop()


def results(usher):
    won = usher.session("reliquary", seed=UNSEEN_WIN["seed"])
    usher.flow.begin(won)
    _sneak(won.match, UNSEEN_WIN["actions"])
    lost = usher.session("crossroads")
    next(event for event in play_out(lost.match, {}) if lost.match.checkpoint.round > 2)
    lost.match.concede(*lost.seating.human_sides)
    for name, session in ("victory", won), ("defeat", lost):
        usher.flow.show_result(session)
        usher.scene.update(5.0)
        yield name
        usher.app.pop()


def opening(name, usher):
    session = usher.session(name)
    usher.flow.brief(session.scenario, session.seating)
    yield f"{name}-briefing"
    usher.begin(session)
    usher.keyboard(Command.UP)
    yield f"{name}-first-decision"


def fight(name, usher):
    session = usher.session(name)
    system = session.scenario.start.setup.system
    usher.begin(session)
    usher.aim_at(usher.play_until(partial(_target, usher)))
    yield f"{system}-aiming"
    usher.point((0, 0))
    usher.play_until(lambda: usher.scene.controls and usher.scene.theatre.tray.top_faces)
    yield f"{system}-roll"
    lines = usher.scene.playback.lines
    rolled = max(index for index, line in enumerate(lines) if any(isinstance(it, Handful) for it in line.working))
    usher.scene._reception.press(f"{LINE_KEY}{len(lines) - 1 - rolled}")
    yield f"{system}-log-line"
    usher.app.pop()
    session.match.standing_orders.clear()
    usher.play_until(lambda: session.match.over or (usher.scene.controls and usher.scene.controls.menu.question))
    yield f"{system}-question"


def _sneak(match, actions):
    for keys in actions:
        while not match.request:
            match.advance()
        for key in keys:
            match.advance(match.request.options[key])


def _target(usher):
    """The square of a figure that a click would attack, if there is one."""
    controls = usher.scene.controls
    figures = controls.request.state.standing() if controls and not controls.menu.question else ()
    deeds = ((figure.square, controls.deed_at(figure.square)) for figure in figures)
    return next((square for square, deed in deeds if deed and deed.answers and deed.forecast), None)


def _riskiest_step(controls):
    here = controls.request.state.figures[controls.menu.figure].square
    squares = (here.moved(dx, dy) for dx in range(-4, 5) for dy in range(-4, 5))
    return max(squares, key=lambda square: len(deed.marks) if (deed := controls.deed_at(square)) else 0)


def _one_fight_a_system():
    setups = {name: bundled(name).start.setup for name in reversed(BUNDLED)}
    return {setup.system: name for name, setup in setups.items() if setup.starts_in is Phase.COMBAT}


WALKS = {
    "front": front,
    "saves": saves,
    "calculator": calculator,
    "files": dropped_files,
    "watch": watched_files,
    "cards": hand_of_cards,
    "real-dice": real_dice,
    "mishaps": mishaps,
    "free-table": free_table,
    "own-game": own_game,
    "lessons": lessons,
    "booth": booth,
    "hotseat": hotseat,
    "infiltration": heist,
    "results": results,
    **{system: partial(fight, name) for system, name in _one_fight_a_system().items()},
    **{f"opening-{name}": partial(opening, name) for name in BUNDLED},
}
