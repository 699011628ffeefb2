"""Muthos's state, changed by hand."""

from dataclasses import replace

from game.core.figures import Figure
from game.core.state import State
from game.systems.by_hand import Counter, Refereed, as_spent, copy_fields, life_counter, take_in_hand
from game.systems.muthos.battle import Activation, Battle, Fighter, group_of, members
from game.systems.muthos.combat import waiting
from game.systems.muthos.sheet import Rules


class MuthosByHand(Refereed[Fighter, Rules]):
    def refitted(self, fighter: Fighter, fresh: Fighter) -> Fighter:
        return replace(fresh, life=as_spent(fighter.life, fighter.sheet.resistance, fresh.life))

    def rules(self, state: State) -> Rules:
        return Rules(state.part(Battle).options)

    def set_rules(self, state: State, rules: Rules) -> None:
        state.part(Battle).options = rules.options

    def tidy(self, state: State) -> None:
        battle = state.part(Battle)
        if battle.activation and members(state, battle.activation.group):
            battle.activation = replace(battle.activation, last_move=None)
        elif battle.activation or not waiting(state, battle.token):
            battle.activation = battle.token = None

    def counters(self, state: State, figure: Figure) -> tuple[Counter, ...]:
        fighter = self.fighters(state)[figure.id]
        return (life_counter(fighter.life, fighter.sheet.resistance),)

    def activate(self, state: State, attacker: Figure, defender: Figure) -> None:
        battle, group = state.part(Battle), group_of(attacker)
        battle.token, battle.activation, battle.acted = attacker.side, Activation(group), battle.acted - {group}
        take_in_hand(state, attacker.side)

    def stand_down(self, state: State, before: State, attacker: Figure) -> None:
        copy_fields(state.part(Battle), before.part(Battle), "token", "activation", "acted")
