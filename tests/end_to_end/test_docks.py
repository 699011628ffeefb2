"""A whole fight between two people, from the title screen to the result, through real mouse events."""

from game.systems.nephilim.options import Attack, Topic
from game.systems.nephilim.tactics import simple
from game.ui.input import Command
from game.ui.scenes.result import ResultScene
from tests.end_to_end.mouse import start_hotseat


def attack_through_the_menu(mouse, attack, target):
    """The tool, then the enemy if there are several, then the row if there are several. Returns whether there were."""
    controls = mouse.scene.controls
    tool = controls.tool_named("shoot" if attack.manoeuvre.ranged else "melee")
    mouse.click(tool.slot.key)
    if not tool.deed:
        mouse.click(mouse.bring_into_view(controls.request.state.figures[target.figure].square))
    if controls.menu.question:
        mouse.click(attack.key)
    return controls.menu.question is not None


def open_the_docks():
    return start_hotseat("fr", "docks", ("vigil", "anvil"))


def test_a_further_menu_is_left_with_cancel_and_its_default_is_taken_with_confirm():
    mouse = open_the_docks()
    while (request := mouse.await_question()).why.topic is not Topic.ACTION:
        mouse.perform([request.default.key])
    mouse.click("weapons")
    mouse.keyboard(Command.CANCEL)
    assert mouse.scene.controls.menu.question is None
    mouse.click("weapons")
    mouse.gamepad(Command.CONFIRM)
    assert mouse.await_question().why.figure != request.why.figure


def test_two_people_fight_the_docks_to_a_result():
    mouse = open_the_docks()
    session = mouse.scene.session
    assert session.seating.human_sides == ["vigil", "anvil"]
    asked, menus = set(), 0

    while request := mouse.await_question():
        asked.add((request.seat, request.why.topic))
        answers = simple(request)
        if isinstance(answers[0], Attack):
            menus += attack_through_the_menu(mouse, *answers)
        else:
            assert mouse.perform(answer.key for answer in answers), f"no click gives {answers}"
        assert not mouse.playing or session.match.request is not request, f"nothing came of {answers}"

    assert isinstance(mouse.scene, ResultScene)
    assert {(side, topic) for side in ("vigil", "anvil") for topic in (Topic.ACTION, Topic.DEFENCE)} <= asked
    assert menus > 5
