"""What the actions are worth that need no enemy in sight: weapon drill, first aid, remedies."""

from collections.abc import Iterator, Sequence

from game.core.figures import Figure
from game.core.handling import Drink, EndTurn
from game.core.table import Option, sift
from game.systems.nephilim.battle import captive_of
from game.systems.nephilim.chances import chance_of_success
from game.systems.nephilim.fighter import Arm
from game.systems.nephilim.options import Draw, Execute, Reload, Tend
from game.systems.nephilim.scores import first_aid_score
from game.systems.nephilim.tactics.arsenal import Deed
from game.systems.nephilim.tactics.scales import A_TURN, Scales, punch
from game.systems.nephilim.targeting import targets
from game.systems.nephilim.terms import total

_A_DEGREE_OF_PUNCH = 0.6
_A_DEGREE_TENDED = 0.4
_A_REMEDY = 0.8
_WHEN_IDLE = 0.05


def chores(scales: Scales, figure: Figure, legal: Sequence[Option]) -> Iterator[Deed]:
    """Those that it could do after a walk as well."""
    held = scales.fighters[figure.id].arm
    for option in legal:
        match option:
            case Reload() if held:
                yield Deed(_WHEN_IDLE + _A_DEGREE_OF_PUNCH * (punch(held.weapon) - _readiness(held)), (option,))
            case Draw(int(place)) if not _readiness(held):
                yield Deed(_A_DEGREE_OF_PUNCH * _readiness(scales.fighters[figure.id].arms[place]), (option,))
            case Drink():
                yield Deed(_A_REMEDY, (option,))


def chores_here(scales: Scales, figure: Figure, legal: Sequence[Option]) -> Iterator[Deed]:
    """Those for which it must stay where it is."""
    state = scales.state
    captive = captive_of(state, figure)
    yield Deed(A_TURN * scales.value(captive.id) if captive else 0, (EndTurn(),))
    for option in legal:
        if isinstance(option, Tend | Execute):
            worth = _WHEN_IDLE
            if isinstance(option, Tend):
                chance = chance_of_success(total(first_aid_score(scales.fighters[figure.id])))
                worth = _A_DEGREE_TENDED * option.consequence.degrees * chance
            yield Deed(worth, (option, sift(targets(state, figure, option))[0][0]))


def _readiness(arm: Arm | None) -> float:
    return punch(arm.weapon) if arm and not arm.jammed and arm.left != 0 else 0
