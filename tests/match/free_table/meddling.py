"""Random edits in a game, which must then go on. A long run: `python -m tests.match.free_table.meddling`."""

import os
import random
import sys
from contextlib import suppress
from itertools import product
from tempfile import TemporaryDirectory

from game.bots.players import Player, decide
from game.core.codec import decode, digest, encode
from game.core.fixtures import Door
from game.core.geometry import Facing
from game.core.state import State
from game.match import presenting
from game.match.carrying import member_of
from game.match.free_table import casting, handling, sights
from game.match.free_table.tabletop import RefusedError, by_hand, in_play, laid_out
from game.match.history import EditKind
from game.match.match import Match, Snapshot
from game.storage.free_table.export import save_as_scenario
from game.storage.free_table.moulds import moulds_for
from game.storage.scenario import load_scenario
from game.view.cast import on_board
from tests.contract.games import BUNDLED
from tests.match.free_table.positions import fought


def edit_at_random(state, moulds, chance):
    figure, other = (chance.choice(on_board(state)) for _ in range(2))
    square, mould = other.square.moved(chance.randint(-2, 2), chance.randint(-2, 2)), chance.choice(moulds)
    counters, doors = by_hand(state).counters(state, figure), list(state.fixtures_of(Door))
    edits = [
        lambda: handling.move(state, figure, square).state,
        lambda: handling.turn(state, figure, chance.choice(list(Facing))).state,
        lambda: handling.restore(state, figure).state,
        lambda: casting.add(state, mould, figure.side, square).state,
        lambda: casting.remove(state, figure).state if figure != other else state,
        lambda: casting.rewrite(state, figure, chance.choice([mould, member_of(state, other.id)]).sheet).state,
        lambda: casting.change_side(state, figure, other.side).state,
        lambda: fought(state, figure, other, chance.randrange(99))[0],
        *[lambda: handling.count(state, figure, counters[0], -counters[0].value or 1).state] * bool(counters),
        *[lambda: handling.swing(state, chance.choice(doors)).state] * bool(doors),
    ]
    with suppress(RefusedError):
        return chance.choice(edits)()
    return state


def meddle(name, seed, *, visits, edits, steps):
    """Returns the scenario, and the last position that was on the table."""
    scenario, chance = load_scenario(BUNDLED[name]), random.Random(seed)
    match, moulds = Match(Snapshot(scenario.start, seed)), list(moulds_for(scenario).values())
    for _ in range(visits):
        state = laid_out(match.checkpoint)
        for _ in range(edits):
            state = edit_at_random(state, moulds, chance)
            sights.stage(state), sights.track(state), [sights.card(state, it) for it in on_board(state)]
        assert digest(decode(encode(state), State)) == digest(state)
        with suppress(RefusedError):
            match.edit(in_play(state), EditKind.TABLE)
        for _ in range(steps):
            if match.over:
                break
            if (request := match.request) and not match.snapshot.tape:
                presenting.menu(request, match.peek)
            shown = match.present.copy()
            for event in match.advance(*(decide(Player.SIMPLE, match, request) if request else ())):
                presenting.narrate(event, shown)
                event.apply(shown)
            presenting.stage(shown), presenting.track(shown)
    return scenario, state


if __name__ == "__main__":
    with TemporaryDirectory() as os.environ["TOCSIN_HOME"]:
        for seed, name in product(range(int(sys.argv[1]) if sys.argv[1:] else 10), BUNDLED):
            print(name, seed, flush=True)
            with suppress(RefusedError):
                save_as_scenario(*meddle(name, seed, visits=5, edits=12, steps=25), name)
