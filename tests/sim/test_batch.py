from game.bots.players import Player
from game.match.match import Match, Snapshot
from game.sim.batch import play_games
from game.sim.games import GameReport, report_of
from game.sim.tally import Tally, tally_of
from tests.storage.scenario.workshop import load


def test_each_game_is_that_of_its_seed_whatever_the_number_of_jobs(tmp_path):
    start, bots = load(tmp_path, ("round_limit: 4", "round_limit: 9")).start, {"thieves": Player.RANDOM}
    alone = [report_of(Match(Snapshot(start, seed)), bots) for seed in range(5, 11)]
    assert len(set(alone)) > 1
    assert list(play_games(start, bots, range(5, 11))) == alone
    assert list(play_games(start, bots, range(5, 11), jobs=2)) == alone


def test_a_tally_counts_draws_alarms_and_sides_that_never_win():
    games = [GameReport("a", 4, 2), GameReport("a", 5, None), GameReport(None, 9, 1)]
    assert tally_of(games, "ab") == Tally(games=3, wins={"a": 2, "b": 0}, draws=1, alarms=2, mean_rounds=6)
