"""Each monster's choice, against a slow and separate reading of the rules, on random boards."""

import math
from dataclasses import replace
from itertools import pairwise, product, starmap

from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.board import Ground
from game.core.geometry import Footprint, Square
from game.core.sight import sees
from game.core.tape import TapeTable
from game.core.terrain import Terrain
from game.systems.monster_cards.combat import act
from game.systems.monster_cards.planning import plan
from game.systems.monster_cards.sheet import Criterion, Targeting
from tests.systems.monster_cards.lair import SKELETON, card, change, fighter, holding, lair, wants

DASH = card(dash=1)
WIDTH, HEIGHT = 9, 5
EVERYWHERE = [Square(x, y) for y in range(HEIGHT) for x in range(WIDTH)]


@st.composite
def games(draw, *, cones=False):
    chance = draw(st.randoms(use_true_random=True))
    cells = {square: chance.choice("........###~:+") for square in EVERYWHERE}
    size = chance.choice((1, 1, 2))
    base = Footprint(Square(chance.randrange(WIDTH - 1), chance.randrange(HEIGHT - 1)), size).squares
    cells |= dict.fromkeys(base, "a")
    cells |= zip(chance.sample([it for it in EVERYWHERE if it not in base], 5), "ABCbc", strict=True)
    picture = "\n".join("".join(cells[Square(x, y)] for x in range(WIDTH)) for y in range(HEIGHT))
    criteria = draw(st.lists(st.sampled_from(Criterion), min_size=1, max_size=2, unique=True))
    card = wants(*criteria, speed=chance.randint(-1, 1), range=chance.randint(-1, 1))
    sheet = replace(SKELETON, speed=chance.randint(0, 4), range=chance.choice((1, 1, 2, 4)))
    sheet = replace(sheet, cone=sheet.ranged and cones and draw(st.booleans()))
    heroes = {name: holding(DASH, defence=chance.randint(0, 2)) for name in "ABC"}
    state = lair(picture, card, targeting=draw(st.sampled_from(Targeting)), a=sheet, **heroes)
    for name in "ABC":
        change(state, name, life=chance.randint(1, 3), shield=chance.randint(0, 1), done=True)
        change(state, name, hand=(0,) * chance.randint(0, 2))
    hurt_by = tuple(chance.sample("ABC", chance.randint(0, 3)))
    return change(state, "a", hurt_by=hurt_by, taunted_by=chance.choice((None, None, None, "A"))), card


