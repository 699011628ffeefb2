import pytest

from game.bots.players import Player, play_out
from game.core.codec import digest
from game.match.match import Match, Snapshot
from game.sim.direct import played_out
from game.storage.shelf import find_scenario


@pytest.mark.parametrize(("name", "player"), [("night-raid", Player.BOT), ("lerna", Player.RANDOM)])
def test_answering_inside_the_table_plays_the_game_that_a_match_does(name, player):
    start = find_scenario(name).start
    before, bots = digest(start), dict.fromkeys(start.setup.sides, player)
    match = Match(Snapshot(start, seed=1))
    list(play_out(match, bots))
    assert digest(played_out(start, 1, bots)) == match.digest
    assert digest(start) == before
