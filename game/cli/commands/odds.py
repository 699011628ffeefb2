"""`tocsin odds`: the exact damage distribution of a duel."""

from argparse import Namespace

from game.cli.console import Console
from game.cli.flags import DUEL, JSON
from game.odds.explorer import at_least, mean
from game.storage.duel import find_duel
from game.systems.system import DEFENDER
from game.view.message import Percent, Text, msg

ARGUMENTS = (DUEL, JSON)

_LONGEST_BAR = 40


def run(options: Namespace, console: Console) -> None:
    bout = find_duel(options.duel)
    damage = bout.odds()
    if options.json:
        means = {role: mean(chances) for role, chances in damage.items()}
        console.json({"system": bout.system.id, "exact": True, "damage": damage, "mean": means})
        return
    for role, chances in damage.items():
        if role == DEFENDER:
            _print_chances(bout.duel.names[role], chances, console)
        elif max(chances):
            console.say()
            _print_chances(bout.duel.names[role], chances, console)


def _print_chances(name: Text, chances: dict[int, float], console: Console) -> None:
    console.say(msg("{who} suffers {mean} damage on average.", who=name, mean=float(mean(chances))))
    rows: list[tuple[Text, ...]] = [(msg("Damage"), msg("Exactly"), msg("At least"), "")]
    for amount, chance in chances.items():
        rows.append(
            (str(amount), Percent(chance), Percent(at_least(chances, amount)), "#" * round(chance * _LONGEST_BAR))
        )
    console.table(rows, numbers=(0, 1, 2))
