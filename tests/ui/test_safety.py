import pytest

from game import __version__
from game.bots.players import Player, decide
from game.match.history import EditKind
from game.storage.error_reports import MOST_REPORTS, write_report
from game.storage.saves import read_save
from game.ui.scenes.fault import FaultScene
from game.ui.scenes.play import PlayScene
from game.ui.scenes.title import TitleScene
from tests.screens.usher import Usher


def fail(*_, **__):
    raise ZeroDivisionError("planted")


@pytest.fixture
def usher(monkeypatch):
    monkeypatch.delenv("TOCSIN_DEBUG")
    return Usher((1280, 720), "en")


def started(usher, name="crossroads"):
    session = usher.session(name)
    usher.begin(session)
    return session.match


def until_the_panel(usher):
    """Bots answer for people. Returns the keys of the panel's buttons, the best first."""
    for _ in range(500):
        with usher.app.guarded():
            scene = usher.scene
            if isinstance(scene, FaultScene):
                usher.app.frame(0.5)
                return [way.key for way in scene.fault.ways_on]
            if scene.controls:
                scene.director.answer(decide(Player.SIMPLE, scene.session.match, scene.controls.request))
            scene.update(1.0)
    raise AssertionError("no panel came")


def frames(usher, count):
    for _ in range(count):
        with usher.app.guarded():
            usher.app.frame(0.5)


def last_rule(usher):
    return [line.rule for line in usher.scene.playback.lines if line.rule.startswith("introduction")][-1]


def reports(user_folder):
    return sorted((user_folder / "logs").glob("*.txt"))


def test_the_suite_sees_every_error():
    app = Usher((1280, 720), "en").app
    with pytest.raises(ZeroDivisionError), app.guarded():
        fail()


def test_an_error_in_a_person_s_action_keeps_the_checkpoint_and_writes_a_report(usher, monkeypatch, user_folder):
    match = started(usher)
    monkeypatch.setattr("game.systems.malhya.events.Struck.apply", fail)
    assert until_the_panel(usher) == ["another", "title"]
    (report,), kept = reports(user_folder), match.digest
    assert usher.scene.fault.report == report
    assert all(word in report.read_text() for word in ("Traceback", "planted", __version__, "Python"))
    assert read_save(report.with_suffix(".json")).match().digest == kept
    usher.click("another")
    usher.rest()
    assert (match.digest, usher.scene.controls.request.seat, last_rule(usher)) == (
        kept,
        "heroes",
        "introduction#errors",
    )


def test_a_scripted_figure_loses_its_activation_and_the_panel_comes_once(usher, monkeypatch, user_folder):
    match = started(usher)
    monkeypatch.setattr("game.systems.malhya.combat.enemy_acts", fail)
    assert until_the_panel(usher) == ["skip", "title"]
    usher.click("skip")
    assert last_rule(usher) == "introduction#errors"
    while sum(bool(entry.edit and entry.edit.kind is EditKind.SKIPPED) for entry in match.history) < 3:
        with usher.app.guarded():
            usher.scene.director.answer(decide(Player.SIMPLE, match, match.request) if match.request else ())
    assert (type(usher.scene), len(reports(user_folder))) == (PlayScene, 1)


def test_a_bot_that_fails_takes_the_usual_choice_or_loses_its_activation(usher, monkeypatch):
    match = started(usher, "ash-gate")
    monkeypatch.setattr("game.ui.scenes.play.director.decide", fail)
    while (best := until_the_panel(usher)[0]) == "default":
        usher.click(best)
        if any(entry.edit for entry in match.history):
            return
    usher.click("skip")
    assert any(entry.edit for entry in match.history)


def test_an_error_in_a_presenter_loses_nothing_of_the_game(usher, monkeypatch):
    match = started(usher)
    with monkeypatch.context() as planted:
        planted.setattr("game.ui.scenes.play.script.narrate", fail)
        assert until_the_panel(usher) == ["resume", "title"]
    actions = len(match.history)
    usher.click("resume")
    usher.rest()
    assert len(match.history) >= actions
    assert usher.scene.controls.request.state.figures == usher.scene.playback.state.figures


def test_an_error_in_every_frame_neither_traps_the_player_nor_fills_the_disk(usher, monkeypatch, user_folder):
    started(usher)
    monkeypatch.setattr(usher.scene.theatre.board, "draw", fail)
    for _ in range(3):
        frames(usher, 2)
        usher.press("resume")
    frames(usher, 2)
    assert {"skip", "title"} <= set(usher.scene.widgets.keys)
    usher.click("title")
    assert (type(usher.scene), len(reports(user_folder))) == (TitleScene, 1)


def test_an_error_outside_a_game_leads_to_the_title_even_if_no_report_can_be_written(usher, monkeypatch, user_folder):
    user_folder.mkdir(exist_ok=True)
    (user_folder / "logs").write_text("in the way")
    usher.flow.show_scenarios()
    monkeypatch.setattr(usher.scene, "update", fail)
    frames(usher, 2)
    assert usher.scene.fault.report is None
    usher.click("title")
    assert isinstance(usher.scene, TitleScene)


def test_a_game_of_bots_waits_for_no_key(usher, monkeypatch):
    usher.flow.begin(usher.session("crossroads", people=0))
    monkeypatch.setattr("game.ui.board.view.BoardView.draw", fail)
    for _ in range(2):
        frames(usher, 2)
        usher.scene.update(10.0)
    assert not usher.app.running


def test_something_else_can_take_the_place_of_the_panel(usher, monkeypatch):
    started(usher)
    usher.flow.net.present = lambda fault: usher.flow.show_title()
    monkeypatch.setattr(usher.scene, "draw", fail)
    frames(usher, 1)
    assert isinstance(usher.scene, TitleScene)


def test_a_panel_that_cannot_be_shown_ends_the_run_after_its_report(usher, monkeypatch, user_folder):
    usher.flow.show_title()
    monkeypatch.setattr("game.ui.widgets.Group.draw", fail)
    with pytest.raises(ZeroDivisionError):
        usher.app.run()
    assert len(reports(user_folder)) == 1


def test_only_the_latest_reports_are_kept(user_folder):
    paths = [write_report(ValueError(), lambda path: path.write_text("{}")) for _ in range(MOST_REPORTS + 3)]
    assert reports(user_folder) == paths[3:]
    assert len(list((user_folder / "logs").iterdir())) <= 2 * MOST_REPORTS
