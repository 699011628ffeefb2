"""The shared searches choose as MA-7 and MA-15 do when each enemy walks the whole map by itself."""

import math
import random
from itertools import product

from game.core.board import Ground
from game.core.geometry import Metric
from game.core.paths import Walker, stops, walks
from game.core.sight import in_contact
from game.core.state import filled_by
from game.systems.malhya.attack import out_of_reach, posts
from game.systems.malhya.hunt import Hunt
from tests.systems.malhya.skirmish import CROSSBOWMAN, GUARD, fighter, skirmish

WIDTH, HEIGHT = 11, 6


def melee(seed):
    chance = random.Random(seed)
    signs = "." * chance.choice([6, 12, 30]) + "::##~++/"
    cells = {(x, y): chance.choice(signs) for x, y in product(range(WIDTH), range(HEIGHT))}
    for name in "ABabcde":
        size = chance.choice([1, 1, 1, 1, 2])
        x, y = chance.randrange(WIDTH - size + 1), chance.randrange(HEIGHT - size + 1)
        block = list(product(range(x, x + size), range(y, y + size)))
        if not any(cells[it].isalpha() for it in block):
            cells |= dict.fromkeys(block, name)
    picture = "|".join("".join(cells[x, y] for x in range(WIDTH)) for y in range(HEIGHT))
    return skirmish(picture, {name: chance.choice([GUARD, CROSSBOWMAN]) for name in "abcde" if name in picture})


def by_the_book(state, enemy):
    """For each hero that it could go for: whether it attacks, how far the hero is, and its path."""
    ground, sheet, heroes = state.ground, fighter(state, enemy.id).sheet, state.enemies_of(enemy)
    found = walks(ground, (enemy.square,), Walker(enemy.size, blocked=filled_by(heroes), door_cost=1))
    squares = sorted(
        found.costs,
        key=lambda it: (found.costs[it], Metric.MEASURED.distance(enemy.footprint, enemy.at(it)), it.reading_order),
    )
    free = stops(squares, enemy.size, filled_by(state.allies_of(enemy)))

    def serves(square, hero):
        opened = ground.closed.difference(*(enemy.at(step).squares for step in found.path_to(square)))
        return not out_of_reach(Ground(ground.board, opened), sheet.weapon, enemy.at(square), hero, heroes)

    beside = {it: next((s for s in squares if in_contact(ground, enemy.at(s), it.footprint)), None) for it in heroes}
    far = {hero: found.costs.get(square, math.inf) for hero, square in beside.items()}
    aims = {hero: post for hero in heroes if (post := next((it for it in free if serves(it, hero)), None))}
    goals = aims or {hero: square for hero, square in beside.items() if square}

    def move_towards(goal):
        ends = [it for it in found.path_to(goal) if it in free and found.costs[it] <= sheet.move]
        return found.path_to(ends[-1]) if ends else ()

    return {
        hero.id: (hero in aims and found.costs[goal] <= sheet.move, far[hero], move_towards(goal))
        for hero, goal in goals.items()
        if far[hero] == min(map(far.get, goals))
    }


def test_every_enemy_of_a_crowd_chooses_by_the_book():
    for state in map(melee, range(120)):
        hunt = Hunt(state)
        for enemy in filter(state.is_scripted, state.standing()):
            chosen = {it.target: (it.attacks, it.distance, hunt.path(enemy, it)) for it in hunt.pursuits(enemy)}
            assert chosen == by_the_book(state, enemy)


def test_posts_are_the_squares_on_which_nothing_is_refused():
    for state in map(melee, range(60)):
        for figure in state.standing():
            weapon, enemies = fighter(state, figure.id).sheet.weapon, state.enemies_of(figure)
            floor = state.setup.board.passable
            for target in enemies:
                allowed = {it for it in floor if not out_of_reach(state.ground, weapon, figure.at(it), target, enemies)}
                assert posts(state.ground, weapon, figure.size, target, enemies) & floor == allowed
