"""The recap and the board's tooltips say what the picture shows, and no more."""

from dataclasses import replace
from itertools import pairwise

from game.core.geometry import Square
from game.match import presenting
from game.stealth.fog import known_guards, unexplored
from game.stealth.heist import Heist, on_duty
from game.view import legend
from game.view.cast import named
from game.view.recap import Fate, changes
from game.view.stage import AreaStyle, Stage, Tag
from tests.contract.games import patiently, played, start_of
from tests.contract.shown import check_shown


def sneaking_states():
    states = (step.checkpoint for step in played("reliquary", patiently, 2).steps)
    return [state for state in states if state.round and state.part(Heist).alarm is None]


def test_it_tells_who_moved_who_was_hurt_and_who_fell():
    state = start_of("crossroads")
    walker, hurt, dead, idle, *_ = pieces = presenting.stage(state).pieces[:4]
    later = (
        replace(walker, square=walker.square.moved(1, 0)),
        replace(hurt, life=(hurt.life[0] - 1, hurt.life[1])),
        replace(dead, fallen=True, life=None),
        idle,
    )
    assert [(it.name, it.fate, it.life) for it in changes(Stage(pieces), Stage(later), state)] == [
        (named(state, walker.id), Fate.MOVED, 0),
        (named(state, hurt.id), Fate.HURT, -1),
        (named(state, dead.id), Fate.FELL, 0),
    ]


def test_it_never_names_a_guard_who_moved_unseen():
    states, unseen_moves = sneaking_states()[::3], 0
    for before, after in pairwise(states):
        seen = {guard.id for state in (before, after) for guard in known_guards(state)}
        hidden = [guard for guard in on_duty(after) if guard.id not in seen]
        unseen_moves += sum(guard.square != before.figures[guard.id].square for guard in hidden)
        told = {change.name for change in changes(presenting.stage(before), presenting.stage(after), after)}
        assert told.isdisjoint({named(after, guard.id) for guard in hidden} - {named(after, it) for it in seen})
    assert unseen_moves


def test_everything_on_an_explored_square_is_explained_and_nothing_in_the_dark():
    state = sneaking_states()[-1]
    stage = presenting.stage(state)
    drawn = {prop.square for prop in stage.props} | stage.shadows
    drawn |= {it for mark in stage.marks if getattr(mark, "style", None) in legend.AREAS for it in mark.squares}
    for square in (drawn & stage.fog.explored) | set(stage.fog.footsteps):
        lines = list(legend.of_square(state, stage, square))
        assert lines, square
        check_shown(lines)
    signposts = {mark.square for mark in stage.marks if isinstance(mark, Tag)}
    assert all(list(legend.of_square(state, stage, square)) for square in signposts)
    dark = unexplored(state) - stage.fog.explored - set(stage.fog.footsteps) - signposts
    assert dark & drawn
    assert not [line for square in dark for line in legend.of_square(state, stage, square)]


def test_footsteps_are_explained_in_the_dark():
    state = sneaking_states()[0]
    stage, square = presenting.stage(state), Square(*min(unexplored(state)))
    heard = replace(stage, fog=replace(stage.fog, footsteps=(square,)))
    assert "Footsteps" in next(legend.of_square(state, heard, square)).id


def test_every_kind_of_area_has_its_words():
    assert set(AreaStyle) - set(legend.AREAS) == {AreaStyle.REACH}
