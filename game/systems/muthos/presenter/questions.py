"""The questions that Muthos asks in the middle of a fight, and the standing orders that settle them."""

from game.core.geometry import Square
from game.systems.muthos.battle import fighter_of
from game.systems.muthos.engagement import engagement
from game.systems.muthos.options import Pick, Topic
from game.systems.muthos.presenter.log import ARMOURS
from game.systems.muthos.presenter.wording import DICE_ICON, WOUND_ICON
from game.view.cast import named, portrait, ring
from game.view.menu import Deed, Menu, StandingOrder, Tool
from game.view.message import Joined, Text, Tone, msg
from game.view.offers import Offers
from game.view.panels import Slot

STANDING_ORDERS = (
    StandingOrder(
        (Topic.SPARE_DIE,),
        msg("Spare dice on the weakest"),
        msg("Otherwise, you give each die that cannot be shared evenly."),
        True,
    ),
    StandingOrder(
        (Topic.CASUALTY,),
        msg("Wounds on the front rank"),
        msg("Otherwise, you choose which figure of a group takes them."),
        True,
    ),
    StandingOrder(
        (Topic.LAST_TOUCH,),
        msg("End after the second action"),
        msg("Otherwise, a group that ends with a move waits for you to adjust its figures."),
        True,
        Slot(
            "last_touch",
            "hand",
            msg("Last touch"),
            msg("While this is lit, a group that ends with a move waits for you to adjust its figures."),
        ),
    ),
)


def question(offers: Offers) -> Menu:
    """Each answer is a figure, which can be chosen on the board too."""
    state, request = offers.state, offers.request
    picks, asked = offers.of(Pick), request.why.figure or ""
    wording: Text = msg("Which figure takes the wounds?")
    if request.why.topic is Topic.SPARE_DIE:
        wording = msg("{who} has a spare die. Who gets it?", who=named(state, asked))
    marks = tuple(ring(state.figures[pick.figure], Tone.WARNING) for pick in picks)
    tools = tuple(_answer(offers, pick) for pick in picks)
    return Menu(asked, tools, question=wording, default=request.default.key, marks=marks)


def _answer(offers: Offers, pick: Pick) -> Tool:
    state, figure = offers.state, offers.state.figures[pick.figure]
    fighter, is_spare = fighter_of(state, figure), offers.request.why.topic is Topic.SPARE_DIE
    hint: Text = msg("In contact") if figure.id in engagement(state).opponents else msg("Not in contact")
    if is_spare:
        life = msg("Life {left}/{most}", left=fighter.life, most=fighter.sheet.resistance)
        hint = Joined((life, ARMOURS[fighter.sheet.armour]), " · ")
    icon, name = DICE_ICON if is_spare else WOUND_ICON, state.setup.looks[figure.id].name
    deed = offers.deed(pick, Deed((), hint, (ring(figure, Tone.DANGER),)))

    def aim(square: Square) -> Deed | None:
        return deed if square in figure.footprint.squares else None

    return Tool(Slot(pick.key, icon, name, hint, portrait=portrait(state, figure.id)), lambda: deed, aim)
