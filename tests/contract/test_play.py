"""What holds of the rules in every game."""

from game.core.codec import digest
from game.core.setup import Phase
from game.match import presenting
from game.match.match import Match
from tests.contract.games import every_game, one_game_each


@every_game
def test_a_game_ends_within_its_round_limit(game):
    assert game.end.phase is Phase.RESULT
    assert game.end.round <= game.end.setup.round_limit
    assert game.end.outcome.winner in (None, *game.end.setup.sides)


@every_game
def test_a_request_is_well_formed_and_goes_to_a_player(game):
    for request in filter(None, (step.request for step in game.steps)):
        keys = [option.key for option in (*request.options.values(), *request.refused)]
        assert len(keys) == len(set(keys))
        assert request.options[request.default.key] == request.default
        assert not request.state.setup.sides[request.seat].scripted


@every_game
def test_the_events_rebuild_the_state_and_the_view(game):
    shown = game.start.checkpoint.copy()
    for step in game.steps:
        for event in step.events:
            event.apply(shown)
        assert shown == (step.request.state if step.request else step.checkpoint)
    assert digest(shown) == digest(game.end)
    assert presenting.stage(shown) == presenting.stage(game.end)


@every_game
def test_no_figure_stands_on_another_or_where_nobody_can(game):
    for state in (step.checkpoint for step in game.steps if not step.request):
        squares = [square for figure in state.standing() for square in figure.footprint.squares]
        assert len(squares) == len(set(squares))
        assert state.setup.board.passable.issuperset(squares)
        assert state.ground.closed.isdisjoint(squares)


@one_game_each
def test_undo_restores_the_state_before_each_decision(game):
    match, decided_at = Match(game.start), []
    for step in game.steps:
        if step.answers and not (decided_at and decided_at[-1][0] == len(match.history)):
            decided_at.append((len(match.history), match.checkpoint.copy()))
        match.advance(*step.answers)
    for actions, state in reversed(decided_at):
        match.undo()
        assert (len(match.history), match.checkpoint) == (actions, state)
    assert match.snapshot.tape == ()
