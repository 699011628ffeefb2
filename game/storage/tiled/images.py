"""The true size of an image, from its header. The size that a Tiled file states may be absent or stale."""

import base64
import struct
from contextlib import suppress
from pathlib import Path

from game.storage.files import read_bytes
from game.storage.problems import FileError, Problem
from game.storage.tiled import limits
from game.storage.tiled.model import Picture
from game.storage.tiled.node import Node
from game.view.message import msg

_JPEG_FRAMES = frozenset(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_MOST_JPEG_SEGMENTS = 10_000


class Images:
    """Opens each file once, however many tiles are cut from it."""

    def __init__(self) -> None:
        self._sizes: dict[Path | bytes, tuple[int, int]] = {}
        self._pixels = 0

    def picture(self, image: Node) -> Picture:
        """The whole of the image that an `image` element names or holds."""
        embedded = _embedded(image)
        path = image.path if embedded else image.file("source")
        key = embedded or path
        if key not in self._sizes:
            width, height = image_size(path, embedded or read_bytes(path, most_megabytes=limits.MOST_MEGABYTES))
            self._pixels += width * height
            limits.check_all_pictures(image.path, self._pixels)
            self._sizes[key] = width, height
        clear_colour = image.colour("trans")
        return Picture(path, (0, 0, *self._sizes[key]), clear_colour[:3] if clear_colour else None, embedded)


def _embedded(image: Node) -> bytes:
    """Nothing, for an image in a file of its own."""
    source, data = image.get("source"), image.first("data")
    if source and not source.startswith("data:"):
        return b""
    with suppress(ValueError):
        if content := base64.b64decode(data.text if data else source.partition(",")[2]):
            return content
    raise image.damaged(msg("An image embedded in this file is damaged."))


def image_size(path: Path, content: bytes) -> tuple[int, int]:
    """Raises `FileError` for an image that is not safe to decode."""
    try:
        width, height = _size_in_header(content)
    except struct.error:
        width = height = 0
    if min(width, height) <= 0:
        raise unreadable_image(path)
    limits.check_picture(path, width, height)
    return width, height


def unreadable_image(path: Path) -> FileError:
    cause = msg("The image is damaged, or is not a PNG, JPEG, GIF, BMP or WebP file.")
    return FileError(Problem(path, None, cause, msg("Save it again as a PNG file.")))


def _size_in_header(content: bytes) -> tuple[int, ...]:
    if content.startswith(b"\x89PNG"):
        return struct.unpack_from(">II", content, 16)
    if content.startswith(b"GIF8"):
        return struct.unpack_from("<HH", content, 6)
    if content.startswith(b"BM"):
        width, height = struct.unpack_from("<HH" if content[14:15] == b"\x0c" else "<ii", content, 18)
        return width, abs(height)
    if content.startswith(b"\xff\xd8"):
        return _jpeg_size(content)
    if content.startswith(b"RIFF") and content[8:12] == b"WEBP":
        return _webp_size(content)
    return 0, 0


def _jpeg_size(content: bytes) -> tuple[int, int]:
    position = 2
    for _ in range(_MOST_JPEG_SEGMENTS):
        marker, length, height, width = struct.unpack_from(">xBHxHH", content, position)
        if marker in _JPEG_FRAMES:
            return width, height
        position += 1 if marker == 0xFF else 2 + length
    return 0, 0


def _webp_size(content: bytes) -> tuple[int, int]:
    fourteen_bits = 0x3FFF
    if content[12:16] == b"VP8X":
        width, height = (int.from_bytes(side, "little") + 1 for side in struct.unpack_from("3s3s", content, 24))
        return width, height
    if content[12:16] == b"VP8L":
        (bits,) = struct.unpack_from("<I", content, 21)
        return (bits & fourteen_bits) + 1, (bits >> 14 & fourteen_bits) + 1
    width, height = struct.unpack_from("<HH", content, 26)
    return width & fourteen_bits, height & fourteen_bits
