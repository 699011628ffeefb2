import pytest

from game.bots.players import Player, play_out
from game.core.events import Fell
from game.core.geometry import Square
from game.core.handling import GoTo
from game.core.objectives import Steal
from game.core.setup import Item
from game.core.words import Words
from game.match.match import Match, Snapshot
from game.systems.monster_cards.options import Name, Pick, Play, Walk
from game.systems.monster_cards.sheet import Bomb, Heal, Strike
from game.systems.monster_cards.tactics import careful
from tests.support.boards import HEROES
from tests.systems.monster_cards.lair import card, change, holding, lair


def thought(state):
    match = Match(Snapshot(state, seed=0))
    match.advance()
    return careful(match.request)


def test_the_bot_walks_round_a_monster_to_push_it_into_a_pit():
    state = lair("A..\n.a.\n.~.", A=holding(card(strike=Strike(push=1))))
    assert thought(state) == (Pick("A"), Walk(), GoTo(Square(1, 0)))


def test_the_bot_revives_an_ally_before_it_attacks():
    state = change(lair("BAa", A=holding(card(heal=Heal(3)))), "B", life=0)
    Fell("B").apply(state)
    assert thought(state) == (Pick("A"), Play(0), Name("B"))


def test_the_bot_bombs_the_crowd_that_holds_no_friend():
    state = change(lair("ab..A..cBd", A=holding(card(bomb=Bomb(4)))), "A", moves=0)
    assert thought(state)[-1].square.x <= 1


@pytest.mark.parametrize("player", [Player.BOT, Player.SIMPLE])
def test_a_bot_forces_a_door_takes_the_prize_and_leaves(player):
    setup = {
        "objectives": {HEROES: [Steal("prize")]},
        "items": {"prize": Item(Words())},
        "changes": {"door 1": {"locked": True}, "pedestal 1": {"contents": ("prize",)}},
    }
    state = lair(">A....+...*#a", A=holding(card(dash=1, copies=12)), setup=setup)
    match = Match(Snapshot(state, seed=0))
    list(play_out(match, {HEROES: player}))
    assert match.checkpoint.outcome.winner == HEROES
