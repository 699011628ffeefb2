"""The layers of a map in the order that they are drawn, each with the effects of the groups around it."""

from collections.abc import Iterator

from game.storage.tiled.model import Blend, Layer
from game.storage.tiled.node import Node
from game.storage.tiled.properties import kind_of, properties_of

_BLENDS = {blend.value: blend for blend in Blend}


def flatten(parent: Node, group: Layer | None = None) -> Iterator[tuple[Node, Layer]]:
    for node in parent.children:
        if node.tag == "group":
            yield from flatten(node, _layer(node, group))
        elif node.tag in ("layer", "imagelayer", "objectgroup"):
            yield node, _layer(node, group)


def _layer(node: Node, group: Layer | None) -> Layer:
    around = group or Layer()
    # Tiled ignores a tint written without its "#".
    own_tint = (node.get("tintcolor").startswith("#") and node.colour("tintcolor")) or (255, 255, 255, 255)
    red, green, blue, alpha = (outer * own / 255 for outer, own in zip(around.tint, own_tint, strict=True))
    return Layer(
        name=node.get("name"),
        kind=kind_of(node),
        properties=properties_of(node),
        group=group,
        visible=around.visible and node.flag("visible", default=True),
        offset=(around.offset[0] + node.number("offsetx", 0), around.offset[1] + node.number("offsety", 0)),
        tint=(red, green, blue, alpha),
        opacity=around.opacity * node.opacity,
        blend=_BLENDS.get(node.get("mode"), Blend.NORMAL),
    )
