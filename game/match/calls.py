"""Words and pictures for a toss: which dice to roll or which pile to draw from, and why."""

from game.core.events import Rolled
from game.core.tape import Toss
from game.match import presenting
from game.view.cast import named, side_named
from game.view.cues import Bill, Cue, Jot, Log
from game.view.dice import DieLook, FaceLook, Handful
from game.view.keypad import Call, keys_of_die, keys_of_pile
from game.view.message import Text, msg


def call_for(toss: Toss) -> Call:
    """Dice look as they will in the tray, since the presenter is asked how it would show them."""
    if not toss.dice:
        pile = presenting.pile_of(toss)
        assert pile, "Only a pile that the presenter names is drawn by hand."
        return Call(pile.title, pile.prompt, (keys_of_pile(toss.pile, pile.names),))
    blank = Rolled(toss.why, tuple(die.name for die in toss.dice), (0,) * len(toss.dice))
    cues = presenting.narrate(blank, toss.state)
    handful = _handful(cues, toss)
    # A fight bills a whole attack, which has several rolls. The infiltration bills each roll, by its name.
    billed = [cue.billing.title for cue in cues if isinstance(cue, Bill) and presenting.is_sneaking(toss.state)]
    title = billed[0] if billed else handful.label
    keys = tuple(map(keys_of_die, handful.dice))
    return Call(title, _parties(toss), keys, handful.dice, presenting.dice_owners(toss))


def _handful(cues: list[Cue], toss: Toss) -> Handful:
    working = (part for cue in cues if isinstance(cue, Jot | Log) for part in cue.working)
    for part in working:
        if isinstance(part, Handful) and tuple(len(die.faces) for die in part.dice) == toss.sides:
            return part
    return Handful(msg("Dice"), tuple(map(_numbered, toss.sides)), ())


def _numbered(sides: int) -> DieLook:
    return DieLook("#efe6d0", tuple(FaceLook(numeral=str(face)) for face in range(1, sides + 1)))


def _parties(toss: Toss) -> Text:
    state, why = toss.state, toss.why
    if why.figure not in state.figures:
        return side_named(state, toss.seat) if toss.seat else ""
    if why.target not in state.figures or why.target == why.figure:
        return named(state, why.figure)
    return msg("{who} against {target}", who=named(state, why.figure), target=named(state, why.target))
