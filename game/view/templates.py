"""A cone or a blast of the rules, as the board draws it."""

from game.core.state import State
from game.core.templates import Cone, Template, outline
from game.view import overlays


def drawn(state: State, template: Template, *, legal: bool = True) -> overlays.Template:
    shape = overlays.Shape.CONE if isinstance(template, Cone) else overlays.Shape.BLAST
    return overlays.Template(shape, template.origin, template.radius, outline(state.ground, template), legal)
