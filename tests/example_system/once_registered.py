"""What `test_guide.py` asks of a game to which Brawl has been added. It passes nowhere else."""

from game.core.handling import GoTo
from game.match.carrying import carried_over, member_of
from game.paths import MAPS
from game.storage.free_table.bare import bare_scenario
from game.storage.free_table.moulds import moulds_for
from game.storage.rulebook import rulebook
from game.storage.scenario import load_scenario
from game.storage.starter import write_starter
from game.systems.registry import SYSTEMS
from game.text.translator import translator
from game.ui.app import App
from game.ui.flow import Flow
from game.ui.scenes.result import ResultScene
from game.ui.scenes.saves.opening import OpeningScene
from game.view.message import nmsg
from tests.end_to_end.mouse import Mouse


def at_the_title():
    app = App("en", size=(1280, 720))
    Flow(app, 1).show_title()
    return Mouse(app)


def click_through(mouse, *buttons):
    for button in buttons:
        mouse.click(button)


def test_its_scenario_is_played_with_a_mouse_saved_loaded_and_won():
    mouse = at_the_title()
    click_through(mouse, "play", "scenario:fisticuffs", "start", "begin")
    while isinstance((request := mouse.await_question()).default, GoTo):
        assert mouse.perform([request.default.key])
    assert mouse.perform([request.default.key])
    mouse.await_question()
    saved = mouse.scene.session.match.digest
    click_through(mouse, "pause", "save", "new", "done")

    mouse = at_the_title()
    click_through(mouse, "load", "load")
    while isinstance(mouse.scene, OpeningScene):
        mouse.post()
    mouse.await_question()
    assert mouse.scene.session.match.digest == saved
    while request := mouse.await_question():
        assert mouse.perform([request.default.key])
    assert isinstance(mouse.scene, ResultScene)
    assert mouse.scene.report.won


def test_it_speaks_french():
    line = nmsg("{who} punches {whom}: {n} hit.", "{who} punches {whom}: {n} hits.", 2, who="A", whom="B")
    assert translator("fr")(line) == "A frappe B\N{NO-BREAK SPACE}: 2 touches."
    assert rulebook("fr").find("brawl#punch")[1].title == "Frapper"


def test_a_designer_can_start_from_it_and_lay_it_on_the_free_table(tmp_path):
    start = load_scenario(write_starter(tmp_path / "mine", "brawl").scenario).start
    assert carried_over(start, {name: member_of(start, name) for name in start.figures}) == start
    assert list(moulds_for(bare_scenario(MAPS / "crossroads.tmx", SYSTEMS["brawl"]))) == ["sailor", "skeleton"]
