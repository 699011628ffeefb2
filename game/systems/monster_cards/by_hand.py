"""The state of a game of monster cards, changed by hand."""

from dataclasses import replace

from game.core.figures import Figure
from game.core.state import State, amend
from game.systems.by_hand import Refereed, copy_fields, put_back
from game.systems.monster_cards.battle import PLAYS, Battle, Fighter, every_copy
from game.systems.monster_cards.sheet import Rules

_CARDS = ("pile", "hand", "played", "discards")


class MonsterCardsByHand(Refereed[Fighter, Rules]):
    def refitted(self, fighter: Fighter, fresh: Fighter) -> Fighter:
        """The hand and the discards last as long as the deck has the same number of each card."""
        old, new = ([card.copies for card in it.sheet.deck] for it in (fighter, fresh))
        cards = {pile: getattr(fighter if old == new else fresh, pile) for pile in _CARDS}
        return replace(super().refitted(fighter, fresh), **cards)

    def rules(self, state: State) -> Rules:
        return state.part(Battle).rules

    def set_rules(self, state: State, rules: Rules) -> None:
        battle = state.part(Battle)
        if battle.rules.monster_deck != rules.monster_deck:
            battle.pile = every_copy(rules.monster_deck)
        battle.rules = rules

    def tidy(self, state: State) -> None:
        fighters = self.fighters(state)
        for name, fighter in fighters.items():
            if fighter.taunted_by and not state.figures[fighter.taunted_by].standing:
                amend(fighters, name, taunted_by=None)

    def activate(self, state: State, attacker: Figure, defender: Figure) -> None:
        """A hero may play any card of its deck. A monster draws its card as usual, taunted by the defender."""
        fighters = self.fighters(state)
        for name in fighters:
            amend(fighters, name, done=name != attacker.id)
        if state.is_scripted(attacker):
            amend(fighters, attacker.id, taunted_by=defender.id)
        else:
            sheet = fighters[attacker.id].sheet
            amend(fighters, attacker.id, hand=tuple(range(len(sheet.deck))), moves=sheet.speed, plays=PLAYS)

    def stand_down(self, state: State, before: State, attacker: Figure) -> None:
        fighters, earlier = self.fighters(state), self.fighters(before)
        copy_fields(state.part(Battle), before.part(Battle), "pile")
        put_back(fighters, earlier, attacker.id, "moves", "plays", "taunted_by", *_CARDS)
        for name in earlier:
            put_back(fighters, earlier, name, "done")
