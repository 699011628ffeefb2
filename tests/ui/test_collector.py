from game.core.paths import walks
from game.ui.tokens import token
from tests.ui.scenes.menus import Visitor, bundled, seated


def test_a_games_caches_are_kept_for_the_next_game_and_forgotten_on_the_way_to_a_menu():
    visitor, session = Visitor(), seated(bundled("heist"))
    visitor.flow.begin(session)
    visitor.scene.settle()
    portrait = visitor.scene.playback.stage.pieces[0].portrait
    picture = token(portrait, 40)
    visitor.flow.restart(session)
    assert token(portrait, 40) is picture
    assert walks.cache_info().currsize
    visitor.flow.show_title()
    assert token(portrait, 40) is not picture
    assert not walks.cache_info().currsize
