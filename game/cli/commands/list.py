"""`tocsin list`: the bundled scenarios, then the user's, then the lessons."""

from argparse import Namespace

from game.cli.console import Console
from game.cli.flags import JSON
from game.core.setup import Phase
from game.storage.scenario import Scenario
from game.storage.shelf import load_lessons, load_shelf
from game.view.message import Joined, Text, msg, pmsg

ARGUMENTS = (JSON,)


def run(options: Namespace, console: Console) -> None:
    scenarios, problems = load_shelf()
    scenarios += load_lessons()
    for problem in problems:
        console.note(problem.text)
    if options.json:
        console.json([_record(scenario, console) for scenario in scenarios])
    else:
        headings = (
            pmsg("column", "Id"),
            pmsg("column", "Title"),
            pmsg("column", "System"),
            pmsg("column", "Starts in"),
            pmsg("column", "Sides"),
        )
        console.table([headings, *map(_row, scenarios)])


def _record(scenario: Scenario, console: Console) -> dict[str, object]:
    return {
        "id": scenario.id,
        "title": console.translate(scenario.title),
        "system": scenario.start.setup.system,
        "starts_in": scenario.start.setup.starts_in.value,
        "kind": "lesson" if scenario.lesson else "solo" if scenario.is_solo else "hotseat",
        "sides": list(scenario.seats),
        "path": str(scenario.path),
    }


def _row(scenario: Scenario) -> tuple[Text, ...]:
    setup = scenario.start.setup
    opening = pmsg("phase", "infiltration") if setup.starts_in is Phase.INFILTRATION else pmsg("phase", "combat")
    sides = (msg("{side} (scripted)", side=side.id) if side.scripted else side.id for side in setup.sides.values())
    return scenario.id, scenario.title, setup.system, opening, Joined(tuple(sides))
