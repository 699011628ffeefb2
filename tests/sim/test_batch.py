import signal
import sys

import pytest

from game.bots.players import Player, play_out
from game.core.geometry import Square
from game.match.match import Match, Snapshot
from game.sim.batch import play_games
from game.sim.games import GameReport, play_game
from game.sim.interrupts import ctrl_c_postponed
from game.sim.tally import Tally, tally_of
from game.storage.scenario import load_scenario
from game.storage.starter import starter_of
from game.systems.registry import SYSTEMS
from tests.storage.scenario.workshop import load
from tests.support import skirmish


def test_each_game_is_that_of_its_seed_whatever_the_number_of_jobs(tmp_path):
    start, bots = load(tmp_path, ("round_limit: 4", "round_limit: 9")).start, {"thieves": Player.RANDOM}
    games = list(play_games(start, bots, range(5, 11)))
    assert len({(game.winner, game.rounds, game.alarm_round) for game in games}) > 1
    assert list(play_games(start, bots, range(5, 11), jobs=2)) == games
    for seed, game in enumerate(games, 5):
        list(play_out(match := Match(Snapshot(start, seed)), bots))
        assert (match.checkpoint.outcome.winner, match.checkpoint.round) == (game.winner, game.rounds)


def test_a_tally_counts_draws_alarms_and_sides_that_never_win():
    games = [GameReport("a", 4, 2), GameReport("a", 5, None), GameReport(None, 9, 1)]
    assert tally_of(games, "ab") == Tally(games=3, wins={"a": 2, "b": 0}, draws=1, alarms=2, mean_rounds=6)


def test_the_ledger_credits_each_blow_and_notes_where_the_loser_fell(tmp_path):
    start = load_scenario(skirmish.write(tmp_path)).start
    game = play_game(start, 1, dict.fromkeys(start.setup.sides, Player.SIMPLE))
    winner, loser = ("ours", "theirs") if game.winner == "west" else ("theirs", "ours")
    assert game.ledger.dealt[winner] == game.ledger.suffered[loser] >= 3 > game.ledger.suffered[winner]
    assert (game.fallen, game.ledger.falls) == ({loser}, [start.figures[loser].square])


def test_the_ledger_notes_where_an_intruder_was_seen(tmp_path):
    start = load(tmp_path, ("at: start", "at: [6, 1]")).start
    assert Square(6, 1) in play_game(start, 1, {"thieves": Player.SIMPLE}).ledger.detections


@pytest.mark.parametrize("system", [name for name, system in SYSTEMS.items() if system.has_rules])
def test_every_system_says_who_hurt_whom(system):
    start = load_scenario(starter_of(system)).start
    ledger = play_game(start, 1, dict.fromkeys(start.setup.sides, Player.SIMPLE)).ledger
    dealt, suffered = (round(sum(damage.values())) for damage in (ledger.dealt, ledger.suffered))
    assert 0 < suffered / 2 < dealt <= suffered  # The rest is a blast's, among friends.


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_a_postponed_ctrl_c_is_not_lost():
    done = []

    def work():
        with ctrl_c_postponed():
            signal.raise_signal(signal.SIGINT)
            done.append(True)

    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            work()
    finally:
        signal.signal(signal.SIGINT, handler)
    assert done
