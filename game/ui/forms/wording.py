"""A schema's values in a few words."""

from enum import Enum

from game.core.words import Words
from game.storage.yaml.kinds import Form
from game.storage.yaml.scalars import spelt
from game.storage.yaml.values import Held, Step
from game.view.message import Joined, Text, msg, pmsg
from game.view.vocabulary import worded

NOTHING = "—"


def label_of(owner: Held, step: Step) -> Text:
    """What a part is called. The keys of a mapping are the designer's own words, and show as typed."""
    if isinstance(step, int):
        return msg("No. {number}", number=step + 1)
    return worded(step) if owner.kind.form is Form.RECORD else step


def summary(held: Held) -> Text:
    value, parts = held.value, held.parts
    match value:
        case None | "" | () | Words(()):
            return NOTHING
        case bool():
            return pmsg("sheet", "Yes") if value else pmsg("sheet", "No")
        case Enum():
            return worded(spelt(value))
        case int() | float():
            return msg("{number}", number=value)
        case str() | Words():
            return value
    if held.kind.form is Form.LIST:
        return Joined(tuple(map(summary, parts.values())))
    if "name" in parts and parts["name"].value:
        return summary(parts["name"])
    told = tuple(_entry(label_of(held, step), part) for step, part in parts.items() if part.value)
    return Joined(told) if told else NOTHING


def _entry(label: Text, part: Held) -> Text:
    if isinstance(part.value, Enum):
        return summary(part)
    return label if part.value is True or part.parts else Joined((label, summary(part)), "\u00a0")
