from dataclasses import replace

from game.bots.players import Player, decide, play_out
from game.core.geometry import Square
from game.core.handling import EndTurn
from game.core.objectives import Defeat, DefeatAll, Hold, Steal
from game.core.setup import Item
from game.core.words import Words
from game.match.match import Match, Snapshot
from game.systems.muthos.battle import Battle
from game.systems.muthos.options import Activate, Charge, March, Shoot, Strike, Target, Topic, Withdraw
from game.systems.muthos.sheet import Sheet
from game.systems.muthos.tactics.ideas import strike_worth
from game.systems.muthos.tactics.scales import Scales
from tests.support.boards import FOES, HEROES
from tests.systems.muthos.field import ARCHER, DRAGON, HERO, HYDRA, LEVY, field

DUMMY = Sheet(1, move=0)
SANCTUARY = {"sanctuary": frozenset({Square(6, 0)})}


def begun(state, *answers):
    """The heroes' token is out of the bag."""
    state.part(Battle).token = HEROES
    match = Match(Snapshot(state, seed=0))
    match.advance(*answers)
    return match


def answer(state, *answers, player=Player.BOT):
    match = begun(state, Activate("A"), *answers)
    return decide(player, match, match.request)


def winner(state):
    match = Match(Snapshot(state, seed=0))
    list(play_out(match, {}))
    return match.checkpoint.outcome.winner


def test_it_charges_the_enemy_that_it_can_beat_where_the_simple_bot_takes_the_nearest():
    def state():
        return field("a.A....b", A=HERO, a=replace(DRAGON, move=0), b=ARCHER)

    assert answer(state()) == (Charge(), Target("b"))
    assert answer(state(), player=Player.SIMPLE) == (Charge(), Target("a"))


def test_it_shoots_at_the_enemy_that_it_can_hurt():
    state = field("a..A.....b", A=ARCHER, a=replace(DRAGON, move=0), b=replace(ARCHER, move=0))
    assert answer(state) == (Shoot(), Target("b"))


def test_it_strikes_only_when_the_odds_are_with_it():
    assert answer(field("#Aa#", A=HYDRA)) == (Strike(),)
    assert answer(field("#Aa#", a=HYDRA)) == (EndTurn(),)


def test_it_withdraws_from_a_hopeless_melee():
    assert answer(field("#........Aa#", A=HERO, a=replace(HYDRA, move=2)))[0] == Withdraw()


def test_it_joins_a_friend_against_an_enemy_too_strong_for_either():
    foe = Sheet(3, attack=3, bravery=3, move=0)
    assert answer(field("#A..aB#", AB=HERO, a=foe)) == (Charge(), Target("a"))
    assert answer(field("#A..a.#", A=HERO, a=foe))[0] != Charge()


def test_a_melee_is_worth_more_when_a_rout_would_drive_the_enemy_off_the_table():
    def worth(row):
        state = field(f"#####\n{row}\n#####", A=HERO, a=replace(LEVY, resistance=6))
        return strike_worth(Scales(state, HEROES), state, "A")

    assert worth("#.Aa.") > worth("#.Aa#")


def test_it_gives_a_spare_die_where_it_does_most():
    state = field("#aAb#", A=replace(HERO, attack=3), a=Sheet(2), b=Sheet(2, attack=6))
    match = begun(state, Activate("A"), Strike())
    assert match.request.why.topic is Topic.SPARE_DIE
    assert [pick.figure for pick in decide(Player.BOT, match, match.request)] == ["b"]


def test_it_answers_every_stage_at_once_and_the_same_at_a_later_stage():
    def state():
        return field("A" + "." * 14 + "a", A=HERO, a=DUMMY)

    match = begun(state())
    group, action, aim = decide(Player.BOT, match, match.request)
    assert (group, action) == (Activate("A"), March())
    assert answer(state(), action) == (aim,)


def test_it_goes_for_the_figure_that_it_must_defeat():
    state = field("a..A....b", setup={"objectives": {HEROES: [Defeat("b")]}}, A=HERO, ab=DUMMY)
    assert answer(state) == (Charge(), Target("b"))


def test_it_goes_to_hold_a_zone():
    setup = {"objectives": {HEROES: [Hold("sanctuary", 2)]}, "zones": SANCTUARY}
    assert winner(field("AB......~a", "AB", scripted=(FOES,), setup=setup, a=DUMMY)) == HEROES


def test_it_denies_a_zone_to_the_enemy():
    setup = {"objectives": {HEROES: [DefeatAll()], FOES: [Hold("sanctuary", 2)]}, "zones": SANCTUARY}
    assert answer(field("a~........A", setup=setup, a=DUMMY))[1].square == Square(6, 0)


def test_a_group_forces_a_door_steals_and_leaves():
    setup = {"objectives": {HEROES: [Steal("fleece")]}, "items": {"fleece": Item(Words.of("Fleece"))}}
    changes = {"pedestal 1": {"contents": ("fleece",)}, "door 1": {"locked": True}}
    picture = """
        >A...+...*#a
        >B...#....##
    """
    assert winner(field(picture, "AB", scripted=(FOES,), setup=setup, changes=changes, a=DUMMY)) == HEROES
