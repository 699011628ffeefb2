"""`tocsin odds`: the damage distribution of a duel."""

import sys
from argparse import Namespace

from rich.bar import Bar
from rich.console import Console as Renderer

from game.cli.console import Console
from game.cli.flags import DUEL, JSON
from game.odds.explorer import at_least, is_exact, mean
from game.odds.sampler import SAMPLES
from game.storage.duel import find_duel
from game.systems.system import DEFENDER
from game.view.message import Percent, Text, msg

ARGUMENTS = (DUEL, JSON)

_LONGEST_BAR = 40


def run(options: Namespace, console: Console) -> None:
    bout = find_duel(options.duel)
    damage = bout.odds()
    exact = is_exact(damage[DEFENDER])
    if options.json:
        means = {role: mean(chances) for role, chances in damage.items()}
        console.json({"system": bout.system.id, "exact": exact, "damage": damage, "mean": means})
        return
    for role, chances in damage.items():
        if role == DEFENDER:
            _print_chances(bout.duel.names[role], chances, console)
        elif max(chances):
            console.say()
            _print_chances(bout.duel.names[role], chances, console)
    if not exact:
        console.say()
        console.say(
            msg("There are too many dice to count every roll: these odds come from {tries} tries.", tries=SAMPLES)
        )


def _print_chances(name: Text, chances: dict[int, float], console: Console) -> None:
    average, likeliest = float(mean(chances)), max(chances.values())
    if is_exact(chances):
        console.say(msg("{who} suffers {mean} damage on average.", who=name, mean=average))
    else:
        console.say(msg("{who} suffers about {mean} damage on average.", who=name, mean=average))
    rows: list[tuple[Text, ...]] = [
        (msg("Damage"), msg("Exactly") if is_exact(chances) else msg("About"), msg("At least"), "")
    ]
    for amount, chance in chances.items():
        rows.append((str(amount), Percent(chance), Percent(at_least(chances, amount)), _bar(chance / likeliest)))
    console.table(rows, numbers=(0, 1, 2))


def _bar(share: float) -> str:
    """In eighths of a character, where the terminal has them."""
    renderer = Renderer(file=sys.stdout, width=_LONGEST_BAR)
    if renderer.options.ascii_only:
        return "#" * round(share * _LONGEST_BAR)
    return "".join(segment.text for segment in renderer.render(Bar(1, 0, share))).rstrip()
