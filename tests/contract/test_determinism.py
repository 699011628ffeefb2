"""A game depends on its seed and its answers, and on nothing else."""

import json
import os
import subprocess
import sys
from dataclasses import replace
from functools import cache

from game.core.board import Board
from game.core.codec import canonical, decode, digest
from game.core.terrain import Terrain
from game.match.match import Match, Snapshot
from tests.contract.games import BUNDLED, bot_game, one_game_each, played, random_game

NO_BOARD = Board(((Terrain.WALL,),), frozenset())


def fingerprints():
    """For each game, a digest of its last state and of every event on the way."""
    return [
        digest((game.end, tuple(tuple(step.events) for step in game.steps)))
        for name in BUNDLED
        for game in (played(*random_game(name)), played(*bot_game(name)))
    ]


def test_a_seed_gives_the_same_game_under_another_hash_seed(pytestconfig):
    other = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    program = "from tests.contract.test_determinism import fingerprints; print(*fingerprints())"
    child = subprocess.run(
        [sys.executable, "-c", program],
        cwd=pytestconfig.rootpath,
        env=os.environ | {"PYTHONHASHSEED": other, "PYGAME_HIDE_SUPPORT_PROMPT": "1"},
        capture_output=True,
        text=True,
    )
    assert child.stdout.split() == fingerprints(), child.stderr


@one_game_each
def test_a_twin_saved_and_reloaded_at_every_request_stays_equal(game):
    twin = Match(game.start)
    for step in game.steps:
        assert twin.advance(*step.answers) == step.events
        if step.request:
            twin = Match(reloaded(twin.snapshot))
            twin.advance()
            assert list(twin.request.options) == list(step.request.options)
            assert (twin.request.default, twin.request.refused) == (step.request.default, step.request.refused)
    assert twin.digest == digest(game.end)


def reloaded(snapshot):
    """The board is read back apart, and the old one kept: the caches of sight and paths are keyed on it."""
    state, board = snapshot.checkpoint, snapshot.checkpoint.setup.board
    assert reads_back(board)
    boardless = replace(state, setup=replace(state.setup, board=NO_BOARD))
    loaded = decode(json.loads(canonical(replace(snapshot, checkpoint=boardless))), Snapshot)
    loaded.checkpoint.setup = replace(loaded.checkpoint.setup, board=board)
    assert loaded == snapshot
    return loaded


@cache
def reads_back(board):
    loaded = decode(json.loads(canonical(board)), Board)
    return (loaded.rows, loaded.doorways) == (board.rows, board.doorways)
