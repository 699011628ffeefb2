"""The calculator, as a person uses it."""

import json
import shutil

import pygame
import pytest

from game.cli import main
from game.storage.duel import BUNDLED, duels_folder
from game.systems.nephilim.tables import Defence, Manoeuvre
from game.ui.input import Command
from game.ui.scenes.calculator.scene import CalculatorScene
from game.ui.scenes.dialogues import ProblemsScene, QuestionScene
from game.ui.scenes.dice.pad import PadScene
from game.ui.widgets.focus import neighbour
from tests.screens.calculator import counted, open_example
from tests.screens.usher import Usher


@pytest.fixture
def usher():
    return Usher((1280, 720), "en")


def odds_of(scene):
    return [counted(scene).bench.reckoner.odds(variant) for variant in scene.bench.spread.variants]


def type_in(usher, text):
    usher.post(pygame.Event(pygame.TEXTINPUT, text=text))
    usher.click("done")


def test_a_duel_is_picked_edited_compared_and_saved_with_the_odds_of_the_command(usher, capsys):
    scene = open_example(usher, "seven-dice")
    for key in "variant", "defender:pick", "pick:0", "attacker:edit", "field:combat":
        usher.click(key)
    type_in(usher, "2")
    usher.click("done")
    first, second = odds_of(scene)
    assert first != second
    assert scene.bench.variant.attacker.sheet.combat == 2

    usher.click("save")
    type_in(usher, "../My duel")
    assert [path.name for path in duels_folder().iterdir()] == ["my-duel.yaml"]
    main(["odds", "my-duel", "--json"])
    assert json.loads(capsys.readouterr().out)["damage"] == json.loads(json.dumps(second))
    usher.click("save")
    usher.click("done")
    assert isinstance(usher.scene, QuestionScene)


def test_a_cell_is_picked_by_touch_and_an_impossible_one_says_why(usher):
    scene = open_example(usher, "sabre-and-parry")
    usher.gamepad(Command.NEXT)
    usher.touch("cell:1:2")
    situation = scene.bench.variant.terms.situation
    assert (situation.manoeuvre, situation.defence) == (Manoeuvre.FORCE, Defence.DODGE)
    usher.touch("cell:6:0")
    assert scene.bench.variant.terms.situation == situation
    assert usher.app.translate(scene.find("cell:6:0").refusal) == "This attack needs a firearm."
    usher.keyboard(Command.UNDO)
    assert scene.bench.variant.terms.situation.manoeuvre is Manoeuvre.POWERFUL


def test_a_bad_value_holds_its_form_open_and_an_impossible_attack_cannot_be_saved(usher):
    scene = open_example(usher, "shot-into-melee")
    before = scene.bench.variant
    usher.click("situation")
    usher.click("field:distance")
    type_in(usher, "500")
    assert usher.scene.find("done").refusal
    usher.click("back")
    assert scene.bench.variant == before
    usher.click("attack")
    assert scene.find("save").refusal
    assert scene.bench.variant.attacker == before.attacker


def test_a_step_is_told_only_once_its_real_dice_have_landed(usher):
    scene = open_example(usher, "backstab")
    usher.gamepad(Command.PREVIOUS)
    for key in "real", "step", "step":
        usher.click(key)
    assert isinstance(usher.scene, PadScene)
    for _ in range(6):
        usher.tap(pygame.KSCAN_6)
    usher.click("confirm")
    assert len(scene.view.told) == 1
    for _ in range(60):
        scene.update(0.1)
    assert usher.app.translate(scene.view.told[-1].text) == "Sidonie rolls 6, 6, 6, 6, 6, 6."


def test_a_dropped_duel_opens_and_leaving_loses_nothing(usher, tmp_path):
    usher.flow.show_title()
    usher.post(pygame.Event(pygame.DROPFILE, file=str(shutil.copy(BUNDLED / "heracles.yaml", tmp_path))))
    assert isinstance(usher.scene, CalculatorScene)
    usher.click("swap")
    left = usher.scene.bench.variant
    usher.click("system")
    usher.click(usher.scene.find("system").arrow(-1).center)
    usher.gamepad(Command.CANCEL)
    usher.click("calculator")
    assert usher.scene.bench.variant == left


def test_a_broken_duel_is_listed_and_says_what_is_wrong(usher):
    duels_folder().mkdir(parents=True)
    (duels_folder() / "broken.yaml").write_text("system: [")
    open_example(usher, "feint")
    for key in "open", "pick:0":
        usher.click(key)
    assert isinstance(usher.scene, ProblemsScene)
    usher.app.pop()
    usher.click("attacker:pick")
    assert usher.scene.find("pick:0")


@pytest.mark.parametrize("tabs", range(3))
def test_the_arrows_reach_every_button_without_changing_a_value(usher, tabs):
    scene = open_example(usher, "two-heroes")
    usher.press("variant")
    for _ in range(tabs):
        scene.handle(Command.NEXT)
    widgets = [scene.find(key) for key in scene.widgets.keys]
    reached = [scene.find("tab")]
    for widget in reached:
        steps_sideways = type(widget).__name__ not in ("Stepper", "Segmented")
        for direction in [(0, 1), (0, -1), *[(1, 0), (-1, 0)] * steps_sideways]:
            if (found := neighbour(widget, direction, widgets)) and found not in reached:
                reached.append(found)
    assert [widget.key for widget in widgets if widget.pressable and widget not in reached] == []


def test_house_rules_of_one_group_are_left_in_one_press(usher):
    scene = open_example(usher, "aimed-burst")
    usher.press("rules")
    usher.press("back")
    assert usher.scene is scene
