"""The rows of the benchmark, and how one is run."""

import multiprocessing
import os
import signal
import sys
from contextlib import suppress
from importlib import import_module

ROWS = {
    "frames": ("frames", "figures", "Whole frames of real games at 1920×1080"),
    "waiting": ("waiting", "figures", "Waiting for a player, as a share of one core"),
    "launch": ("launch", "figures", "Launch"),
    "odds": ("odds", "figures", "Exact odds, uncached"),
    "bots": ("bots", "decisions", "A bot's decision"),
    "simulate": ("bots", "batches", "Batches of games on two cores"),
    "size": ("size", "growth", "100×100 squares and 150 figures, against the usual size"),
    "memory": ("size", "memory", "Peak memory"),
}
"""The module, its function that yields the figures, and the heading."""
PATIENCE, FULL_PATIENCE = 300, 7200
"""Seconds for a row."""


def print_row(row, options):
    os.setpgrp()  # So that all that it starts can be stopped with it.
    module, function, _ = ROWS[row]
    missed = False
    for figure in getattr(import_module(f"tests.benchmarks.{module}"), function)(options):
        print(figure, flush=True)
        missed |= figure.misses
    sys.exit(int(missed))


def holds(row, options):
    print(ROWS[row][-1], flush=True)
    process = multiprocessing.get_context("spawn").Process(target=print_row, args=(row, options))
    process.start()
    try:
        process.join(FULL_PATIENCE if options.full else PATIENCE)
        if process.is_alive():
            print("  MISSED  it overran, and was stopped", flush=True)
        return process.exitcode == 0
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
