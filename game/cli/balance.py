"""The results of `simulate`, as the terminal shows them."""

from game.cli.console import Console
from game.sim.report import wording
from game.sim.study import Batch, Study
from game.view.message import Percent, Text, msg


def print_study(study: Study, console: Console) -> None:
    """The verdict comes last, where the eye lands."""
    console.say(wording.heading(study))
    console.say(wording.CAVEAT)
    for batch in study.batches:
        console.say()
        if name := wording.version_name(study, batch):
            console.say(msg("== {version} ==", version=name))
        _print_games(batch, console)
        console.say()
        _print_figures(batch, console)
    console.say(wording.FIGURE_NOTE)
    for verdict in wording.verdicts(study):
        for line in ("", verdict.headline, *verdict.grounds):
            console.say(line)


def _print_games(batch: Batch, console: Console) -> None:
    rows = [(label, str(it.count), Percent(it.share), wording.interval(it)) for label, it in wording.outcomes(batch)]
    console.table([("", "", "", wording.INTERVAL), *rows], numbers=(1, 2, 3))
    console.say()
    console.say(wording.length(batch))
    if batch.sneaks:
        console.say(wording.alarm(batch))
        causes = [("", cause, str(rate.count), Percent(rate.share)) for cause, rate in wording.causes(batch)]
        console.table(causes, numbers=(2, 3))


def _print_figures(batch: Batch, console: Console) -> None:
    sides = batch.scenario.start.setup.sides
    rows = [
        (wording.figure_name(it), sides[it.side].name, _decimal(it.dealt), _decimal(it.suffered), Percent(it.survival))
        for it in batch.figures
    ]
    console.table([wording.FIGURE_COLUMNS, *rows], numbers=(2, 3, 4))


def _decimal(number: float) -> Text:
    return msg("{number}", number=number)
