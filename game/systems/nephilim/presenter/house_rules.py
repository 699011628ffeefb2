"""The options of Nephilim, in words."""

from game.view.house_rules import HouseRule
from game.view.message import Text, msg, pmsg


def _penalties(most: int) -> dict[str, Text]:
    return {str(penalty): f"−{penalty}" if penalty else "0" for penalty in range(most + 1)}


HOUSE_RULES = (
    HouseRule(
        "options.mode",
        msg("Combat rules"),
        "nephilim#simplified",
        {"full": pmsg("rules", "Complete"), "simplified": pmsg("rules", "Simplified")},
    ),
    HouseRule(
        "options.initiative",
        msg("Order of play"),
        "NE-13",
        {"fixed": msg("The same each round"), "variable": msg("Rolled each round")},
    ),
    HouseRule(
        "options.absorb",
        msg("A blow is absorbed by"),
        "NE-5",
        {"separate": msg("A box or consequences"), "combined": msg("Both together")},
    ),
    HouseRule(
        "options.defenceless",
        msg("A sure critical in melee"),
        "NE-12",
        {"helpless": msg("On the helpless"), "any_without_defence": msg("On any undefended")},
    ),
    HouseRule(
        "options.approach",
        msg("The approach of a test"),
        "NE-1",
        {"highest": msg("The highest allowed"), "chosen": msg("Chosen each time")},
    ),
    HouseRule("options.wind", msg("Penalty for wind"), "nephilim#shooting", _penalties(4)),
    HouseRule("options.poor_visibility", msg("Penalty for poor visibility"), "nephilim#shooting", _penalties(5)),
)
