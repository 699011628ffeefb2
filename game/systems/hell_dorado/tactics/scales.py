"""What wounds, deaths, states and command are worth to one side. An ordinary fighter is worth about ten."""

from collections.abc import Mapping

from game.core.errands import is_key
from game.core.state import State
from game.systems.hell_dorado.attacks import Attack
from game.systems.hell_dorado.battle import Battle
from game.systems.hell_dorado.chances import Fate
from game.systems.hell_dorado.sheet import Condition
from game.systems.hell_dorado.tactics.prospects import prospects, punch

_ANY_FIGHTER = 4.0
_A_POINT_OF_PUNCH = 1.5
_A_POINT_OF_COMMAND = 1.0
_KEY_FIGURE = 2.0
_SHARE_FOR_THE_LAST_BLOW = 0.35
_SHARE_FOR = {Condition.PAIN: 0.06, Condition.STUNNED: 0.1, Condition.KNOCKED_DOWN: 0.06}
_CAUTION = 0.9
_COMMAND_PRICE = 0.6


class Scales:
    """It serves for one decision."""

    def __init__(self, state: State, side: str) -> None:
        self.state = state
        self.side = side
        self.fighters = state.part(Battle).fighters
        self.caution = _CAUTION * (1 - (state.round / state.setup.round_limit) ** 2)
        """How much its own wounds weigh. It wears off as time runs out, so that no stand-off lasts."""
        self._values: dict[str, float] = {}

    def worth(self, attack: Attack) -> float:
        """Whoever makes the attack."""
        return sum(self.sign(name) * self.harm(name, fate) for name, fate in prospects(attack))

    def sign(self, name: str) -> float:
        """What harm to the figure counts for."""
        return -self.caution if self.state.figures[name].side == self.side else 1

    def harm(self, name: str, fate: Fate) -> float:
        return self.toll(name, fate.damage, fate.conditions)

    def toll(self, name: str, damage: Mapping[int, float], conditions: Mapping[Condition, float]) -> float:
        """The part of the fighter's value that it stands to lose, from the chance of each damage and each state."""
        fighter = self.fighters[name]
        life, wounds, dies = fighter.life, 0.0, 0.0
        for amount, chance in damage.items():
            wounds += chance * min(amount, life)
            dies += chance * (amount >= life)
        hampered = sum(chance * _SHARE_FOR[it] for it, chance in conditions.items() if it not in fighter.conditions)
        lost = (1 - _SHARE_FOR_THE_LAST_BLOW) * wounds / fighter.sheet.life + _SHARE_FOR_THE_LAST_BLOW * dies
        return self.value(name) * (lost + hampered * (1 - dies))

    def relief(self, name: str, life: int, *, rallied: bool = False) -> float:
        """What it is worth to give a friend back that much life, and perhaps to end its states."""
        fighter = self.fighters[name]
        freed = sum(_SHARE_FOR[condition] for condition in fighter.conditions) if rallied else 0
        return self.value(name) * (life / fighter.sheet.life + freed) * (1 - _SHARE_FOR_THE_LAST_BLOW)

    def value(self, name: str) -> float:
        if name not in self._values:
            sheet = self.fighters[name].sheet
            value = _ANY_FIGHTER + _A_POINT_OF_PUNCH * punch(sheet) + _A_POINT_OF_COMMAND * sheet.command
            self._values[name] = value * (_KEY_FIGURE if is_key(self.state, self.state.figures[name]) else 1)
        return self._values[name]

    def price(self, points: int) -> float:
        """Command that is left at the end of the turn is lost, so it gets cheaper as the fighters act."""
        if not points:
            return 0
        to_come = sum(not self.fighters[figure.id].acted for figure in self.state.standing()) - 1
        return points * _COMMAND_PRICE * min(1, to_come / (self.state.part(Battle).command[self.side] + 1))
