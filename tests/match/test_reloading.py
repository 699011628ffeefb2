from dataclasses import replace

import pytest

from game.bots.players import Player, decide, play_out
from game.core.board import Board
from game.core.codec import digest
from game.core.difficulty import Difficulty
from game.core.figures import Status
from game.core.geometry import Square
from game.core.setup import Phase
from game.core.state import amend
from game.core.terrain import Terrain
from game.match.free_table.tabletop import by_hand
from game.match.match import Match, Snapshot
from game.match.reloading import can_follow, reloaded
from game.stealth.heist import Heist
from game.storage.problems import FileError
from game.storage.rereading import reread
from game.storage.saves.soundness import check_state
from game.storage.scenario import Override, load_scenario
from game.storage.starter import starter_of
from game.systems.registry import SYSTEMS
from tests.storage.scenario.workshop import load
from tests.support import hotseat, skirmish

LATE = "      - {profile: guard, at: [7, 1], arrives: 2}\n"


def walled(start, *squares):
    board = start.setup.board
    rows = tuple(
        tuple(Terrain.WALL if (x, y) in squares else terrain for x, terrain in enumerate(row))
        for y, row in enumerate(board.rows)
    )
    return replace(start, setup=replace(start.setup, board=Board(rows, board.doorways)))


def played(start, done):
    match = Match(Snapshot(start, 1))
    while not done(match):
        match.advance(*(decide(Player.SIMPLE, match, match.request) if match.request else ()))
    return match.checkpoint


def goes_on(state):
    check_state(state)
    list(play_out(match := Match(Snapshot(state, 1)), dict.fromkeys(state.setup.sides, Player.SIMPLE)))
    return match.over


def test_what_play_has_changed_stays_and_the_rest_follows_the_files(tmp_path):
    old = load(tmp_path).start
    position = old.copy()
    amend(position.figures, "thief", square=Square(1, 2))
    amend(position.fixtures, "gate", open=True, locked=False)
    amend(by_hand(position).fighters(position), "thief", life=3)
    edits = ("life: 5", "life: 9"), ("at: start", "at: [2, 3]"), ("at: post", "at: [6, 3]"), ("limit: 4", "limit: 7")
    new = load(tmp_path, *edits).start
    state = reloaded(position, old, new)
    assert [figure.square for figure in state.figures.values()][:2] == [(1, 2), (6, 3)]
    assert (by_hand(state).fighters(state)["thief"].life, state.fixtures["gate"].open) == (7, True)
    assert state.setup.round_limit == 7
    assert next(iter(state.part(Heist).guards.values())).route == ((6, 3),)


def test_a_figure_comes_goes_and_comes_back(tmp_path):
    old = load(tmp_path).start
    new = load(tmp_path, (LATE, LATE + "      - {profile: guard, id: extra, at: [6, 3]}\n")).start
    position = old.copy()
    amend(position.figures, "thief", square=Square(6, 3))
    joined = reloaded(position, old, new)
    assert joined.figures["thief"].square == (6, 3) != joined.figures["extra"].square
    left = reloaded(joined, new, old)
    assert left.figures["extra"].status is Status.WAITING
    assert reloaded(left, old, new).figures["extra"].standing
    assert goes_on(joined)
    assert goes_on(left)


def test_a_map_that_has_grown_to_the_west_keeps_figures_on_their_tiles(tmp_path):
    old = load_scenario(skirmish.write(tmp_path)).start
    new = load_scenario(skirmish.write(tmp_path, ("[3, 2]", "[4, 2]"), ("[2, 2]", "[3, 2]"))).start
    position = old.copy()
    amend(position.figures, "ours", square=Square(1, 4))
    assert [it.square for it in reloaded(position, old, new, Square(1, 0)).figures.values()] == [(2, 4), (4, 2)]


@pytest.mark.parametrize("system", [name for name, system in SYSTEMS.items() if system.has_rules])
def test_in_every_system_a_fight_survives_a_reload_and_a_wall_on_each_figure(system):
    start, same = (load_scenario(starter_of(system)).start for _ in range(2))
    position = played(start, lambda match: match.checkpoint.phase is Phase.COMBAT and len(match.history) > 8)
    assert digest(reloaded(position, start, same).figures) == digest(position.figures)
    assert digest(reloaded(position, start, same).parts) == digest(position.parts)
    state = reloaded(position, start, walled(same, *(figure.square for figure in position.standing())))
    squares = [square for figure in state.standing() for square in figure.footprint.squares]
    assert len(set(squares)) == len(squares) >= len(position.standing())
    assert state.setup.board.passable.issuperset(squares)
    assert goes_on(state)


def test_a_guard_whose_patrol_is_redrawn_takes_it_up(tmp_path):
    old, new = load(tmp_path).start, load(tmp_path, ("0,0 32,0", "0,0 16,0")).start
    state = reloaded(played(old, lambda match: match.checkpoint.round == 2), old, new)
    assert state.part(Heist).guards["late"].route == new.part(Heist).guards["late"].route
    assert goes_on(state)


def test_a_game_cannot_follow_other_sides(tmp_path):
    old, new = (load_scenario(skirmish.write(tmp_path, ("east:", side))).start for side in ("east:", "north:"))
    assert can_follow(old, old)
    assert not can_follow(old, new)


def test_a_rereading_keeps_the_difficulty_the_house_rules_and_the_lists(tmp_path):
    path = hotseat.write(tmp_path, hotseat.SKIRMISH)
    scenario = load_scenario(path, [Override("round_limit", "8")], Difficulty.HARD).with_list("east", ["spear"] * 3)
    skirmish.edit(tmp_path / "folk.yaml", "life: 3", "life: 4")
    start = reread(scenario).start
    assert (start.setup.round_limit, start.setup.difficulty) == (8, Difficulty.HARD)
    assert start.figures == scenario.start.figures
    assert {fighter.life for fighter in by_hand(start).fighters(start).values()} == {4, 7}
    skirmish.edit(path, "points: 40, profiles: [spear, ogre]", "points: 40, most_figures: 2, profiles: [spear, ogre]")
    with pytest.raises(FileError):
        reread(scenario)
