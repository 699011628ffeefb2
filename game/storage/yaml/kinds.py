"""What a schema's type annotations ask of a file."""

from dataclasses import MISSING, fields, is_dataclass
from enum import Enum, auto
from functools import cache
from types import UnionType
from typing import Annotated, Any, NamedTuple, NewType, TypeVar, Union, get_args, get_origin, get_type_hints

from game.core.geometry import Square
from game.core.words import Words
from game.storage.yaml.node import Node


class Form(Enum):
    """How a type is written."""

    NODE = auto()
    UNION = auto()
    SCALAR = auto()
    WORDS = auto()
    SQUARE = auto()
    LIST = auto()
    DICT = auto()
    PAIRS = auto()
    RECORD = auto()


class Kind(NamedTuple):
    """An annotation taken apart: `parts` are a union's members, a list's item, or a mapping's key and value."""

    form: Form
    bare: Any
    parts: "tuple[Kind, ...]" = ()
    marks: tuple[object, ...] = ()

    def is_written_as(self, node: Node) -> bool:
        return isinstance(node.content, _SHAPES[self.form])


class Field(NamedTuple):
    name: str
    kind: Kind
    required: bool


_SHAPES: dict[Form, tuple[type, ...]] = {
    Form.NODE: (object,),
    Form.UNION: (object,),
    Form.SCALAR: (str,),
    Form.WORDS: (str, dict),
    Form.SQUARE: (tuple,),
    Form.LIST: (tuple,),
    Form.DICT: (dict,),
    Form.PAIRS: (dict,),
    Form.RECORD: (dict,),
}
_OWN_FORMS = {Node: Form.NODE, Words: Form.WORDS, Square: Form.SQUARE}


def kind_of(annotation: Any) -> Kind:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return kind_of(arguments[0])._replace(marks=arguments[1:])
    if isinstance(annotation, NewType):
        return kind_of(annotation.__supertype__)
    if origin in (Union, UnionType):
        return Kind(Form.UNION, annotation, tuple(map(kind_of, arguments)))
    if origin is dict:
        return Kind(Form.DICT, annotation, tuple(map(kind_of, arguments)))
    if origin is tuple and arguments[-1] is ...:
        item = arguments[0]
        if get_origin(item) is tuple and get_args(item)[-1] is not ...:
            return Kind(Form.PAIRS, annotation, tuple(map(kind_of, get_args(item))))
        return Kind(Form.LIST, annotation, (kind_of(item),))
    form = Form.RECORD if is_dataclass(origin or annotation) else Form.SCALAR
    return Kind(_OWN_FORMS.get(annotation, form), annotation)


@cache
def fields_of(record: Any) -> dict[str, Field]:
    """A dataclass's fields by their key in a file, where `class_` is written `class`."""
    schema = get_origin(record) or record
    hints = get_type_hints(schema, include_extras=True)
    bindings = _bindings(record)
    return {
        field.name.removesuffix("_"): Field(
            field.name,
            kind_of(_bound(hints[field.name], bindings)),
            required=field.default is MISSING and field.default_factory is MISSING,
        )
        for field in fields(schema)
        if field.init
    }


def _bindings(record: Any) -> dict[Any, Any]:
    """What the type variables of a generic dataclass, and of its bases, stand for."""
    schema = get_origin(record) or record
    own = dict(zip(getattr(schema, "__parameters__", ()), get_args(record), strict=False))
    inherited: dict[Any, Any] = {}
    for base in getattr(schema, "__orig_bases__", ()):
        if is_dataclass(get_origin(base)):
            inherited |= _bindings(_bound(base, own))
    return inherited | own


def _bound(annotation: Any, bindings: dict[Any, Any]) -> Any:
    if isinstance(annotation, TypeVar):
        return bindings[annotation]
    variables = getattr(annotation, "__parameters__", ()) if get_origin(annotation) else ()
    return annotation[tuple(bindings[variable] for variable in variables)] if variables else annotation
