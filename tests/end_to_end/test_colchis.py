"""A whole battle of groups between two people, from the title screen to the result, through real mouse events."""

from game.ui.scenes.result import ResultScene
from game.view.overlays import Link
from game.view.stage import Ghost
from tests.end_to_end.mouse import start_hotseat


def test_two_people_fight_for_the_fleece_to_a_result():
    mouse = start_hotseat("en", "colchis", ("argonauts", "colchis"))
    session = mouse.scene.session
    assert session.seating.human_sides == ["argonauts", "colchis"]
    seats, drawn, rolls = [], set(), set()

    def watch():
        drawn.update(map(type, mouse.scene.playback.stage.marks))
        rolls.add(mouse.scene.theatre.tray.top_faces)

    while request := mouse.await_question(watch=watch):
        seats.append(request.seat)
        drawn.update(map(type, go_for_the_nearest_enemy(mouse).marks))

    assert isinstance(mouse.scene, ResultScene)
    assert mouse.scene.report.state.outcome.winner in session.seating.human_sides
    assert min(map(seats.count, session.seating.human_sides)) > 5
    assert {Link, Ghost} <= drawn
    assert len(rolls) > 10


def go_for_the_nearest_enemy(mouse):
    """As a newcomer would, with the usual tool. Returns the deed that was done."""
    controls = mouse.scene.controls
    state = controls.request.state
    figure = state.figures[controls.menu.figure]
    enemies = sorted(state.enemies_of(figure), key=lambda enemy: sum(figure.footprint.gap(enemy.footprint)))
    for enemy in enemies:
        if (deed := controls.deed_at(enemy.square)) and deed.answers:
            mouse.click(mouse.bring_into_view(enemy.square))
            return deed
    deed = controls.menu.main.deed()
    mouse.click(controls.menu.main.slot.key)
    return deed
