"""The options of Muthos, in words."""

from game.view.house_rules import HouseRule
from game.view.message import msg

HOUSE_RULES = (
    HouseRule(
        "options.contact",
        msg("Room in contact is counted"),
        "MU-2",
        {"resistance": msg("By Resistance"), "headcount": msg("By heads")},
    ),
    HouseRule(
        "options.support",
        msg("Supporters give"),
        "MU-3",
        {"one_die": msg("One die in all"), "per_pair": msg("One die a pair")},
    ),
    HouseRule(
        "options.push_back",
        msg("The loser is pushed back"),
        "MU-7",
        {"on_failure": msg("On a failed test"), "always": msg("Every time")},
    ),
)
