"""Its state, changed by hand, which is how the whole game is played."""

from game.core.figures import Figure
from game.core.state import State, amend
from game.systems.by_hand import ByHand, Counter, as_spent
from game.systems.none.battle import Battle, Fighter
from game.systems.none.kit import kit_of
from game.systems.none.sheet import Rules
from game.view.kit import Kit
from game.view.vocabulary import spaced


class NoneByHand(ByHand[Fighter, Rules]):
    def refitted(self, fighter: Fighter, fresh: Fighter) -> Fighter:
        held, old_most, new_most = dict(fighter.counters), dict(fighter.sheet.counters), dict(fresh.sheet.counters)

        def kept(key: str, start: int) -> int:
            if key not in held:
                return start
            return as_spent(held[key], old_most[key], start) if start else min(held[key], new_most[key])

        return Fighter(fresh.sheet, tuple((key, kept(key, start)) for key, start in fresh.counters))

    def rules(self, state: State) -> Rules:
        return state.part(Battle).rules

    def set_rules(self, state: State, rules: Rules) -> None:
        state.part(Battle).rules = rules

    def tidy(self, state: State) -> None:
        battle = state.part(Battle)
        battle.acting = tuple(name for name in battle.acting if state.figures[name].standing)

    def counters(self, state: State, figure: Figure) -> tuple[Counter, ...]:
        rules, fighter = state.part(Battle).rules, self.fighters(state)[figure.id]
        labelled = ((key, value, rules.counter(key)) for key, value in fighter.counters)
        most = dict(fighter.sheet.counters)
        return tuple(
            Counter(key, label.icon, label.name or spaced(key), value, most[key], label.vital)
            for key, value, label in labelled
        )

    def set_counter(self, state: State, figure: Figure, key: str, value: int) -> None:
        fighters = self.fighters(state)
        amend(fighters, figure.id, counters=tuple({**dict(fighters[figure.id].counters), key: value}.items()))

    def kit(self, state: State) -> Kit:
        return kit_of(state.part(Battle).rules)


BY_HAND = NoneByHand()
