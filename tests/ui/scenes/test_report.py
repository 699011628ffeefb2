import pytest

from game.bots.players import Player
from game.core.state import Ending
from game.match.medals import Medal
from game.storage.records import Record
from game.storage.scenario import load_scenario
from game.text.translator import translator
from game.ui.collector import forget_pictures
from game.ui.scenes.result import Report
from tests.screens.ink import Paper, follow_ink
from tests.ui.scenes.menus import Visitor, bundled, ended, seated, write_duel

HUMAN, BOT = Player.HUMAN, Player.BOT
english = translator("en")


def report_of(session, **best):
    return Report(session, session.match.checkpoint.outcome, Record(**best))


@pytest.mark.parametrize(
    ("players", "winner", "title", "medals"),
    [
        ((HUMAN, BOT), "north", "Victory", True),
        ((HUMAN, BOT), "south", "Defeat", False),
        ((HUMAN, BOT), None, "Draw", False),
        ((HUMAN, HUMAN), "south", "Victory: south", True),
        ((BOT, BOT), "north", "Victory: north", True),
    ],
)
def test_the_result_is_told_to_the_people_at_the_screen(tmp_path, players, winner, title, medals):
    report = report_of(ended(seated(load_scenario(write_duel(tmp_path)), *players), winner))
    assert (english(report.headline.title), bool(report.medals)) == (title, medals)


@pytest.mark.parametrize("ending", Ending)
def test_a_defeat_never_says_that_objectives_are_met(ending):
    report = report_of(ended(seated(bundled("reliquary")), "guards", ending))
    assert "objectives" not in english(report.headline.text)


def test_only_medals_never_won_before_are_new():
    report = report_of(ended(seated(bundled("reliquary")), "heroes"), medals=["unseen", "all_loot"])
    assert Medal.UNSEEN in report.medals
    assert report.new_medals == {Medal.NO_TAKEDOWN, Medal.UNDER_PAR}


def test_the_result_names_every_figure_of_a_full_company(monkeypatch, request):
    follow_ink(monkeypatch)
    request.addfinalizer(forget_pictures)
    visitor, session = Visitor(), ended(seated(bundled("ash-gate"), HUMAN, HUMAN), "court")
    visitor.flow.show_result(session)
    visitor.scene.draw(paper := Paper((1280, 720)))
    looks = session.scenario.start.setup.looks
    assert {english(look.name) for look in looks.values()} <= {ink.text for ink in paper.inks}
