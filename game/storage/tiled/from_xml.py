"""Tiled's XML files as nodes, with their line numbers."""

from io import StringIO
from pathlib import Path
from xml.parsers import expat

from game.storage.tiled import limits
from game.storage.tiled.node import Node, damaged
from game.view.message import msg


def parse_xml(path: Path, content: bytes) -> Node:
    # Counting cells as Tiled spells them is a hundred times quicker than parsing them.
    limits.check_cells(path, content.count(b"<tile gid=") + content.count(b"<tile/>"))
    return _Builder(path).parse(content)


class _Builder:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._document = Node(path, None, "", {})
        self._open = [(self._document, StringIO())]
        self._elements = 0
        self._cells = 0
        self._in_cell = False
        self._parser = expat.ParserCreate()
        self._parser.buffer_text = True
        self._parser.StartElementHandler = self._start
        self._parser.EndElementHandler = self._end
        self._parser.CharacterDataHandler = self._text
        self._parser.EntityDeclHandler = self._refuse_entity

    def parse(self, content: bytes) -> Node:
        try:
            self._parser.Parse(content, True)
        except (expat.ExpatError, LookupError, ValueError) as error:  # The last two are for an unknown encoding.
            reason = expat.ErrorString(error.code) if isinstance(error, expat.ExpatError) else str(error)
            cause = msg("The XML is broken ({reason}).", reason=reason)
            raise damaged(self._path, self._parser.CurrentLineNumber, cause) from error
        return self._document.children[0]

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        parent, text = self._open[-1]
        if tag == "tile" and parent.tag in ("data", "chunk") and not self._in_cell:
            # The oldest encoding has an element for each cell. As nodes they would take gigabytes, so they become CSV.
            self._in_cell = True
            self._cells += 1
            limits.check_cells(self._path, self._cells)
            text.write(attributes.get("gid", "0") + ",")
            return
        line = self._parser.CurrentLineNumber
        self._elements += 1
        limits.check_elements(self._path, line, self._elements)
        limits.check_levels(self._path, line, len(self._open))
        node = Node(self._path, line, tag, attributes)
        if self._in_cell:
            raise node.wrong_value("tile", tag)
        parent.children.append(node)
        self._open.append((node, StringIO()))

    def _end(self, _tag: str) -> None:
        if self._in_cell:
            self._in_cell = False
        else:
            node, text = self._open.pop()
            node.text = text.getvalue()

    def _text(self, text: str) -> None:
        self._open[-1][1].write(text)

    def _refuse_entity(self, *_declaration: object) -> None:
        raise damaged(self._path, self._parser.CurrentLineNumber, msg("XML entities are not allowed."))
