"""The options of the infiltration, in words."""

from game.view.house_rules import HouseRule
from game.view.message import msg

HOUSE_RULES = (
    HouseRule(
        "infiltration.fog", msg("Rooms never seen"), "I-13", {"true": msg("Stay dark"), "false": msg("Are shown")}
    ),
    HouseRule(
        "infiltration.random_starts",
        msg("Patrols start"),
        "I-27",
        {"true": msg("Anywhere on their way"), "false": msg("At their first point")},
    ),
)
