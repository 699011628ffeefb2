import pygame
import pytest

from game.bots.players import Player
from game.paths import SCENARIOS
from game.ui.input import Command
from game.ui.scenes.choice import ChoiceScene
from game.ui.scenes.dialogues import ProblemsScene, QuestionScene
from game.ui.scenes.parts.reading import TEXT
from game.ui.scenes.title import TitleScene
from tests.ui.scenes.menus import DUEL, Visitor, bundled, seated, write_duel


@pytest.fixture
def visitor(monkeypatch, tmp_path):
    monkeypatch.setattr("game.storage.shelf.SCENARIOS", write_duel(tmp_path / "bundled", "ours").parent)
    visitor = Visitor()
    visitor.flow.show_title()
    return visitor


@pytest.fixture
def path(tmp_path):
    return write_duel(tmp_path / "desk")


def drop(visitor, *paths):
    visitor.post(*(pygame.Event(pygame.DROPFILE, file=str(path)) for path in paths))


def chosen(visitor):
    cards = (visitor.scene.find(key) for key in visitor.scene.widgets.keys if key.startswith("scenario:"))
    return next(card.scenario.path for card in cards if card.chosen)


def test_a_dropped_scenario_opens_at_its_set_up(visitor, path):
    visitor.press("settings")
    drop(visitor, path)
    assert chosen(visitor) == path
    visitor.press("start")
    assert visitor.scene.session.scenario.path == path


def test_a_scenario_of_the_shelf_is_not_listed_twice(visitor, tmp_path):
    drop(visitor, tmp_path / "bundled" / "ours.yaml")
    assert [key for key in visitor.scene.widgets.keys if key.startswith("scenario:")] == ["scenario:ours"]


def test_a_broken_file_shows_its_problems_until_it_is_mended(visitor, path):
    path.write_text(DUEL + "".join(f"wrong_{number}: 1\n" for number in range(30)))
    drop(visitor, path)
    assert len(visitor.scene.problems) == 30
    visitor.scroll(TEXT, -2)
    wheeled = visitor.scene.find(TEXT).offset
    visitor.gamepad(Command.UP, Command.DOWN)
    assert visitor.scene.find(TEXT).offset > wheeled > 0
    visitor.press("retry")
    assert isinstance(visitor.scene, ProblemsScene)
    path.write_text(DUEL)
    visitor.press("retry")
    assert chosen(visitor) == path


def test_panels_do_not_pile_up(visitor, path):
    drop(visitor, path.parent, path.with_name("gone.yaml"), path.with_name("paving.png"))
    drop(visitor, SCENARIOS / "library" / "malhya.yaml")
    assert "This is a library" in visitor.app.translate(visitor.scene.problems[0].cause)
    visitor.press("close")
    assert isinstance(visitor.scene, TitleScene)


def test_a_game_is_only_left_once_the_player_agrees(visitor, path):
    visitor.flow.begin(seated(bundled(str(path)), Player.HUMAN, Player.HUMAN))
    board = visitor.scene
    drop(visitor, path)
    assert isinstance(visitor.scene, QuestionScene)
    visitor.press("cancel")
    assert visitor.scene is board
    drop(visitor, path)
    visitor.press("confirm")
    assert isinstance(visitor.scene, ChoiceScene)


def test_a_broken_scenario_of_the_users_can_be_mended_and_tried_again(visitor, user_folder):
    path = write_duel(user_folder / "scenarios" / "campaign" / "first")
    path.write_text(DUEL.replace("maelle", "maele"))
    visitor.flow.show_scenarios()
    visitor.press("problems", "retry")
    assert isinstance(visitor.scene, ProblemsScene)
    path.write_text(DUEL)
    visitor.press("retry")
    assert visitor.scene.find("scenario:duel")
    assert not visitor.scene.find("problems")
