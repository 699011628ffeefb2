"""Malhya's state, changed by hand."""

from dataclasses import replace

from game.core.figures import Figure
from game.core.state import State
from game.systems.by_hand import Counter, Refereed, as_spent, copy_fields, life_counter, put_back, take_in_hand
from game.systems.malhya.battle import Battle, Fighter, dice_of
from game.systems.malhya.dice import DAMAGE, DODGE, HIT, SHIELD, SPECIAL, STANDARD_DICE, spelt
from game.systems.malhya.presenter.wording import dice_looks, die_name
from game.systems.malhya.sheet import AttackRow, Rules, Sheet
from game.view.kit import Kit, LooseDie, Meaning
from game.view.message import msg, pmsg

_SYMBOLS = {
    HIT: pmsg("sheet", "Hit"),
    DAMAGE: pmsg("sheet", "Damage"),
    SHIELD: pmsg("sheet", "Shield"),
    SPECIAL: pmsg("sheet", "Special"),
    DODGE: pmsg("symbol", "Dodge"),
}


class MalhyaByHand(Refereed[Fighter, Rules]):
    def refitted(self, fighter: Fighter, fresh: Fighter) -> Fighter:
        points = as_spent(fighter.points, fighter.sheet.action_points, fresh.points)
        return replace(super().refitted(fighter, fresh), points=points)

    def rules(self, state: State) -> Rules:
        dice = state.part(Battle).dice
        return Rules(tuple((name, die) for name, die in dice.items() if STANDARD_DICE.get(name) != die))

    def set_rules(self, state: State, rules: Rules) -> None:
        state.part(Battle).dice = dice_of(rules)

    def tidy(self, state: State) -> None:
        battle = state.part(Battle)
        if battle.active and not state.figures[battle.active].standing:
            battle.active = None

    def counters(self, state: State, figure: Figure) -> tuple[Counter, ...]:
        fighter = self.fighters(state)[figure.id]
        points = Counter("points", "star-formation", msg("Action points"), fighter.points, fighter.sheet.action_points)
        return life_counter(fighter.life, fighter.sheet.life), *(() if state.is_scripted(figure) else (points,))

    def kit(self, state: State) -> Kit:
        dice = {}
        for name, die in state.part(Battle).dice.items():
            meanings = tuple(Meaning(symbols=tuple(map(_SYMBOLS.__getitem__, spelt(face)))) for face in die.faces)
            dice[name] = LooseDie(die_name(name), dice_looks(state, (name,))[0], meanings)
        return Kit(dice)

    def activate(self, state: State, attacker: Figure, defender: Figure) -> None:
        battle = state.part(Battle)
        fighter = battle.fighters[attacker.id]
        sheet = _as_a_hero(fighter.sheet) if state.is_scripted(attacker) else fighter.sheet
        battle.fighters[attacker.id] = replace(fighter, sheet=sheet, points=sheet.action_points, acted=False)
        battle.active = attacker.id
        take_in_hand(state, attacker.side)

    def stand_down(self, state: State, before: State, attacker: Figure) -> None:
        copy_fields(state.part(Battle), before.part(Battle), "active")
        put_back(self.fighters(state), self.fighters(before), attacker.id, "sheet", "points", "acted")


def _as_a_hero(sheet: Sheet) -> Sheet:
    """An enemy has no points to pay with, and only ever uses its first row, if it has any."""
    weapon = sheet.weapon
    row = replace(weapon.rows[0] if weapon.rows else AttackRow(weapon.name), cost=1, needs=())
    return replace(sheet, action_points=1, weapon=replace(weapon, rows=(row,)))
