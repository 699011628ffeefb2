"""Writes the fixtures of the present format: `python -m tests.storage.saves.record`.

The saves of a format that has been released are never written again. Its shape may be, as long as it only grows.
"""

import sys
from pathlib import Path

from game.bots.players import Player
from game.core.setup import Phase
from game.storage.saves import write_save
from game.storage.saves.envelope import FORMAT
from game.storage.scenario import load_scenario
from game.storage.shelf import FEATURED
from tests.contract.games import BUNDLED
from tests.storage.saves.games import act, people, started
from tests.storage.saves.shape import present_shape

FIXTURES = Path(__file__).parent / "fixtures"
SHAPE = FIXTURES / f"format-{FORMAT}" / "shape.txt"
_PATIENCE = 30


def _mid_game(scenario, phase):
    """In the second round and, if that soon comes about, in mid-action."""
    match, waited = started(scenario), 0
    while not (waited and match.snapshot.tape) and waited < _PATIENCE:
        act(match, Player.BOT)
        waited += match.checkpoint.round >= 2
        if waited and phase is Phase.INFILTRATION:
            break
    assert match.checkpoint.phase is phase
    return match


def main(only_the_shape):
    SHAPE.parent.mkdir(parents=True, exist_ok=True)
    SHAPE.write_text("".join(f"{line}\n" for line in present_shape()), "utf-8")
    if only_the_shape:
        return
    scenarios = [load_scenario(path) for path in reversed(BUNDLED.values())]
    fights = {it.start.setup.system: it for it in scenarios if it.start.setup.starts_in is Phase.COMBAT}
    for name, scenario in (fights | {"infiltration": load_scenario(BUNDLED[FEATURED])}).items():
        match = _mid_game(scenario, scenario.start.setup.starts_in)
        write_save(SHAPE.with_name(f"{name}.json"), scenario, people(scenario), match)
        print(f"{name}: {scenario.id}, {len(match.history)} actions and {len(match.snapshot.tape)} answers")


if __name__ == "__main__":
    main("--shape" in sys.argv)
