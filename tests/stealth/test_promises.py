"""What is announced is what then happens (I-3, I-7, I-11), and no patrol is stuck for good, on seeded random houses."""

import random

import pytest

from game.core.events import Stepped
from game.core.geometry import Facing, Footprint, Square
from game.core.paths import Walker, walks
from game.core.state import amend
from game.core.tape import TapeTable
from game.stealth import phase
from game.stealth.detection import check_guards
from game.stealth.events import Alerted, Calmed, Halted, IntrudersTurnBegan, NoiseMade, Suspected
from game.stealth.fog import as_known, known_guards
from game.stealth.heist import Heist, Mood, on_duty
from game.stealth.noise import make_noise
from game.stealth.options import Gait, Move, Pick
from game.stealth.patrols import coming_plans
from game.stealth.presenter import previews
from game.stealth.routes import Manner, destinations, plan_march, risks
from game.stealth.vision import Exposure
from game.view.stage import Route
from tests.stealth.heists import at, guard, heist, to, walked

WIDTH, HEIGHT = 14, 8
SIGNS = "." * 22 + "#" * 6 + ",,&:%+/~"


def random_house(chance, intruders, guards, **more):
    """A letter given twice is a large figure. Most guards pace up and down, and the others turn on the spot."""
    signs = {Square(x, y): chance.choice(SIGNS) for y in range(HEIGHT) for x in range(WIDTH)}
    letters = intruders + guards
    corners = [Square(x, y) for y in range(0, HEIGHT, 2) for x in range(0, WIDTH, 2)]
    for letter, corner in zip(dict.fromkeys(letters), chance.sample(corners, len(set(letters))), strict=True):
        signs |= dict.fromkeys(Footprint(corner, letters.count(letter)).squares, letter)
    picture = "\n".join("".join(signs[Square(x, y)] for x in range(WIDTH)) for y in range(HEIGHT))
    names = sorted(set(guards))
    facing = {name: chance.choice(list(Facing)) for name in names}
    traits = {name: {"sight": chance.randint(1, 4), "pace": chance.randint(2, 5)} for name in names}
    turns = {name: (facing[name], chance.choice(list(Facing))) for name in names}
    state = heist(picture, facing=facing, traits=traits, turns=turns, **more)
    for figure in on_duty(state):
        found = walks(state.ground, (figure.square,), Walker(figure.size, door_cost=0))
        way = (figure.square, *found.path_to(chance.choice(list(found.costs))))
        if len(way) > 2 and chance.random() < 0.7:
            amend(state.part(Heist).guards, figure.id, route=way + way[-2:0:-1])
    return state


class SeededTable(TapeTable):
    def __init__(self, state, seed=0, answers=()):
        super().__init__(state, [answer.key for answer in answers], seed)

    def all(self, kind):
        return [event for event in self.events if isinstance(event, kind)]


def play(state, seed, *answers):
    table = SeededTable(state, seed, answers)
    phase.act(table)
    return table


def guards_turn(state):
    """A whole round in a house with no intruder."""
    table = SeededTable(state)
    this_round = state.round
    while state.round == this_round:
        phase.act(table)
    return table


def rattle(state, chance):
    square = chance.choice(sorted(state.setup.board.passable))
    make_noise(SeededTable(state), NoiseMade("", (square,), 6, rolled=False))


def assert_nobody_overlaps(state):
    squares = [square for figure in state.standing() for square in figure.footprint.squares]
    assert len(squares) == len(set(squares))
    assert state.ground.closed.isdisjoint(squares)


def check_a_move(state, seed, figure, gait, square):
    known, guards = as_known(state), {it.id for it in known_guards(state)}
    deed = previews.move(known, [figure], Manner(gait), square)
    announced = risks(known, plan_march(known, figure, Manner(gait), square))
    table = play(state, seed, Pick(figure.id), Move(gait), to(*square))
    assert_nobody_overlaps(state)

    route = next(mark.squares[1:] for mark in deed.marks if isinstance(mark, Route))
    sightings = [it for it in table.all(Alerted | Suspected) if isinstance(it, Alerted) or it.noticed]
    if table.all(Halted) or any(it.guard not in guards for it in sightings):
        assert tuple(walked(table, figure.id)) == route[: len(table.all(Stepped))]
        return
    assert tuple(walked(table, figure.id)) == route
    assert bool(table.all(Alerted)) == any(risk.exposure is Exposure.WATCHED for risk in announced)
    assert announced or not [it for it in sightings if it.noticed == figure.id]
    assert all(guard(state, risk.guard).mood is not Mood.CALM for risk in announced)

    if not state.part(Heist).fog:
        lethal = deed.forecast and deed.forecast.lethal
        assert bool(table.all(NoiseMade)) == (lethal is not None)
        for noise in table.all(NoiseMade):
            assert any(not it.noticed for it in table.all(Suspected)) == (noise.carry >= lethal)


@pytest.mark.parametrize("seed", range(30))
def test_the_preview_never_lies(seed):
    chance = random.Random(seed)
    house = random_house(chance, "AAB" if seed % 4 == 0 else "AB", "abcc", fog=seed % 3 == 0)
    for _ in range(4):
        for _ in range(4):
            figure, gait = chance.choice(house.standing("heroes")), chance.choice(list(Gait))
            if squares := destinations(house, figure, Manner(gait)):
                check_a_move(house, seed, figure, gait, chance.choice(squares))
        for name in house.part(Heist).guards:
            amend(house.part(Heist).guards, name, mood=Mood.CALM, interest=None, alert=None)
        check_guards(SeededTable(house))
        IntrudersTurnBegan().apply(house)


@pytest.mark.parametrize("seed", range(15))
def test_undisturbed_guards_do_what_was_announced(seed):
    chance = random.Random(seed)
    state = random_house(chance, "", "abcdeff")
    for _ in range(8):
        if chance.random() < 0.3:
            rattle(state, chance)
        plans, before = coming_plans(state), dict(state.figures)
        table = guards_turn(state)
        assert_nobody_overlaps(state)
        for name, plan in plans.items():
            assert walked(table, name) == [step.square for step in plan.steps]
            assert state.figures[name].facing is plan.last_facing(before[name])
            assert (Calmed(name) in table.events) == plan.looks_round


# In the last two houses, a guard's next square is filled by another patrol every other round.
@pytest.mark.parametrize("seed", [*range(8), 173, 241])
def test_after_any_noise_every_guard_goes_back_to_its_round(seed):
    chance = random.Random(seed)
    state = random_house(chance, "", "abcdef")
    for _ in range(3):
        rattle(state, chance)
        guards_turn(state)
    for _ in range(15):
        guards_turn(state)
    progress = dict.fromkeys(state.figures, 0)
    for _ in range(8):
        before = dict(state.part(Heist).guards)
        table = guards_turn(state)
        for name, each in before.items():
            # A short lap may be walked whole in one round.
            is_short = len(each.route) <= 2 * each.traits.pace
            progress[name] += len(walked(table, name)) if is_short else guard(state, name).leg != each.leg
    guards = state.part(Heist).guards
    posts = {each.route[0] for each in guards.values() if each.is_sentry}
    for name, each in guards.items():
        assert each.mood is Mood.CALM
        if each.is_sentry:
            assert at(state, name) == each.route[0]
        elif len(set(each.route) - posts) > 1:
            assert progress[name]
