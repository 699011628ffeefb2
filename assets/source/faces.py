"""Bakes the die faces of The Last Lantern into `assets/art/faces/`: `python -m assets.source.faces`."""

import math
from io import BytesIO

import pygame

from game.paths import ASSETS

_SIZE = 192
_INK = "#2a1206"
_FLAME = (
    "M52 10C56 28 78 38 77 62C76 80 63 89 50 89C35 89 23 79 23 63C23 52 29 45 34 38"
    "C35 46 38 49 41 50C39 36 42 22 52 10Z"
)
_CORE = "M51 46C55 56 65 61 64 72C63 80 57 84 50 84C42 84 36 79 36 71C36 61 47 57 51 46Z"
_TALON = "M0 -40C12 -22 12 12 -6 40C0 12 -6 -16 0 -40Z"


def _gradient(name: str, *colours: str) -> str:
    stops = "".join(f'<stop offset="{n / (len(colours) - 1)}" stop-color="{it}"/>' for n, it in enumerate(colours))
    line = 'gradientUnits="userSpaceOnUse" x1="50" y1="10" x2="50" y2="90"'
    return f'<linearGradient id="{name}" {line}>{stops}</linearGradient>'


def _shape(path: str, fill: str, line: float = 4, ink: str = _INK) -> str:
    return f'<path d="{path}" fill="{fill}" stroke="{ink}" stroke-width="{line}" stroke-linejoin="round"/>'


def _placed(drawing: str, x: float, y: float, scale: float, turn: float = 0) -> str:
    return f'<g transform="translate({x} {y}) rotate({turn}) scale({scale}) translate(-50 -50)">{drawing}</g>'


def _star(points: int, outer: float, inner: float) -> str:
    radii = ((outer, inner)[n % 2] for n in range(2 * points))
    angles = (math.pi * n / points for n in range(2 * points))
    return (
        "M"
        + "L".join(f"{50 + r * math.sin(a):.1f} {50 - r * math.cos(a):.1f}" for r, a in zip(radii, angles, strict=True))
        + "Z"
    )


def _faces() -> dict[str, str]:
    flame = _shape(_FLAME, "url(#fire)") + _shape(_CORE, "#fff6c8", 0)
    spark = _shape(_star(8, 32, 13), "#f08a24", 3) + _shape(_star(4, 41, 10), "url(#gold)", 3)
    oil = _shape("M50 12C58 32 75 46 75 63A25 25 0 0 1 25 63C25 46 42 32 50 12Z", "url(#oil)")
    shine = '<path d="M35 61C34 70 39 76 46 78" fill="none" stroke="#e9fff4" stroke-width="5" stroke-linecap="round"/>'
    talons = "".join(
        f'<g transform="translate({x} {y}) rotate(22) scale({size})">{_shape(_TALON, "#ff5a4a", 3, "#ffe2d6")}</g>'
        for x, y, size in ((30, 45, 0.74), (48, 50, 0.92), (66, 56, 0.74))
    )
    eye = (
        _shape("M10 50C28 22 72 22 90 50C72 78 28 78 10 50Z", "#f4ecff", 4, "#120a24")
        + '<circle cx="50" cy="50" r="18" fill="#2fd6a6" stroke="#120a24" stroke-width="3"/>'
        + _shape("M50 33C57 44 57 56 50 67C43 56 43 44 50 33Z", "#120a24", 0)
    )
    moon = _shape("M58 14A37 37 0 1 0 85 62A29 29 0 0 1 58 14Z", "url(#silver)", 3, "#120a24")
    return {
        "flame": _placed(flame, 50, 50, 0.92),
        "two-flames": _placed(flame, 33, 41, 0.62, -8) + _placed(flame, 66, 59, 0.62, 8),
        "spark": spark,
        "oil": _placed(oil + shine, 50, 50, 0.9),
        "claw": talons,
        "eye": _placed(eye, 50, 50, 0.95),
        "moon": _placed(moon + _placed(_shape(_star(4, 40, 12), "#fff3b0", 0), 70, 34, 0.28), 50, 50, 0.9),
    }


def main() -> None:
    paints = (
        _gradient("fire", "#e0301e", "#f5741c", "#ffc93a")
        + _gradient("gold", "#fffbe0", "#ffd84a", "#f5a623")
        + _gradient("oil", "#63d6a8", "#13795b")
        + _gradient("silver", "#ffffff", "#9fb4ff")
    )
    for name, drawing in _faces().items():
        svg = f'<svg width="{_SIZE}" height="{_SIZE}" viewBox="0 0 100 100"><defs>{paints}</defs>{drawing}</svg>'
        picture = pygame.image.load(BytesIO(svg.encode()), "face.svg")
        pygame.image.save(picture, ASSETS / "art" / "faces" / f"{name}.png")


if __name__ == "__main__":
    main()
