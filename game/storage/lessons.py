"""Lessons as files: where they are, what is wrong with one, and finding a saved game's again."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from game.match.lessons.rehearsal import first_slip
from game.storage.problems import FileError, Problem
from game.storage.scenario import Scenario, load_scenario
from game.storage.scenario.findings import Findings
from game.view.message import msg


def lesson_problems(scenario: Scenario) -> Iterator[Problem]:
    """Plays the lesson through."""
    if scenario.lesson and (slip := first_slip(scenario.lesson, scenario.start, scenario.pupils)):
        cause = msg("Step {number} cannot be done. {cause}", number=slip.index + 1, cause=slip.cause)
        yield Problem(scenario.path, scenario.lesson[slip.index].line, cause, slip.remedy)


def with_its_lesson(scenario: Scenario) -> Scenario:
    """A save holds no steps. They come from the scenario's file, if it is still there."""
    with suppress(FileError):
        if Findings().read(scenario.path).only("lesson").content:
            return replace(scenario, lesson=load_scenario(scenario.path).lesson)
    return scenario