class Reading:
    """It shares nothing with the game but the rule of sight, and which doors lie on its walk to each hero."""

    def __init__(self, state, card, paths):
        self.state, self.card, self.me, self.paths = state, card, state.figures["a"], paths
        self.closed = state.ground.closed
        sheet = fighter(state, "a").sheet
        self.is_ranged = sheet.range > 1
        self.is_simple = self.is_ranged and state.parts[0].rules.options.ranged_targeting is Targeting.SIMPLE
        self.speed, self.range = max(0, sheet.speed + card.speed), max(1, sheet.range + card.range)
        self.heroes = {name: state.figures[name].square for name in "ABC"}
        self.taken = {*self.heroes.values(), state.figures["b"].square, state.figures["c"].square}
        self.costs = self.walk({self.me.square}, set(self.heroes.values()))
        self.stops = [it for it in EVERYWHERE if self.costs[it] <= self.speed and self.is_free(it)]

    def outcomes(self):
        """For each possible target, where the monster ends and whom it may attack."""
        if self.is_ranged:
            seen = [hero for hero in self.heroes if self.is_simple and self.has_shot(self.me.square, hero, math.inf)]
            return {hero: self.shoot(hero) for hero in self.best(seen or self.heroes, self.me.square)}
        ends = {hero: [it for it in self.stops if self.has_shot(it, hero, 1)] for hero in self.heroes}
        if reached := [hero for hero in ends if ends[hero]]:
            return {hero: (min(ends[hero], key=self.costs.get), {hero}) for hero in self.best(reached, self.me.square)}
        return {hero: (self.towards(hero), set()) for hero in self.best(self.heroes, self.me.square)}

    def shoot(self, hero):
        ends = [it for it in self.stops if self.has_shot(it, hero, self.range)]
        is_near = self.distance(self.me.square, hero) <= self.range
        end = min(ends, key=self.costs.get) if ends and is_near else self.towards(hero)
        opened = set().union(*map(self.filled, self.paths.get(hero, ())))
        shots = [other for other in self.heroes if self.has_shot(end, other, self.range, opened)]
        return end, {hero} if hero in shots else set(self.best(shots, end))

    def towards(self, hero):
        beside = [it for it in EVERYWHERE if self.has_shot(it, hero, 1) and self.heroes[hero] not in self.filled(it)]
        for blocked in (set(self.heroes.values()), set()):
            out = self.walk({self.me.square}, blocked)
            if goals := [it for it in beside if out[it] < math.inf]:
                left = self.walk(set(filter(self.is_free, goals)) or set(goals), blocked, backwards=True)
                return max((it for it in self.stops if out[it] + left[it] == left[self.me.square]), key=out.get)
        goal = self.heroes[hero]
        return min(self.stops, key=lambda it: (min(math.dist(goal, own) for own in self.filled(it)), self.costs[it]))

    def best(self, heroes, where):
        own = fighter(self.state, "a")
        if own.taunted_by in heroes:
            return [own.taunted_by]
        criteria = [Criterion.NEAREST] if self.is_simple else self.card.target
        scores = {hero: [self.score(criterion, hero, where) for criterion in criteria] for hero in heroes}
        return [hero for hero in heroes if scores[hero] == min(scores.values())]

    def score(self, criterion, hero, where):
        it, hurt_by = fighter(self.state, hero), fighter(self.state, "a").hurt_by
        return {
            Criterion.LOWEST_LIFE: it.life,
            Criterion.HIGHEST_LIFE: -it.life,
            Criterion.LOWEST_DEFENCE: it.sheet.defence + it.shield,
            Criterion.NEAREST: self.distance(where, hero),
            Criterion.FARTHEST: -self.distance(where, hero),
            Criterion.MOST_CARDS: -len(it.hand),
            Criterion.LAST_TO_HURT: hurt_by.index(hero) if hero in hurt_by else 9,
        }[criterion]

    def walk(self, starts, blocked, *, backwards=False):
        """Relax every step until nothing changes."""
        fits = {it for it in EVERYWHERE if self.is_floor(it) and blocked.isdisjoint(self.filled(it))}
        steps = [
            (to, start, self.fare(start, to)) if backwards else (start, to, self.fare(start, to))
            for start, dx, dy in product(fits, (-1, 0, 1), (-1, 0, 1))
            if (to := start.moved(dx, dy)) in fits
            and (not (dx and dy) or (self.is_clear(start.moved(dx, 0)) and self.is_clear(start.moved(0, dy))))
        ]
        costs = {square: 0 if square in starts else math.inf for square in EVERYWHERE}
        while gains := [(to, costs[start] + fare) for start, to, fare in steps if costs[start] + fare < costs[to]]:
            costs |= dict(gains)
        return costs

    def fare(self, start, to):
        entered = self.filled(to) - self.filled(start)
        is_slow = any(self.state.setup.board.terrain(it) is Terrain.DIFFICULT for it in entered)
        return 1 + is_slow + bool(entered & self.closed)

    def filled(self, corner):
        return {corner.moved(dx, dy) for dx in range(self.me.size) for dy in range(self.me.size)}

    def is_floor(self, corner):
        return all(self.state.setup.board.terrain(it) not in (Terrain.WALL, Terrain.PIT) for it in self.filled(corner))

    def is_clear(self, corner):
        return self.is_floor(corner) and self.closed.isdisjoint(self.filled(corner))

    def is_free(self, corner):
        return self.taken.isdisjoint(self.filled(corner))

    def distance(self, corner, hero):
        x, y = self.heroes[hero]
        return min(max(abs(x - it.x), abs(y - it.y)) for it in self.filled(corner))

    def has_shot(self, corner, hero, reach, opened=frozenset()):
        ground, target = Ground(self.state.setup.board, self.closed - opened), Footprint(self.heroes[hero])
        return self.distance(corner, hero) <= reach and sees(ground, self.me.at(corner), target)


@settings(max_examples=150)
@given(games())
def test_a_monster_chooses_as_the_rules_read(game):
    state, card = game
    monster = state.figures["a"]
    courses = plan(state, monster, card).courses
    found = {it.target: ((monster.square, *it.path)[-1], set(it.victims)) for it in courses}
    reading = Reading(state, card, {it.target: it.path for it in courses})
    assert found == reading.outcomes()
    for path in ((monster.square, *it.path) for it in courses):
        assert sum(starmap(reading.fare, pairwise(path))) == reading.costs[path[-1]]


@given(games(cones=True))
def test_no_monster_stalls_or_ends_where_it_cannot_stand(game):
    state, _ = game
    for _ in "abc":
        act(TapeTable(state, (), seed=1, answerer=lambda request: request.default))
    assert all(fighter(state, name).done or state.figures[name].fallen for name in "abc")
    squares = [square for figure in state.standing() for square in figure.footprint.squares]
    assert len(squares) == len(set(squares))
    assert set(squares) <= state.setup.board.passable - state.ground.closed
