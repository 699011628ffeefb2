"""Random inputs on every screen: `python -m tests.soak [--inputs N] [--seed S] [--at INPUT]`.

It fails on any error, on a screen with no way out, and if the resident memory ends more than 10% above where it stood
after the first visit to each scenario. A failure names its seed and input, and `--at` plays that visit alone again.
"""

import argparse
import gc
import os
import sys
import time
import traceback
from pathlib import Path
from tempfile import TemporaryDirectory

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", TOCSIN_DEBUG="1", PYGAME_HIDE_SUPPORT_PROMPT="1")
os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # SDL would turn a signal into a request to quit, which is ignored here.

from game.ui.collector import full_pass
from tests.soak.places import scenario_names
from tests.soak.visits import Soak, SoakError, itinerary

MOST_GROWTH = 0.1
_VISIT_LENGTH = 2500
_STATUS = Path("/proc/self/statm")


def resident_megabytes():
    """0 except on Linux."""
    full_pass()  # As the game does on its way back to the title.
    return int(_STATUS.read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20 if _STATUS.exists() else 0


def run(soak, visits):
    """Returns whether all was well."""
    unplayed, failures, baseline, memory = set(scenario_names()), 0, 0, 0
    for visit in visits:
        try:
            soak.pay(visit)
        except SoakError:
            failures += 1
            traceback.print_exc()
        memory = resident_megabytes()
        print(f"{visit.inputs[-1]:7} {visit.place:20}{time.process_time():6.0f} s{memory:6.0f} MB", flush=True)
        unplayed.discard(visit.place)
        baseline = baseline or (0 if unplayed else memory)
    print(", ".join(f"{screen} {inputs}" for screen, inputs in soak.screens.most_common()))
    print(f"{soak.screens.total()} inputs on {len(soak.screens)} screens, {soak.proofs} ways out, {failures} failures")
    growth = memory / baseline - 1 if baseline else 0
    if baseline:
        print(f"Memory: {baseline:.0f} MB after each scenario's first visit, {memory:.0f} MB at the end: {growth:+.1%}")
    return not failures and growth <= MOST_GROWTH


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--inputs", type=int, default=200_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--at", type=int, metavar="INPUT", help="pay only the visit that has this input")
    arguments = parser.parse_args()
    gc.freeze()  # As the game does.
    with TemporaryDirectory() as folder:
        os.environ["TOCSIN_HOME"] = str(Path(folder, "home"))
        visits = [it for it in itinerary(arguments.inputs, _VISIT_LENGTH) if arguments.at in (None, *it.inputs)]
        sys.exit(not run(Soak(arguments.seed), visits))


if __name__ == "__main__":
    main()
