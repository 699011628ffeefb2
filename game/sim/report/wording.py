"""What the terminal and the page both say of a study."""

from collections.abc import Iterator
from typing import NamedTuple

from game.sim.comparison import Shift
from game.sim.statistics import Rate
from game.sim.study import Batch, FigureTally, Study, mean_of
from game.stealth.heist import Cause
from game.view.message import Percent, Text, msg, nmsg, pmsg

CAVEAT = msg("These results measure the bots’ play. People play otherwise, so take them as a guide.")
INTERVAL = msg("95% interval")
FIGURE_COLUMNS = (
    pmsg("report", "Figure"),
    pmsg("report", "Side"),
    pmsg("report", "Damage dealt"),
    pmsg("report", "Damage suffered"),
    pmsg("report", "Survival"),
)
FIGURE_NOTE = msg("Damage is the mean for one game, in the system’s own unit. A group is counted as a whole.")

_CAUSES = {
    Cause.SAW_INTRUDER: msg("An intruder was seen"),
    Cause.FOUND_INTRUDER: msg("A hidden intruder was found"),
    Cause.SAW_BODY: msg("A body was seen"),
    Cause.FOUND_BODY: msg("A hidden body was found"),
    Cause.FAILED_TAKEDOWN: msg("A takedown failed"),
    Cause.AMBUSH: msg("The intruders sprang an ambush"),
    Cause.WARD: msg("A ward ran its course"),
    Cause.CLOCK: msg("The clock ran out"),
}


class Verdict(NamedTuple):
    beyond_chance: bool
    headline: Text
    grounds: tuple[Text, ...]


def heading(study: Study) -> Text:
    return nmsg("{title}: {n} game", "{title}: {n} games", len(study.batch.games), title=study.batch.scenario.title)


def shortfall(study: Study) -> Text:
    done, asked = len(study.batch.games), study.games_asked
    return msg("The run was stopped. Games finished: {done} of {total}.", done=done, total=asked)


def version_name(study: Study, batch: Batch) -> Text:
    """Nothing, unless there is another to tell it from."""
    if study.unchanged is None:
        return ""
    return pmsg("version", "Unchanged") if batch is study.unchanged else pmsg("version", "Changed")


def outcomes(batch: Batch) -> Iterator[tuple[Text, Rate]]:
    tally, sides = batch.tally, batch.scenario.start.setup.sides
    for side, wins in tally.wins.items():
        yield msg("Won by {side}", side=sides[side].name), batch.rate(wins)
    yield pmsg("games", "Drawn"), batch.rate(tally.draws)
    if batch.sneaks:
        yield pmsg("games", "With an alarm"), batch.rate(tally.alarms)


def interval(rate: Rate) -> Text:
    low, high = rate.interval
    return msg("{low} to {high}", low=Percent(low), high=Percent(high))


def length(batch: Batch) -> Text:
    rounds = batch.lengths
    return msg(
        "Rounds in a game: {mean} on average, from {least} to {most}.",
        mean=mean_of(rounds),
        least=min(rounds),
        most=max(rounds),
    )


def alarm(batch: Batch) -> Text:
    if not (rounds := batch.alarm_rounds):
        return msg("The alarm never rang.")
    return msg(
        "Round of the alarm: {mean} on average, from {least} to {most}.",
        mean=mean_of(rounds),
        least=min(rounds),
        most=max(rounds),
    )


def causes(batch: Batch) -> list[tuple[Text, Rate]]:
    """The commonest first, as shares of the alarms."""
    return [(_CAUSES[cause], Rate(count, batch.tally.alarms)) for cause, count in batch.alarm_causes.most_common()]


def figure_name(figure: FigureTally) -> Text:
    return msg("{name} ×{count}", name=figure.name, count=figure.count) if figure.count > 1 else figure.name


def verdicts(study: Study) -> list[Verdict]:
    return [Verdict(it.beyond_chance, _headline(study, it), tuple(_grounds(study, it))) for it in study.shifts]


def _headline(study: Study, shift: Shift) -> Text:
    before, after = (Percent(batch.rate(batch.tally.wins[shift.side]).share) for batch in study.batches)
    side = study.batch.scenario.start.setup.sides[shift.side].name
    wins = msg("{side}: {after} of games won with the change, {before} without.", side=side, after=after, before=before)
    if shift.beyond_chance:
        return msg("{wins} The difference is beyond chance.", wins=wins)
    return msg("{wins} No difference stands out from chance.", wins=wins)


def _grounds(study: Study, shift: Shift) -> Iterator[Text]:
    yield msg("Seeds won only with the change: {gained}. Only without: {lost}.", gained=shift.gained, lost=shift.lost)
    chance = Percent(max(shift.p_value, 1e-6))  # However small, it is never nought.
    yield msg("McNemar’s exact test, paired by seed, gives a p-value of {p}. Under 5% is beyond chance.", p=chance)
    if (sides := len(study.shifts)) > 1:
        yield msg("That value is already multiplied by {count}, the number of sides tested.", count=sides)
    if shift.detectable is None:
        yield msg("These games are too few to detect any change reliably.")
    else:
        points = round(100 * shift.detectable) or 100 * shift.detectable
        yield msg(
            "A sample of this size finds a change of about {points} percentage points 4 times in 5.", points=points
        )
