import pytest

from game.bots.players import Player
from game.core.state import Ending, Outcome
from game.match.medals import Medal
from game.storage import shelf
from game.storage.records import load_records
from game.storage.scenario import load_scenario
from game.storage.settings import load_settings
from game.ui import lettering
from game.ui.input import Command
from game.ui.scenes.briefing import BriefingScene
from game.ui.scenes.choice import ChoiceScene
from game.ui.scenes.dialogues import ProblemsScene
from game.ui.scenes.pause import PauseScene
from game.ui.scenes.play import PlayScene
from game.ui.scenes.result import ResultScene
from game.ui.scenes.title import TitleScene
from tests.ui.scenes.menus import Visitor, bundled, ended, seated, write_duel

HUMAN, BOT = Player.HUMAN, Player.BOT


@pytest.fixture
def visitor():
    visitor = Visitor()
    yield visitor
    visitor.app.window.close()


@pytest.fixture
def duel(user_folder, monkeypatch):
    """The only scenario on the shelf. With none bundled, the title has no scenery either."""
    monkeypatch.setattr(shelf, "SCENARIOS", user_folder / "nothing")
    return load_scenario(write_duel(user_folder / "scenarios"))


def pause(visitor, session):
    visitor.flow.begin(session)
    visitor.flow.pause(session)
    return session


def test_the_mouse_leads_from_the_title_to_the_board(visitor, duel):
    visitor.flow.show_title()
    visitor.press("play", "scenario:duel")
    visitor.pick("seat:south", BOT)
    visitor.pick("people", 3)
    visitor.press("start", "begin")
    session = visitor.scene.session
    assert isinstance(visitor.scene, PlayScene)
    assert (session.seating.human_sides, session.seating.people, session.match.seed) == (["north"], 3, 40)


@pytest.mark.parametrize("device", ["keyboard", "gamepad"])
def test_confirm_leads_on_and_cancel_leads_back(visitor, duel, device):
    visitor.flow.show_title()
    steps = [Command.CONFIRM] * 2 + [Command.CANCEL] * 3
    for command, scene in zip(steps, [ChoiceScene, BriefingScene, ChoiceScene, TitleScene, TitleScene], strict=True):
        getattr(visitor, device)(command)
        assert isinstance(visitor.scene, scene)
    assert visitor.app.running


def test_language_and_sound_are_saved(visitor, duel):
    visitor.flow.show_title()
    visitor.pick("language", "fr")
    visitor.press("settings", "sound")
    assert (visitor.app.translate.language, visitor.app.settings.sound) == ("fr", False)
    assert (load_settings().language, load_settings().sound) == ("fr", False)


def test_a_choice_that_cannot_be_saved_holds_and_is_reported_once(visitor, duel, user_folder):
    (user_folder / "settings.json").mkdir()
    visitor.flow.show_title()
    visitor.press("settings", "sound", "close", "back")
    visitor.pick("language", "fr")
    assert isinstance(visitor.scene, TitleScene)
    assert not visitor.app.settings.sound


def test_many_scenarios_are_paged(visitor, duel):
    for number in range(4):
        write_duel(duel.path.parent, f"duel_{number}")
    visitor.flow.show_scenarios()
    assert not visitor.scene.find("scenario:duel_3")
    visitor.press("next", "scenario:duel_3", "start")
    assert visitor.scene.session.scenario.id == "duel_3"


def test_broken_scenarios_show_their_problems_even_with_nothing_to_play(visitor, duel):
    for name in "duel", *"abcde":
        duel.path.with_stem(name).write_text("title: [{oops")
    visitor.flow.show_scenarios()
    visitor.keyboard(Command.NEXT)
    visitor.press("problems")
    assert len({problem.path for problem in visitor.scene.problems}) == 6
    visitor.press("close", "back")
    assert isinstance(visitor.scene, TitleScene)


def test_a_corrupt_image_leads_back_to_the_scenarios(visitor, duel):
    image = duel.path.with_name("paving.png")
    image.write_bytes(image.read_bytes()[:40])
    visitor.flow.show_scenarios()
    visitor.press("start", "begin")
    assert [problem.path.name for problem in visitor.scene.problems] == ["paving.png"]
    visitor.press("close")
    assert isinstance(visitor.scene, ChoiceScene)


@pytest.mark.parametrize(("north", "scene"), [(HUMAN, BriefingScene), (BOT, PlayScene)])
def test_a_briefing_waits_only_for_people(visitor, duel, north, scene):
    visitor.flow.start(duel, seated(duel, north, BOT).seating)
    visitor.wait(4, step=2)
    assert isinstance(visitor.scene, scene)


