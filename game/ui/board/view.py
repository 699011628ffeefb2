"""The board as the player sees it: draws a `Stage` over the lit map, and animates its changes."""

from collections.abc import Sequence

import numpy as np
from pygame import Rect, Surface, Vector2

from game.core.geometry import Square
from game.core.terrain import Terrain
from game.storage.tiled import TiledMap
from game.text.translator import Translator
from game.ui.board import areas, marks, overlays, pieces, tags
from game.ui.board.actors import Cast
from game.ui.board.atmosphere import Atmosphere
from game.ui.board.camera import Camera, Pixel, Viewport, middle
from game.ui.board.effects import Effects
from game.ui.board.flames import GLOW_SQUARES, draw_light
from game.ui.board.fog import Veil
from game.ui.board.ground import Ground
from game.ui.board.light import Lighting
from game.ui.board.props import Looks, Props
from game.ui.motion import LIVELY, Motion
from game.view.overlays import Link
from game.view.stage import Area, Effect, Ghost, Line, Mark, Ring, Route, Stage, Tag


class BoardView:
    def __init__(
        self, tiled_map: TiledMap, terrain: tuple[tuple[Terrain, ...], ...], translate: Translator, still: bool = False
    ) -> None:
        """A `still` one is drawn once, so it prepares nothing for later frames."""
        walls = np.array(terrain, np.intp) & Terrain.WALL.value > 0
        self.camera = Camera(tiled_map.width, tiled_map.height)
        self.covered: tuple[Rect, ...] = ()
        """What the panels hide within the focus, which tags keep clear of."""
        self._translate = translate
        self._lighting = Lighting(tiled_map, walls)
        if not still:
            self._lighting.trace_ahead()
        self._veil = Veil(walls)
        self._ground = Ground(tiled_map, self._lighting, self._veil)
        self._props = Props(Looks(tiled_map), self._lighting)
        self._atmosphere = Atmosphere(sunlit=self._lighting.sunlit)
        self._cast = Cast()
        self._effects = Effects(self._cast, translate)
        self._animated = (self._veil, self._atmosphere, self._cast, self._effects)
        self._stage = Stage()
        self._previews: tuple[Mark, ...] = ()
        self._areas: tuple[Area, ...] = ()
        self._preview_areas: tuple[Area, ...] = ()
        self._cursor: Square | None = None
        self._clock = 0.0
        self._begun = False
        self._steady = False

    def place(self, screen: Rect, focus: Rect, scale: float) -> None:
        """The board fills `screen`. `focus` is the part of it that the panels leave free."""
        self.camera.place(screen, focus, scale)

    def show(self, stage: Stage, seconds: float = 0.0) -> None:
        """Pieces glide to their new squares and facings in `seconds`. The first stage appears at once."""
        self._stage, self._areas = stage, areas.merged(stage.marks)
        self._lighting.change(stage.kindled, stage.shadows)
        self._veil.show(stage.fog)
        self._atmosphere.show(alarm=stage.alarm)
        self._cast.show(stage.pieces, seconds)
        if not self._begun:
            self._begun = True
            self.skip()

    def mark(self, previews: Sequence[Mark]) -> None:
        """Replace the player's previews, which are drawn over the stage's own marks."""
        self._previews, self._preview_areas = tuple(previews), areas.merged(previews)

    def point_at(self, square: Square | None) -> None:
        self._cursor = square

    def play(self, effect: Effect) -> float:
        """Start an effect, and return the seconds to wait before going on. It may linger for longer."""
        return self._effects.play(effect)

    def skip(self) -> None:
        """End the pieces' glides, the fades and the effects. The camera goes on."""
        for part in self._animated:
            part.skip()

    def settle(self) -> None:
        """Finish the camera's move, every animation and all deferred work, as for a screenshot."""
        self.skip()
        self.camera.arrive()
        self._ground.complete(self.camera.viewport)

    def look_ahead(self) -> bool:
        """Prepare a little of what a pan would show. Returns whether there was any to do."""
        return not self.camera.zooming and self._ground.look_ahead(self.camera.viewport)

    def update(self, seconds: float, motion: Motion = LIVELY) -> None:
        self._steady = motion.reduced
        if motion.reduced:
            self.camera.arrive()
            self._atmosphere.skip()
        else:
            self._clock += seconds
            self.camera.update(seconds)
            self._atmosphere.update(seconds)
        for part in self._veil, self._cast, self._effects:
            part.update(seconds * motion.pace)

    def piece_centre(self, piece_id: str) -> Pixel | None:
        actor = self._cast.get(piece_id)
        return self.camera.viewport.pixel(actor.position) if actor else None

    def draw(self, surface: Surface) -> None:
        tremor = Vector2() if self._steady else self._effects.tremor()
        view, clip = self.camera.viewport.shifted(tremor), surface.get_clip()
        surface.set_clip(view.screen.clip(clip))
        self._draw_scenery(surface, view)
        self._draw_marks(surface, view)
        self._effects.draw_under_pieces(surface, view)
        self._draw_pieces(surface, view)
        if self._cursor is not None:
            marks.draw_cursor(surface, view, self._cursor)
        overlays.draw_above(surface, view, self._marks)
        self._draw_tags(surface, view)
        self._effects.draw_over_pieces(surface, view)
        surface.set_clip(clip)

    @property
    def _marks(self) -> tuple[Mark, ...]:
        return *self._stage.marks, *self._previews

    def _draw_scenery(self, surface: Surface, view: Viewport) -> None:
        self._ground.draw(surface, view, self._atmosphere.wash, self._clock, zooming=self.camera.zooming)
        for prop in self._stage.props:
            centre = middle(prop.square)
            if view.shows(centre, 1) and (clarity := self._veil.clarity(centre)):
                self._props.draw(surface, view, prop, clarity, self._clock)
        for light in self._lighting.burning(view.cells()):
            if view.shows(light.point, GLOW_SQUARES / 2) and (clarity := self._veil.clarity(light.point)):
                draw_light(surface, view, light, clarity, self._clock)
        self._atmosphere.draw_pulse(surface, view.screen)

    def _draw_marks(self, surface: Surface, view: Viewport) -> None:
        for area in *self._areas, *self._preview_areas:
            areas.draw_area(surface, view, area)
        overlays.draw_on_floor(surface, view, self._marks)
        for square in self._stage.fog.footsteps if self._stage.fog else ():
            marks.draw_footsteps(surface, view, square, self._clock)
        standing = {actor.piece.square: actor for actor in self._cast if not actor.piece.fallen}
        for mark in self._marks:
            match mark:
                case Route():
                    marks.draw_route(surface, view, mark, self._clock)
                case Line():
                    marks.draw_line(surface, view, mark, self._clock)
                case Ring(square=square, size=size):
                    # It travels with the piece that it circles.
                    centre = standing[square].position if square in standing else middle(square, size)
                    if view.shows(centre, 2 * size):
                        marks.draw_ring(surface, view, mark, centre, self._clock)

    def _draw_pieces(self, surface: Surface, view: Viewport) -> None:
        shown = [actor for actor in self._cast if view.shows(actor.position, actor.piece.size + 1)]
        nudged = [(actor, Vector2() if self._steady else self._effects.nudge(actor.piece.id)) for actor in shown]
        for actor, nudge in nudged:
            pieces.draw_body(surface, view, actor, nudge)
        overlays.draw_on_bases(surface, view, self._marks)
        for actor, nudge in nudged:
            pieces.draw_signs(surface, view, actor, nudge, self._clock)

    def _draw_tags(self, surface: Surface, view: Viewport) -> None:
        wanted = (mark for mark in (*self._previews, *self._stage.marks) if isinstance(mark, Tag))
        bubbles = (pieces.bubble_rect(view, actor) for actor in self._cast if actor.piece.alert)
        bases = [view.rect(piece.square, piece.size) for piece in self._stage.pieces if not piece.fallen]
        bases += (view.rect(mark.square, mark.size) for mark in self._previews if isinstance(mark, Ghost))
        # In a crowd, a tag that made way for the support on links would seem to belong to a neighbour.
        supports = overlays.labels(view, (it for it in self._marks if isinstance(it, Link)), self._translate, bases)
        others = (mark for mark in self._marks if not isinstance(mark, Link))
        labels = list(overlays.labels(view, others, self._translate, bases))
        taken = (*self.covered, *bubbles, *(place for _, place in labels))
        surface.fblits([*supports, *labels, *tags.lay_out(wanted, view, self._translate, taken, bases)])
