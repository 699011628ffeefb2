"""Everything that a save can hold, as lines of text: each key with its type and default, each tag, each word."""

import dataclasses
from enum import Enum
from itertools import combinations
from types import NoneType, UnionType
from typing import Union, get_args, get_origin, get_type_hints

from game.core.codec import Variant, defaults, field_types, variants
from game.match.match import Snapshot
from game.storage.saves.records import Contents
from game.storage.scenario.artwork import bundled_icons
from game.systems.registry import import_every_system

REQUIRED = "is required"


def present_shape():
    """No line names a Python class, except in a tag."""
    import_every_system()
    icons = (f"icon {name}" for name in bundled_icons())
    return sorted({*_lines(Snapshot, "snapshot", set()), *_lines(Contents, "save", set()), *icons})


def breaks(old, new):
    """Why a save of the old shape might not be read, or might be misread, under the new."""
    old, new = set(old), set(new)
    records = {line.removesuffix(" is a record") for line in old if line.endswith(" is a record")}
    added = {line for line in new - old if line.endswith(REQUIRED) and line.rpartition(".")[0] in records}
    return [*(f"gone: {line}" for line in sorted(old - new)), *(f"new: {line}" for line in sorted(added))]


def _lines(kind, place, within):
    origin, arguments = get_origin(kind), [it for it in get_args(kind) if it is not Ellipsis]
    if origin in (Union, UnionType):
        records = (it for it in arguments if dataclasses.is_dataclass(it) and not issubclass(it, Variant))
        for first, later in combinations(records, 2):
            assert not _passes_for(later, first), f"{place}: a {later.__name__} may be read as a {first.__name__}"
        for member in arguments:
            yield from _lines(member, place, within)
    elif origin or issubclass(kind, tuple):
        members = arguments or get_type_hints(kind).values()
        for index, member in enumerate(members):
            yield from _lines(member, f"{place}[{index if len(members) > 1 else ''}]", within)
    elif issubclass(kind, Enum):
        yield from (
            f"{place} may be {member.value!r}" + f" ({member.name})" * (type(member.value) is int) for member in kind
        )
    elif issubclass(kind, Variant):
        for variant in variants(kind):
            yield f"{place} may be <{variant.tag()}>"
            yield from _record(variant, f"<{variant.tag()}>", within)
    elif dataclasses.is_dataclass(kind):
        yield from _record(kind, "state" if kind.__name__ == "State" else place, within)
    else:
        yield f"{place} may be {'null' if kind is NoneType else kind.__name__}"


def _record(kind, place, within):
    if kind not in within:
        yield f"{place} is a record"
        for name, field in field_types(kind).items():
            default = defaults(kind)[name]
            yield f"{place}.{name} {REQUIRED if default is None else f'defaults to {default}'}"
            yield from _lines(field, f"{place}.{name}", within | {kind})


def _passes_for(record, other):
    """With its defaults left out, whether it may have just the keys that the other takes."""
    own, theirs = ({name for name, default in defaults(it).items() if default is None} for it in (record, other))
    return own <= defaults(other).keys() and theirs <= defaults(record).keys()
