"""How far a count of games can be trusted."""

import math
from dataclasses import dataclass
from statistics import NormalDist

RISK = 0.05
"""How often an interval may miss the truth, or chance alone be taken for a difference."""
POWER = 0.8
"""How often a difference must be found, to be called detectable."""


@dataclass(frozen=True, slots=True)
class Rate:
    count: int
    total: int

    @property
    def share(self) -> float:
        return self.count / self.total

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, which stays sound for few games and for shares near 0 or 1."""
        z, share, total = NormalDist().inv_cdf(1 - RISK / 2), self.share, self.total
        centre = share + z**2 / (2 * total)
        reach = z * math.sqrt(share * (1 - share) / total + z**2 / (4 * total**2))
        low, high = ((centre + way * reach) / (1 + z**2 / total) for way in (-1, 1))
        return low if self.count else 0.0, high if self.count < total else 1.0


def mcnemar(gained: int, lost: int) -> float:
    """The exact two-sided p-value: the chance that a fair coin splits so many pairs at least as unevenly."""
    pairs = gained + lost
    scale = math.lgamma(pairs + 1) - pairs * math.log(2)
    tail = (math.exp(scale - math.lgamma(n + 1) - math.lgamma(pairs - n + 1)) for n in range(min(gained, lost) + 1))
    return min(1.0, 2 * math.fsum(tail))


def detectable(pairs: int, differing: int, risk: float) -> float | None:
    """The least change in a share that `mcnemar` finds with the `POWER`, or `None` if the pairs are too few for any.

    It is Connor's normal approximation with a correction for continuity, given how many pairs were seen to differ.
    """
    z_risk, z_power = NormalDist().inv_cdf(1 - risk / 2), NormalDist().inv_cdf(POWER)
    for net in range(1, pairs + 1):
        spread = max(differing, net)
        if net - 1 >= z_risk * math.sqrt(spread) + z_power * math.sqrt(spread - net**2 / pairs):
            return net / pairs
    return None
