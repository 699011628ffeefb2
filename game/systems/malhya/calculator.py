"""Malhya in the calculator: the weapon's rows against the armour's."""

from collections.abc import Sequence

from game.core.events import Rolled
from game.core.table import Event
from game.systems.calculating import Calculating, Referee, Way, situated
from game.systems.malhya.battle import Topic, dice_of
from game.systems.malhya.duel import MalhyaDuel, Terms, fight
from game.systems.malhya.presenter import tray
from game.systems.malhya.presenter.wording import die_look, row_name
from game.systems.malhya.sheet import AttackRow, DefenceRow, Reach
from game.systems.rounds import blow_for_blow, turned_round
from game.view.dice import Handful, Throw, ThrowBeside, TrayStep
from game.view.message import msg


def attacks(duel: MalhyaDuel) -> list[Way]:
    rows = duel.attacker.weapon.rows or (AttackRow(),)
    return [situated(row_name(row, index), attack_row=index + 1) for index, row in enumerate(rows)]


def defences(duel: MalhyaDuel) -> list[Way]:
    rows = duel.defender.armour.rows or (DefenceRow(),)
    return [situated(row_name(row, index), defence_row=index + 1) for index, row in enumerate(rows)]


def play_round(referee: Referee, duel: MalhyaDuel) -> None:
    """The answer is made, and met, with the first rows."""
    blow_for_blow(referee, duel, fight, _answer)


def _answer(duel: MalhyaDuel) -> MalhyaDuel | None:
    out_of_reach = duel.attacker.weapon.kind is Reach.RANGED and duel.defender.weapon.kind is Reach.MELEE
    return None if out_of_reach else turned_round(duel, Terms())


def handful(roll: Rolled, duel: MalhyaDuel) -> Handful:
    looks = tuple(die_look(dice_of(duel.rules)[name.casefold()]) for name in roll.dice)
    return Handful(msg("Defence") if roll.why.topic is Topic.DEFENCE_ROLL else msg("Attack"), looks, roll.faces)


def stage(event: Event, earlier: Sequence[Event], duel: MalhyaDuel) -> list[TrayStep]:
    if not isinstance(event, Rolled):
        return tray.steps(event)
    dice = handful(event, duel)
    return [ThrowBeside(dice) if event.why.topic is Topic.DEFENCE_ROLL else Throw((dice,))]


CALCULATING = Calculating("two-heroes", attacks, defences, play_round, handful, stage, has_house_rules=True)
