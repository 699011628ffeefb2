"""How the arrangements are played on screen. The log never says where a guard is posted."""

from game.core.events import Placed
from game.core.state import State
from game.core.table import Event
from game.match.deployment.events import Deployed, Posted, PostsSealed
from game.view import narration as common
from game.view.cast import group_named, named, tone_of
from game.view.cues import Cue, Log, Show, Sound
from game.view.message import Toned, msg

_GLIDE_SECONDS = 0.2


def narrate(event: Event, state: State) -> list[Cue]:
    match event:
        case Placed():
            return [Sound("step"), Show(_GLIDE_SECONDS)]
        case Posted():
            return [Show(_GLIDE_SECONDS)]
        case PostsSealed():
            return [Log(msg("The guards have their orders."), "B-24")]
        case Deployed(figures=(figure,)):
            return [Log(msg("{who} takes position.", who=named(state, figure)), "B-23")]
        case Deployed(figures=figures) if len({state.figures[name].group or name for name in figures}) == 1:
            return [Log(msg("In position: {who}.", who=group_named(state, figures[0])), "B-23")]
        case Deployed(side):
            name = Toned(state.setup.sides[side].name, tone_of(state, side))
            return [Log(msg("{side}: everyone is in position.", side=name), "B-23")]
    return common.narrate(event, state)