def test_each_human_side_has_its_own_standing_orders_and_a_restart_keeps_them(visitor, duel):
    session = pause(visitor, seated(duel, HUMAN, HUMAN))
    visitor.pick("orders", "south")
    visitor.press("order:south:0", "restart", "confirm")
    fresh, order = visitor.scene.session, session.orders[0]
    assert (fresh is not session, fresh.match.seed) == (True, session.match.seed)
    assert fresh.has_order("north", order) == order.on_by_default != fresh.has_order("south", order)


def test_conceding_and_leaving_ask_first(visitor, duel):
    session = pause(visitor, seated(duel, HUMAN, HUMAN))
    for key in "concede", "title", "restart":
        visitor.press(key)
        visitor.keyboard(Command.CONFIRM)
        assert isinstance(visitor.scene, PauseScene)
    visitor.press("concede", "concede:north")
    assert session.match.checkpoint.outcome == Outcome("south", Ending.CONCEDED)
    assert isinstance(visitor.scene, ResultScene)


@pytest.mark.parametrize(("winner", "medals"), [("north", {Medal.UNDER_PAR}), ("south", set())])
def test_only_a_persons_win_is_recorded(visitor, duel, winner, medals):
    visitor.flow.show_result(ended(seated(duel, HUMAN, BOT), winner))
    assert load_records().of(duel).won == medals


def test_a_record_that_cannot_be_saved_is_reported_over_the_result(visitor, duel, user_folder):
    (user_folder / "records.json").mkdir()
    visitor.flow.show_result(ended(seated(duel, HUMAN, BOT), "north"))
    assert isinstance(visitor.scene, ProblemsScene)
    visitor.press("close")
    assert isinstance(visitor.scene, ResultScene)


@pytest.mark.parametrize(("key", "human"), [("again", "north"), ("swap", "south")])
def test_another_game_has_a_new_seed(visitor, duel, key, human):
    visitor.flow.show_result(ended(seated(duel, HUMAN, BOT), "south"))
    visitor.press(key)
    assert (visitor.scene.session.seating.human_sides, visitor.scene.session.match.seed) == ([human], 40)


def test_a_press_meant_for_the_last_animation_does_not_dismiss_the_result(visitor, duel):
    visitor.flow.show_result(ended(seated(duel, HUMAN, BOT), "south"))
    visitor.gamepad(Command.CONFIRM)
    assert isinstance(visitor.scene, ResultScene)
    visitor.wait(1, step=1)
    visitor.gamepad(Command.CONFIRM)
    assert isinstance(visitor.scene, PlayScene)


def reachable_by_arrows(widgets):
    reached = [widgets.focused.key]
    for key in reached:
        for arrow in Command.UP, Command.DOWN, Command.LEFT, Command.RIGHT:
            widgets.focus(key)
            # Left and right would change a row of alternatives.
            if not (arrow.direction[0] and hasattr(widgets.focused, "options")):
                widgets.handle(arrow)
                reached += {widgets.focused.key} - set(reached)
    return set(reached)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_no_text_is_cut_short_and_arrows_reach_every_widget(visitor, monkeypatch, language):
    written, write = set(), lettering.lettering
    monkeypatch.setattr(lettering, "lettering", lambda text, *look: written.add(text) or write(text, *look))
    lettering.shadowed.cache_clear()

    def inspect():
        visitor.post()
        assert reachable_by_arrows(visitor.scene.widgets) == set(visitor.scene.widgets.keys)

    flow, session = visitor.flow, seated(bundled("reliquary"))
    flow.pause(session)
    visitor.app.configure(language=language)
    inspect()
    for key in "briefing", "controls", "concede", "title":
        visitor.press(key)
        inspect()
        visitor.keyboard(Command.CANCEL)
    flow.show_result(ended(session, "heroes"))
    inspect()
    flow.show_title()
    inspect()
    visitor.press("play")
    for _ in shelf.scenario_paths():
        inspect()
        visitor.keyboard(Command.NEXT)
    for path in shelf.scenario_paths():
        scenario = bundled(path.stem)
        flow.pause(seated(scenario, *[HUMAN] * len(scenario.player_sides)))
        visitor.press("briefing")
        flow.start(scenario, seated(scenario, *[HUMAN] * len(scenario.player_sides)).seating)
        for _ in scenario.roster.musters:
            inspect()
            visitor.press("keep", "ready")
    assert not {text for text in written if text.endswith(lettering.ELLIPSIS)}
