from game.ui.scenes.spectacle import Spectacle
from tests.ui.scenes.menus import Visitor, bundled


def test_bots_fight_to_the_end_and_start_again():
    scenario = bundled("crossroads")
    spectacle, seen = Spectacle(scenario, Visitor().app.style), []
    while seen != [False, True, False]:
        spectacle.update(5.0)
        if seen[-1:] != [over := spectacle.state.outcome is not None]:
            seen.append(over)
    assert spectacle.state.figures == scenario.start.figures


def test_nothing_moves_on_the_title_under_reduced_motion():
    visitor = Visitor()
    visitor.flow.show_title()
    spectacle, start = visitor.scene.spectacle, bundled("crossroads").start
    for reduced in True, False:
        visitor.app.configure(reduced_motion=reduced)
        for _ in range(40):
            visitor.scene.update(1.0)
        assert (spectacle.state.figures == start.figures) is reduced
