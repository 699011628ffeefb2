"""The options of the rule pages, as the set-up screen offers them."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.view.message import Text


@dataclass(frozen=True, slots=True)
class HouseRule:
    key: str
    """Its dotted path in a scenario."""
    name: Text
    rule: str
    """Its place in the rulebook."""
    choices: Mapping[str, Text]
    """By the word that a scenario would hold."""
