"""The intruders' turn: one action at a time, by whichever of them the players pick (I-1, I-2, I-8)."""

from game.core.events import Placed, Stepped
from game.core.figures import Figure
from game.core.fixtures import Door, Pedestal
from game.core.geometry import Square
from game.core.handling import EndTurn, GoTo, Handle, Leave, Obstacle, handle, handling_options, too_dear, within_reach
from game.core.sight import field_of_view, in_contact
from game.core.state import State, filled_by
from game.core.table import Option, Refusal, Table, Why, sift
from game.stealth.clock import trip_ward
from game.stealth.detection import check_guards, ring_alarm
from game.stealth.events import GuardsTurnBegan, Halted, HeldBack, NoiseMade, PebbleThrown, Peeked, Spent
from game.stealth.fog import known_guards, look
from game.stealth.heist import Alert, Cause, Heist, Topic, alerted_guards, bodies, on_duty
from game.stealth.noise import make_noise, risk_noise
from game.stealth.options import (
    COSTS,
    NOISE_DICE,
    PEBBLE_NOISE,
    PEBBLE_RANGE,
    Ambush,
    Drag,
    Gait,
    Hindrance,
    Join,
    Move,
    Pebble,
    Peek,
    Pick,
    TakeDown,
)
from game.stealth.routes import Manner, March, destinations, has_room, noise_dice, plan_party
from game.stealth.takedown import raise_the_cry, take_down, takedown_options
from game.stealth.vision import joint_gaze


def intruder_acts(table: Table) -> None:
    state = table.state
    side = state.part(Heist).side
    picks = [Pick(figure.id) for figure in state.standing(side)]
    if not picks:
        _end_turn(table)
        return
    figure = state.figures[table.choose(side, Why(Topic.INTRUDER), picks, default=picks[0], staged=True).figure]
    party = [figure]
    while isinstance(action := _choose_action(table, party), Join):
        party.append(state.figures[action.figure])
    _perform(table, party, action)


def _choose_action(table: Table, party: list[Figure]) -> Option:
    state, figure = table.state, party[0]
    candidates = _moves(state, party) | (_lone_actions(state, figure) if len(party) == 1 else {})
    options, refused = sift(candidates | {EndTurn(): None})
    why = Why(Topic.ACTION, figure.id)
    return table.choose(figure.side, why, options, default=EndTurn(), refused=refused, staged=True)


def _moves(state: State, party: list[Figure]) -> dict[Option, Refusal | None]:
    moves: dict[Option, Refusal | None] = {Move(gait): _cannot_move(state, party, Manner(gait)) for gait in Gait}
    return moves | {Join(ally.id): None for ally in state.allies_of(party[0]) if ally not in party}


def _lone_actions(state: State, figure: Figure) -> dict[Option, Refusal | None]:
    heist = state.part(Heist)
    intruder = heist.intruders[figure.id]
    actions = handling_options(state, figure, COSTS, intruder.points)
    actions.update(takedown_options(state, figure).items())
    for door in within_reach(state, figure):
        if heist.fog and isinstance(door, Door) and not door.open and door.square != intruder.peeking:
            actions[Peek(door.id)] = too_dear(COSTS[Peek], intruder.points)
    for body in bodies(state):
        if in_contact(state.ground, figure.footprint, body.footprint):
            too_heavy = Refusal(Hindrance.TOO_HEAVY) if body.size > figure.size else None
            actions[Drag(body.id)] = too_heavy or _cannot_move(state, [figure], Manner(body=body.id))
    no_room = None if pebble_squares(state, figure) else Refusal(Obstacle.NO_ROOM)
    actions[Pebble()] = too_dear(COSTS[Pebble], intruder.points) or no_room
    actions[Ambush()] = Refusal(Hindrance.GUARD_ALERTED) if alerted_guards(state) else None
    return actions


def _cannot_move(state: State, party: list[Figure], manner: Manner) -> Refusal | None:
    if any(has_room(state, figure, manner) for figure in party):
        return None
    points = max(state.part(Heist).intruders[figure.id].points for figure in party)
    return too_dear(2 if manner.body else 1, points) or Refusal(Obstacle.NO_ROOM)


