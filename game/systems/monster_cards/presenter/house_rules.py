"""The option of monster cards, in words."""

from game.view.house_rules import HouseRule
from game.view.message import msg

HOUSE_RULES = (
    HouseRule(
        "options.ranged_targeting",
        msg("A ranged monster shoots"),
        "MC-3",
        {"full": msg("As its card says"), "simple": msg("The nearest hero")},
    ),
)
