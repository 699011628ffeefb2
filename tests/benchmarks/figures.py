"""What a row of the benchmark reports, and the gauges that several rows use."""

import math
import time
from pathlib import Path
from typing import NamedTuple

SIZE = (1920, 1080)


class Figure(NamedTuple):
    name: str
    value: float
    unit: str
    most: float | None = None
    least: float | None = None

    @property
    def misses(self):
        return not (self.least or 0) <= self.value <= (self.most or math.inf)

    def __str__(self):
        bounds = [f"{word} {bound:g}" for word, bound in (("at most", self.most), ("at least", self.least)) if bound]
        verdict = "MISSED" if self.misses else "ok" if bounds else ""
        return f"  {verdict:8}{self.name:58}{self.value:8.2f} {self.unit:8}{''.join(bounds)}".rstrip()


def cpu_seconds(work):
    """The result, and what it cost."""
    start = time.process_time()
    return work(), time.process_time() - start


def megabytes(gauge, process="self"):
    """`VmRSS` is the memory held now, and `VmHWM` the most ever held. Only Linux tells."""
    lines = Path(f"/proc/{process}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(gauge)) / 1024
