"""Templates and tokens, laid on the board."""

from game.core.geometry import Footprint, Square
from game.core.state import State
from game.core.templates import CLOCK, Blast, Cone, Template, deviated, figures_under
from game.match.free_table.rolling import HOURS, PLAIN_DICE, thrown
from game.match.free_table.tabletop import TEMPLATES, Change, Chit, RefusedError, Tabletop, by_hand, told
from game.view.cast import named
from game.view.cues import Bill, Log, Sound, Step
from game.view.dice import Throw, Verdict
from game.view.kit import Stencil
from game.view.message import Joined, Text, Tone, msg, nmsg
from game.view.overlays import Covered, Shape, Slide
from game.view.panels import Billing
from game.view.stage import Mark
from game.view.templates import drawn

_MOST_TEMPLATES, _MOST_CHITS = 8, 200


def template_of(stencil: Stencil, base: Footprint, bearing: int) -> Template:
    return (
        Cone.from_base(base, bearing, stencil.size)
        if stencil.shape is Shape.CONE
        else Blast.on(base.corner, stencil.size)
    )


def coverage(state: State, template: Template) -> Text:
    names = tuple(named(state, figure.id) for figure in figures_under(state, template))
    return msg("It covers {figures}.", figures=Joined(names)) if names else msg("It covers nobody.")


def template_marks(state: State, template: Template) -> tuple[Mark, ...]:
    return drawn(state, template), *(Covered(figure.footprint) for figure in figures_under(state, template))


def lay(state: State, template: Template) -> Change:
    """The oldest makes way when there are too many to read."""
    after = state.copy()
    tabletop = after.part(Tabletop)
    tabletop.templates = (*tabletop.templates, template)[-_MOST_TEMPLATES:]
    return told(after, Joined((msg("A template is laid."), coverage(state, template)), " "), rule=TEMPLATES)


def clear_templates(state: State) -> Change:
    if not state.part(Tabletop).templates:
        raise RefusedError(msg("There is no template on the table."))
    after = state.copy()
    after.part(Tabletop).templates = ()
    return told(after, msg("The templates are taken away."), rule=TEMPLATES)


def last_blast(state: State) -> Blast:
    if blasts := [template for template in state.part(Tabletop).templates if isinstance(template, Blast)]:
        return blasts[-1]
    raise RefusedError(msg("Lay a blast first."))


def deviate(state: State, seed: int, squares: int | None) -> Change:
    """The last blast goes towards an hour of the clock, by so many `squares`, or else by a d6 of them."""
    blast, after = last_blast(state), state.copy()
    handful = thrown(after, seed, msg("Deviation"), (HOURS,) if squares else (HOURS, PLAIN_DICE["d6"]))
    hour, distance = CLOCK.readings[handful.faces[0]], squares or handful.faces[1] + 1
    landed, tabletop = deviated(state.ground, blast, hour, distance), after.part(Tabletop)
    place = max(index for index, template in enumerate(tabletop.templates) if template == blast)
    tabletop.templates = (*tabletop.templates[:place], landed, *tabletop.templates[place + 1 :])
    way = nmsg("{n} square towards {hour} o’clock", "{n} squares towards {hour} o’clock", distance, hour=hour)
    text = Joined((msg("The blast deviates by {way}.", way=way), coverage(state, landed)), " ")
    slide = Slide(drawn(state, blast), drawn(state, landed))
    cues = Bill(Billing(msg("Deviation"))), Throw((handful,)), Verdict(way, Tone.ACCENT), slide
    return Change(after, (Log(text, "B-9", (handful, Step(msg("Deviation"), way))),), cues)


def chits_at(state: State, square: Square) -> list[Chit]:
    return [chit for chit in state.part(Tabletop).chits if chit.square == square]


def put_token(state: State, token: str, square: Square) -> Change:
    if len(state.part(Tabletop).chits) >= _MOST_CHITS:
        raise RefusedError(msg("There are too many tokens on the table."))
    after = state.copy()
    after.part(Tabletop).chits += (Chit(token, square),)
    return told(after, msg("Token laid: {name}.", name=by_hand(state).kit(state).tokens[token].name), Sound("step"))


def take_token(state: State, chit: Chit) -> Change:
    after, chits = state.copy(), list(state.part(Tabletop).chits)
    chits.remove(chit)
    after.part(Tabletop).chits = tuple(chits)
    return told(after, msg("Token taken: {name}.", name=by_hand(state).kit(state).tokens[chit.token].name))


def move_token(state: State, chit: Chit, square: Square) -> Change:
    after = put_token(take_token(state, chit).state, chit.token, square).state
    return told(after, msg("Moved: {who}.", who=by_hand(state).kit(state).tokens[chit.token].name), Sound("step"))
