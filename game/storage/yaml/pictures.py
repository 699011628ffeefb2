"""The two marks that name something to draw: `Annotated[str, "icon"]` and `Annotated[str, "picture"]`."""

from functools import cache

from game.paths import ASSETS


@cache
def bundled_icons() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in (ASSETS / "icons").glob("*.svg")))
