from dataclasses import fields

import pytest

from game.core.difficulty import Difficulty
from game.match import presenting
from game.stealth.heist import Heist
from game.storage.rulebook import rulebook
from game.storage.scenario import Override, load_scenario
from game.systems.nephilim.battle import Battle
from game.ui.input import Command
from tests.contract.games import BUNDLED, SHELF
from tests.ui.scenes.menus import Visitor, bundled


def one_scenario_a_system():
    return {bundled(name).system.id: name for name in BUNDLED}.values()


def at_the_shelf(name):
    visitor = Visitor()
    visitor.flow.show_scenarios()
    for _ in range(list(SHELF).index(name)):
        visitor.scene.handle(Command.NEXT)
    return visitor


@pytest.mark.parametrize("name", one_scenario_a_system())
def test_every_option_of_a_system_is_offered_and_each_choice_loads(name):
    scenario = bundled(name)
    offered = presenting.house_rules(scenario.start)
    options = getattr(scenario.roster.rules, "options", None)
    assert {rule.key for rule in offered} >= {f"options.{it.name}" for it in (fields(options) if options else ())}
    assert all(rulebook("en").find(rule.rule) for rule in offered)
    for end in 0, -1:
        load_scenario(scenario.path, [Override(rule.key, list(rule.choices)[end]) for rule in offered])


def test_the_game_starts_with_the_rules_and_the_difficulty_switched_on_screen():
    visitor = at_the_shelf("museum")
    visitor.pick("difficulty", Difficulty.HARD)
    visitor.press("house")
    visitor.pick("options.mode", "simplified")
    visitor.pick("infiltration.fog", "false")
    visitor.press("done", "start")
    start = visitor.scene.session.scenario.start
    assert start.part(Battle).rules.simplified
    assert not start.part(Heist).fog
    assert start.setup.difficulty is Difficulty.HARD

    visitor.flow.show_scenarios()
    visitor.press("house")
    assert visitor.scene.find("options.mode").chosen == "simplified"
    visitor.press("reset")
    assert visitor.scene.find("options.mode").chosen == "full"
