"""The scenario of a running game, read again from its files as they now are."""

from collections.abc import Iterator
from dataclasses import replace

from game.core.state import State
from game.storage.free_table.bare import bare_scenario
from game.storage.problems import FileError, Problem
from game.storage.scenario import MAP_SUFFIXES, Scenario, load_scenario
from game.storage.scenario.roster import ListError
from game.view.message import msg


def reread(scenario: Scenario) -> Scenario:
    """It keeps its id, its difficulty, its house rules and the lists that were picked. Raises `FileError`."""
    if scenario.path.suffix.lower() in MAP_SUFFIXES:
        return replace(bare_scenario(scenario.path, scenario.system), id=scenario.id)
    fresh = load_scenario(scenario.path, scenario.overrides, scenario.start.setup.difficulty)
    for side in [side for side in fresh.roster.musters if side not in scenario.roster.musters]:
        picks = list(_picks(scenario, fresh, side))
        try:
            fresh = fresh.with_list(side, picks) if picks else fresh
        except ListError as error:
            cause = msg("The list that is in play is no longer allowed. {reason}", reason=error.reason)
            raise FileError(Problem(scenario.path, None, cause, msg("Allow it again, or start a new game."))) from None
    return replace(fresh, id=scenario.id)


def as_last_read(scenario: Scenario, fresh: Scenario) -> State:
    """The start that the files gave, which is not the scenario's own for a game begun on the free table.

    A save has only its own start, in which any figure that the files do not list may have been added by hand.
    """
    if scenario.roster.rules is not None:
        return scenario.roster.starting_state()
    listed = {name: figure for name, figure in scenario.start.figures.items() if name in fresh.start.figures}
    return replace(scenario.start, figures=listed)


def _picks(scenario: Scenario, fresh: Scenario, side: str) -> Iterator[str]:
    """Read back from the figures, which is all that a save keeps. A recruit is named after its profile."""
    muster = fresh.roster.musters[side]
    for name, figure in scenario.start.figures.items():
        if figure.side != side or figure.group not in (None, name):
            continue
        if name in fresh.roster.roles:
            yield from [muster.spare[name]] if name in muster.spare else ()
        else:
            yield from [profile for profile in (name, name.rpartition("_")[0]) if profile in muster.offered][:1]
