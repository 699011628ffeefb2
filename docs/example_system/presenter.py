"""Brawl on screen."""

from game.core.events import Rolled
from game.core.figures import Figure
from game.core.geometry import Square
from game.core.handling import GoTo
from game.core.state import State
from game.core.table import Event
from game.core.tape import Request
from game.odds.explorer import as_bars, odds
from game.view import narration
from game.view.cast import billed, floater, named, on_board, piece_with_life, ring, standing_on, turn_ring
from game.view.cues import Bill, Cue, Jot, Log, Show, Sound
from game.view.dice import Handful, Judge, Throw, pip_die
from game.view.luck import Measure, Roll, Tally
from game.view.menu import Deed, Menu, Peek, Tool
from game.view.message import Tone, msg, nmsg, pmsg
from game.view.offers import Offers, explain_obstacle, reach_area
from game.view.panels import Billing, FigureCard, Forecast, Gauge, Slot, Stat, Track, Turn
from game.view.presenter import Presenter
from game.view.scenery import landmarks, props
from game.view.stage import Lunge, Piece, Route, Stage

from .battle import Punched, fighter_of
from .rules import NEEDS, Punch, count_hits, next_to_act, reach

_DIE = pip_die("#e8dcc0")
_PUNCH = msg("Punch")


def stage(state: State) -> Stage:
    def with_life(figure: Figure) -> Piece:
        fighter = fighter_of(state, figure.id)
        return piece_with_life(state, figure, fighter.life, fighter.sheet.life)

    active = next_to_act(state)
    marks = (*landmarks(state), *turn_ring(state, active.id if active else None))
    return Stage(tuple(map(with_life, on_board(state))), props(state), marks)


def card(state: State, figure: Figure) -> FigureCard:
    fighter = fighter_of(state, figure.id)
    life = Gauge("hearts", msg("Life"), fighter.life, fighter.sheet.life, Tone.DANGER, msg("Each hit takes 1."))
    attack = Stat("punch", pmsg("sheet", "Attack"), str(fighter.sheet.attack), detail=msg("The dice of a punch."))
    return FigureCard(*billed(state, figure.id), state.setup.looks[figure.id].role, (life,), (attack,))


def track(state: State) -> Track:
    active = next_to_act(state)

    def turn(figure: Figure) -> Turn:
        spent = fighter_of(state, figure.id).last_round == state.round
        return Turn(figure.id, *billed(state, figure.id), None, figure == active, spent)

    return Track(state.round, tuple(map(turn, state.standing())), active.side if active else None)


def narrate(event: Event, state: State) -> list[Cue]:
    match event:
        case Rolled(why, dice, faces) if why.figure and why.target:
            billing = Billing(_PUNCH, billed(state, why.figure), billed(state, why.target))
            handful = Handful(_PUNCH, (_DIE,) * len(dice), faces)
            return [Bill(billing), Throw((handful,)), Judge(NEEDS), Jot((handful,))]
        case Punched(figure, target, hits):
            who, whom = named(state, figure), named(state, target)
            line = nmsg("{who} punches {whom}: {n} hit.", "{who} punches {whom}: {n} hits.", hits, who=who, whom=whom)
            loss = floater(state, target, f"−{hits}", Tone.DANGER)
            return [Lunge(figure, target), Sound("blow"), Show(), loss, Log(line, "brawl#punch")]
    return narration.narrate(event, state)


def menu(request: Request, peek: Peek, selection: tuple[str, ...]) -> Menu:
    state, offers = request.state, Offers(request, explain_obstacle)
    figure = state.figures[request.why.figure or ""]
    squares = [option.square for option in offers.of(GoTo)]

    def aim(square: Square) -> Deed | None:
        if (target := standing_on(state, square)) and Punch(target.id) in offers.of(Punch):
            chances = odds(lambda table: count_hits(table, figure, target.id), state)
            forecast = Forecast(msg("Hits"), as_bars(chances), fighter_of(state, target.id).life)
            return Deed((Punch(target.id),), _PUNCH, (ring(target, Tone.DANGER),), Billing(_PUNCH), forecast)
        if square in squares:
            route = Route((figure.square, *reach(state, figure).path_to(square)), Tone.FRIEND, size=figure.size)
            return Deed((GoTo(square),), marks=(route,))
        return None

    hint = msg("Choose an enemy to attack, or a square to go to.")
    slot = Slot("act", "punch", msg("Walk or punch"), hint)
    tool = Tool(slot, aim=aim, marks=lambda: (reach_area(state, figure, squares),), instruction=hint)
    return Menu(figure.id, (tool,), offers.ending(msg("Stay put.")))


def luck(roll: Roll) -> list[Tally]:
    return [roll.each_die(Measure(msg("Hits"), "punch"), int)]


PRESENTER = Presenter(stage, card, track, narrate, menu, luck=luck)
