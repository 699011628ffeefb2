"""A whole skirmish between two people, from the title screen to the result, through real mouse events."""

from game.bots.players import Player, decide
from game.ui.scenes.result import ResultScene
from game.view.overlays import Link, Template
from tests.end_to_end.mouse import start_hotseat


def test_two_people_fight_the_ash_gate_to_a_result():
    mouse = start_hotseat("en", "ash-gate", ("lantern", "court"))
    session = mouse.scene.session
    assert session.seating.human_sides == ["lantern", "court"]
    seats, drawn, rolls = [], set(), set()

    def watch():
        playback = mouse.scene.playback
        drawn.update(map(type, (*playback.stage.marks, *playback.laid)))
        rolls.add(mouse.scene.theatre.tray.top_faces)

    while request := mouse.await_question(watch=watch):
        assert mouse.scene.hud.announcing or seats[-1:] in ([], [request.seat]), "the decision passed in silence"
        seats.append(request.seat)
        keys = [answer.key for answer in decide(Player.BOT, session.match, request)]
        assert mouse.perform(keys), f"no click gives {keys}"

    assert isinstance(mouse.scene, ResultScene)
    assert mouse.scene.report.state.outcome.winner in session.seating.human_sides
    assert min(map(seats.count, session.seating.human_sides)) > 10
    assert {Link, Template} <= drawn
    assert len(rolls) > 10
