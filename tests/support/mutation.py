"""Seeded damage to a YAML, XML or JSON file, and a loop that looks for what a reader does not survive."""

import faulthandler
import random
import re
import traceback
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

ODD_VALUES = (
    *("", "0", "1", "2", "3", "-1", "13", "99", "101", "999", "1.5", "0,5", "1e999", "nan", "9" * 30),
    *("[]", "{}", "[1, 1]", "[[]]", "{a: b}", "no", "true", "null", "''", "*", "&a", "../x", "é{x}%s<b>", "x" * 300),
)
ODD_BYTES = (*(bytes([byte]) for byte in b"\0\t\n\"'#&*,-:<>[\\]{}\xff"), "\u00a0".encode(), b"<<: ", b"---\n")
HANG_SECONDS = 60

_VALUE = re.compile(rb'(?:(?<=: )|(?<=: ")|(?<=:)|(?<==")|(?<=\[)|(?<=, ))[\w.+-]+')
_WORD = re.compile(rb"[A-Za-z_]\w+")


def mutated(content: bytes, dice: random.Random) -> bytes:
    """One slip, or a few. Most leave the syntax whole, so that they reach the checks behind the parser."""
    for _ in range(dice.choice((1, 1, 1, 2, 3))):
        slip = dice.choices((_odd_value, _other_value, _other_word, _moved_line, _odd_bytes), (8, 3, 2, 4, 2))[0]
        content = slip(content, dice)
    return content


def faults(trial: Callable[[random.Random], object], seeds: Iterable[int]) -> dict[str, str]:
    """Calls `trial` with each seed's dice. Gives the first seed and traceback for each place that raised.

    A trial that hangs ends the process, printing where it was.
    """
    found: dict[str, str] = {}
    for seed in seeds:
        faulthandler.dump_traceback_later(HANG_SECONDS, exit=True, file=2)
        try:
            trial(random.Random(seed))
        except Exception as error:
            last = traceback.extract_tb(error.__traceback__)[-1]
            found.setdefault(f"{last.filename}:{last.lineno}", f"Seed {seed}\n{traceback.format_exc()}")
        finally:
            faulthandler.cancel_dump_traceback_later()
    return found


def report_faults(kinds, trials=1000, first_seed=0):
    """`kinds` are trials by name, which take a folder and dice. Returns whether any found a fault."""
    failed = False
    with TemporaryDirectory() as folder:
        for name, trial in kinds.items():
            found = faults(partial(trial, Path(folder)), range(first_seed, first_seed + trials))
            print(f"{name}: {trials} trials, {len(found)} faults", *found.values(), sep="\n", flush=True)
            failed = failed or bool(found)
    return failed


def _odd_value(content, dice):
    return _swapped(content, dice, _VALUE, [value.encode() for value in ODD_VALUES])


def _other_value(content, dice):
    return _swapped(content, dice, _VALUE, _VALUE.findall(content))


def _other_word(content, dice):
    return _swapped(content, dice, _WORD, _WORD.findall(content))


def _swapped(content, dice, pattern, replacements):
    spots = list(pattern.finditer(content))
    if not spots:
        return content
    spot = dice.choice(spots)
    return content[: spot.start()] + dice.choice(replacements) + content[spot.end() :]


def _moved_line(content, dice):
    lines = content.split(b"\n")
    index = dice.randrange(len(lines))
    line = lines[index]
    lines[index : index + 1] = dice.choice(([], [], [line, line], [b"  " + line], [line[2:]], [dice.choice(lines)]))
    return b"\n".join(lines)


def _odd_bytes(content, dice):
    at = dice.randrange(len(content) + 1)
    rest = dice.choice((content[at:], content[at + 1 :], content[at + 20 :], b""))
    return content[:at] + dice.choice(ODD_BYTES) + rest
