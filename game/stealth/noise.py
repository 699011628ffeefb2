"""Noise: its dice, how far it carries, and who hears it (I-3, I-4)."""

from functools import lru_cache

from game.core.dice import Die
from game.core.figures import Figure
from game.core.geometry import Square
from game.core.paths import Walker, Walks, walks
from game.core.state import State, filled_by
from game.core.table import Table, Why
from game.odds.explorer import odds
from game.stealth.detection import is_absorbed
from game.stealth.events import NoiseMade, Suspected
from game.stealth.fog import known_guards
from game.stealth.heist import Heist, Topic, on_duty

NOISE_DIE = Die("noise", (0, 0, 1, 2, 3, 4))
LOUDEST_FACE = max(NOISE_DIE.readings)
_SOUND = Walker(door_cost=2, slowed=False)


def spread(state: State, sources: tuple[Square, ...], carry: int) -> Walks:
    return walks(state.ground, sources, _SOUND, carry)


def dice_for(state: State, figure: Figure, dice: int) -> int:
    """A loud figure adds one die whenever it rolls any."""
    return dice + (dice > 0 and state.part(Heist).intruders[figure.id].traits.loud)


def listeners(state: State) -> list[Figure]:
    return [guard for guard in on_duty(state) if not is_absorbed(state, guard)]


def risk_noise(table: Table, figure: Figure, sources: tuple[Square, ...], dice: int) -> None:
    """Roll for a noise, unless even the loudest roll would reach nobody."""
    dice = dice_for(table.state, figure, dice)
    if dice and not filled_by(listeners(table.state)).isdisjoint(
        spread(table.state, sources, dice * LOUDEST_FACE).costs
    ):
        make_noise(table, NoiseMade(figure.id, sources, _roll(table, figure.side, figure.id, dice), rolled=True))


def make_noise(table: Table, noise: NoiseMade) -> None:
    table.emit(noise)
    heard = spread(table.state, noise.sources, noise.carry)
    for guard in listeners(table.state):
        if ears := [square for square in guard.footprint.squares if square in heard.costs]:
            table.emit(Suspected(guard.id, heard.start_of(min(ears, key=heard.costs.__getitem__)), None))


def distance_to_known_ears(state: State, sources: tuple[Square, ...], carry: int) -> int | None:
    """How far a noise must carry to reach a guard that the intruders see or hear, if `carry` is enough."""
    seen = [guard for guard in known_guards(state) if not is_absorbed(state, guard)]
    ears = filled_by(seen) | state.part(Heist).footsteps
    return next((round(cost) for square, cost in spread(state, sources, carry).costs.items() if square in ears), None)


@lru_cache(maxsize=8)
def carry_odds(dice: int) -> dict[int, float]:
    return odds(lambda table: _roll(table, "", None, dice))


def _roll(table: Table, seat: str, figure: str | None, dice: int) -> int:
    return sum(table.roll(seat, Why(Topic.NOISE, figure), [NOISE_DIE] * dice))
