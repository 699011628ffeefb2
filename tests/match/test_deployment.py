import pytest

from game.bots.players import Player, decide, play_out
from game.core.codec import decode, digest, encode
from game.core.events import DoorMoved
from game.core.fixtures import Door
from game.core.geometry import Facing, Square
from game.core.handling import GoTo
from game.core.setup import Phase
from game.core.state import State
from game.match import presenting
from game.match.deployment.plan import Accept, Assign, Take
from game.match.match import Match, Snapshot
from game.stealth.heist import Heist
from game.stealth.options import Ambush, Pick
from game.view.cues import Focus, Log
from game.view.stage import Area, AreaStyle, Route
from tests.contract.shown import check_shown
from tests.support.hotseat import RAID, SKIRMISH, load

NOOK, ROUND, EAST_1, EAST_2 = Square(14, 5), Square(7, 1), Square(12, 1), Square(12, 4)


def answer(match, *answers):
    """Returns the next request."""
    match.advance(*answers)
    while not match.request:
        match.advance()
    return match.request


def opened(scenario):
    match = Match(Snapshot(scenario.start, seed=3))
    answer(match)
    return match


@pytest.fixture
def skirmish(tmp_path):
    return opened(load(tmp_path, SKIRMISH))


@pytest.fixture
def raid(tmp_path):
    return opened(load(tmp_path, RAID))


def test_the_sides_place_one_figure_in_turn_and_each_only_once(skirmish):
    assert skirmish.request.seat == "west"
    assert answer(skirmish, Take("chief"), GoTo(Square(4, 4))).seat == "east"
    request = answer(skirmish, Take("ogre"), GoTo(Square(13, 3)))
    assert list(request.options.values()) == [Take("spear_1"), Take("spear_2"), Accept()]
    assert request.state.figures["chief"].square == Square(4, 4)


def test_a_side_that_accepts_is_passed_over_and_the_combat_follows(skirmish):
    places = dict(skirmish.checkpoint.figures)
    answer(skirmish, Accept())
    assert answer(skirmish, Take("ogre"), GoTo(EAST_1)).seat == "east"
    assert answer(skirmish, Accept()).state.phase is Phase.COMBAT
    assert skirmish.request.state.figures == places


def test_a_base_must_lie_wholly_on_free_squares_of_the_zone(skirmish):
    answer(skirmish, Accept())
    corners = {option.square for option in skirmish.peek(Take("ogre")).options.values()}
    assert corners == {(x, y) for x in (11, 12, 13) for y in (1, 2)} | {(13, 3), (13, 4)}


def test_a_click_anywhere_in_the_zone_slides_a_large_base_inside(tmp_path):
    match = opened(load(tmp_path, SKIRMISH).with_list("west", ["giant"]))
    (tool,) = presenting.menu(match.request, match.peek, ("giant",)).tools
    assert tool.aim(Square(4, 4)).answers == (Take("giant"), GoTo(Square(2, 2)))
    assert tool.aim(Square(8, 4)).answers == ()
    assert tool.aim(Square(1, 1)) is None


def test_a_placing_can_be_undone(skirmish):
    before = skirmish.digest
    answer(skirmish, Take("chief"), GoTo(Square(4, 4)))
    assert skirmish.can_undo("west")
    skirmish.undo()
    assert skirmish.digest == before


@pytest.mark.parametrize("player", [Player.BOT, Player.SIMPLE])
def test_a_bot_accepts(skirmish, raid, player):
    assert [decide(player, match, match.request) for match in (skirmish, raid)] == [(Accept(),)] * 2


def test_a_guard_takes_a_post_with_its_turns_or_a_patrol(raid):
    assert (raid.request.seat, raid.checkpoint.phase) == ("east", Phase.POSTS)
    answer(raid, Take("spear"), Assign(NOOK))
    state = answer(raid, Take("ogre"), Assign(ROUND)).state
    guards = state.part(Heist).guards
    assert (state.figures["spear"].square, guards["spear"].turns) == (NOOK, (Facing.NORTH, Facing.WEST))
    assert guards["ogre"].route == ((7, 1), (8, 1), (9, 1), (8, 1))


def test_a_post_holds_one_guard_so_two_exchange(raid):
    figures = answer(raid, Take("spear"), Assign(EAST_1)).state.figures
    assert (figures["spear"].square, figures["ogre"].square) == (EAST_1, EAST_2)


def test_a_large_guard_is_never_sent_where_it_does_not_fit(raid):
    assert Assign(NOOK) not in raid.peek(Take("ogre")).options.values()
    answer(raid, Take("spear"), Assign(NOOK))
    assert Assign(EAST_1) not in raid.peek(Take("spear")).options.values()


def test_the_guards_player_sees_gazes_and_routes_with_no_fog(raid):
    stage = presenting.stage(raid.checkpoint)
    assert stage.fog is None
    assert any(isinstance(mark, Route) for mark in stage.marks)
    assert any(isinstance(mark, Area) and mark.style is AreaStyle.WATCHED and mark.squares for mark in stage.marks)


def test_the_intruders_learn_nothing_from_the_posts_nor_from_trying_places(raid):
    answer(raid, Take("spear"), Assign(NOOK))
    state = answer(raid, Accept()).state
    stage = presenting.stage(state)
    assert not state.part(Heist).explored
    assert [piece.id for piece in stage.pieces] == ["chief"]
    assert max(square.x for square in stage.fog.explored) == 5
    assert not any(map(raid.can_undo, ("west", "east")))


def test_guards_on_a_players_side_are_not_followed_or_logged_and_are_commanded_after_the_alarm(raid):
    answer(raid, Accept())
    state = answer(raid, Accept()).state.copy()
    state.fixtures["door"] = Door("door", Square(2, 2))
    assert not any(isinstance(cue, Log | Focus) for cue in presenting.narrate(DoorMoved("spear", "door", True), state))
    assert presenting.moves_by_itself(state, state.figures["spear"])
    request = answer(raid, Pick("chief"), Ambush())
    assert not presenting.moves_by_itself(request.state, request.state.figures["spear"])
    while request.seat != "east":
        request = answer(raid, *decide(Player.SIMPLE, raid, request))
    assert request.state.phase is Phase.COMBAT


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("text", [SKIRMISH, RAID], ids=["skirmish", "raid"])
def test_a_random_game_ends_and_its_events_rebuild_a_state_that_can_be_shown_and_saved(tmp_path, text, seed):
    start = load(tmp_path, text).start
    match, shown = Match(Snapshot(start, seed)), start.copy()
    for event in play_out(match, dict.fromkeys(start.setup.sides, Player.RANDOM)):
        check_shown(presenting.narrate(event, shown))
        event.apply(shown)
        check_shown((presenting.stage(shown), presenting.track(shown)))
    assert digest(decode(encode(shown), State)) == match.digest