def pebble_squares(state: State, figure: Figure) -> list[Square]:
    ground = state.ground
    seen = frozenset[Square]().union(*(field_of_view(ground, eye, PEBBLE_RANGE) for eye in figure.footprint.squares))
    return sorted((seen & ground.board.passable).difference(ground.closed, figure.footprint.squares))


def _perform(table: Table, party: list[Figure], action: Option) -> None:
    figure = party[0]
    match action:
        case Move(gait):
            _move(table, party, Manner(gait))
        case Drag(body):
            _move(table, party, Manner(body=body))
        case Handle() | Leave():
            _handle(table, figure, action)
        case Peek(door):
            table.emit(Spent(figure.id, COSTS[Peek]))
            table.emit(Peeked(figure.id, table.state.fixtures[door].square))
            look(table)
        case Pebble():
            square = _choose_square(table, figure, pebble_squares(table.state, figure))
            table.emit(Spent(figure.id, COSTS[Pebble]))
            table.emit(PebbleThrown(figure.id, square))
            make_noise(table, NoiseMade(figure.id, (square,), PEBBLE_NOISE, rolled=False))
        case TakeDown():
            take_down(table, action)
        case Ambush():
            ring_alarm(table, Alert(Cause.AMBUSH, culprit=figure.id))
        case EndTurn():
            _end_turn(table)


def _choose_square(table: Table, figure: Figure, squares: list[Square]) -> Square:
    options = [GoTo(square) for square in squares]
    return table.choose(figure.side, Why(Topic.SQUARE, figure.id), options, default=options[0], staged=True).square


def _move(table: Table, party: list[Figure], manner: Manner) -> None:
    squares = dict.fromkeys(square for figure in party for square in destinations(table.state, figure, manner))
    destination = _choose_square(table, party[0], list(squares))
    marches = plan_party(table.state, party, manner, destination)
    for gone, march in enumerate(marches, start=1):
        if not _follow(table, march) and marches[gone:]:
            table.emit(HeldBack(tuple(waiting.figure for waiting in marches[gone:])))
            break


def _follow(table: Table, march: March) -> bool:
    """Walk the march and pay for what was walked. Returns whether the rest of the party may go on."""
    state = table.state
    figure = state.figures[march.figure]
    allies, expected = filled_by(state.allies_of(figure)), known_guards(state)
    if state.part(Heist).intruders[figure.id].peeking:
        table.emit(Peeked(figure.id, None))
    roused = False
    for steps, square in enumerate(march.path, start=1):
        table.emit(Stepped(figure.id, square))
        if march.manner.body:
            table.emit(Placed(march.manner.body, square))
        roused |= bool(check_guards(table))
        if allies.isdisjoint(figure.at(square).squares):
            if not roused and _danger_ahead(state, figure, march.path[steps:], expected):
                table.emit(Halted(figure.id))
            elif not roused:
                continue
            march, roused = march.cut(steps), True
            break
    table.emit(Spent(figure.id, march.prices[-1]))
    risk_noise(table, figure, march.path, noise_dice(state, march))
    return not roused and all(guard in expected for guard in known_guards(state))


def _danger_ahead(state: State, figure: Figure, rest: tuple[Square, ...], expected: list[Figure]) -> bool:
    """Whether a guard who has just come into sight sees, or stands on, the rest of the path (I-14)."""
    newcomers = [guard for guard in known_guards(state) if guard not in expected]
    zones = joint_gaze(state, newcomers)
    danger = zones.watched | zones.noticed | filled_by(newcomers)
    return any(not danger.isdisjoint(figure.at(square).squares) for square in rest)


def _handle(table: Table, figure: Figure, option: Handle | Leave) -> None:
    if isinstance(option, Leave):
        handle(table, figure, option)
        look(table)
        return
    fixture = table.state.fixtures[option.fixture]
    table.emit(Spent(figure.id, COSTS[type(option)]))
    handle(table, figure, option)
    if isinstance(fixture, Pedestal) and fixture.warded:
        trip_ward(table)
    check_guards(table)
    risk_noise(table, figure, (fixture.square,), NOISE_DICE.get(type(option), 0))


def _end_turn(table: Table) -> None:
    if alerted := alerted_guards(table.state):
        raise_the_cry(table, alerted[0])
    else:
        table.emit(GuardsTurnBegan(tuple(guard.id for guard in on_duty(table.state))))
