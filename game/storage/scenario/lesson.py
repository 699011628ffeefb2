"""The key `lesson`: its steps, and the boards that they lay."""

from dataclasses import replace
from typing import Any

from game.core.geometry import Square
from game.core.state import State
from game.match.lessons.steps import Lesson, Order, Place, Step
from game.storage.scenario.cast import Casting
from game.storage.scenario.overrides import Override
from game.storage.scenario.schema import FigureEntry, SeatKind, StepEntry
from game.storage.scenario.start import read_roster
from game.storage.yaml import Node
from game.systems.system import System
from game.view.message import msg


def read_lesson(casting: Casting, start: State, system: System[Any, Any], rules: object) -> Lesson:
    """Raises `FileError` for a board that cannot be laid. Other problems are noted."""
    scenario, steps, state = casting.scenario, [], start
    if scenario.lesson and all(side.seat is not SeatKind.HUMAN for side in scenario.sides.values()):
        cause, remedy = msg("Nobody is there to take this lesson."), msg("Give one side the key “seat: human”.")
        casting.findings.add(casting.root.at("lesson").problem(cause, remedy))
    for index, entry in enumerate(scenario.lesson):
        node, board = casting.root.at("lesson", index), None
        if entry.board is not None:
            recast = _recast(casting, node.at("board"), entry.board)
            state = board = read_roster(recast, system, rules, all_listed=True).starting_state()
        _check_names(casting, node, entry, state)
        dice = tuple(tuple(face - 1 for face in roll) for roll in entry.dice)
        shown: tuple[str | Square, ...] = (*entry.show, *entry.squares)
        steps.append(Step(entry.text, _order(casting, node, entry), shown, entry.panel, dice, board, node.line))
    return tuple(steps)


def _recast(casting: Casting, node: Node, board: dict[str, tuple[FigureEntry, ...]]) -> Casting:
    """The scenario with other figures, whose problems keep their own lines."""
    root, sides = casting.root, dict(casting.scenario.sides)
    for side, figures in board.items():
        if casting.findings.refers(node.at(side), side, sides, msg("a side")):
            sides[side] = replace(sides[side], figures=figures)
            root = Override(f"sides.{side}.figures", node.at(side)).applied_to(root)
    return replace(casting, root=root, scenario=replace(casting.scenario, sides=sides))


def _order(casting: Casting, node: Node, entry: StepEntry) -> Order | None:
    if entry.click is None and (entry.tool or (entry.figure and not entry.press)):
        cause, remedy = msg("This step does not say what to do."), msg("Add “click” or “press”.")
        casting.findings.add(node.problem(cause, remedy))
    return (
        None if entry.click is None and not entry.press else Order(entry.figure, entry.tool, entry.click, entry.press)
    )


def _check_names(casting: Casting, node: Node, entry: StepEntry, state: State) -> None:
    places: list[tuple[Node, Place | None]] = [(node.at("click"), entry.click)]
    places += ((node.at("show", index), name) for index, name in enumerate(entry.show))
    places += ((node.at("squares"), square) for square in entry.squares)
    for where, place in places:
        if isinstance(place, str):
            casting.findings.refers(where, place, [*state.figures, *state.fixtures], msg("a figure or an object"))
        elif place is not None and place not in state.setup.board:
            cause = msg("The square [{x}, {y}] is off the map.", x=place.x, y=place.y)
            casting.findings.add(where.problem(cause, msg("Write its column and its row, from 0.")))
    if entry.figure:
        casting.findings.refers(node.at("figure"), entry.figure, state.figures, msg("a figure"))
