"""A quick look at the start of a file, which needs no parser and so works on a damaged one."""

import re
from pathlib import Path

from game.storage.yaml.source import decoded
from game.storage.yaml.spelling import folded

_BYTES_SEEN = 256 * 1024
_KEY_IN_BRACES = re.compile(r"""[{,]\s{0,200}["']?(\w{1,40})["']?\s?:""")
_KEY_ON_A_LINE = re.compile(r"""^([^\S\n]{0,40})["']?(\w[\w -]{0,40})["']?\s?:""", re.MULTILINE)
_PREAMBLE = re.compile(r"(?:\s|#[^\n]*|---)*+")


def leading_keys(path: Path) -> set[str]:
    """The outermost keys of YAML, any keys of JSON, or `<xml>`. None for what cannot be read."""
    try:
        with path.open("rb") as file:
            text = decoded(file.read(_BYTES_SEEN)).replace("\r", "\n")
    except (OSError, ValueError):
        return set()
    body = _PREAMBLE.sub("", text, count=1)
    if body.startswith("<"):
        return {"<xml>"}
    if body.startswith("{"):
        return set(map(folded, _KEY_IN_BRACES.findall(body)))
    found = _KEY_ON_A_LINE.findall(text)
    margin = min((len(indent) for indent, _ in found), default=0)
    return {folded(key) for indent, key in found if len(indent) == margin}
