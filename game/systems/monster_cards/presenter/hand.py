"""A hero's cards as tools: played for what they say, or spent on a plain attack or on an object."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from game.core.figures import Figure
from game.core.geometry import Footprint, Metric, Square
from game.core.handling import GoTo
from game.core.sight import sees
from game.core.table import Option, Refusal
from game.odds.explorer import mean
from game.systems.monster_cards.aiming import PLAIN, life_lost, patients, squares, targets
from game.systems.monster_cards.battle import Battle
from game.systems.monster_cards.options import Attack, Hindrance, Name, Play
from game.systems.monster_cards.presenter import faces, previews
from game.systems.monster_cards.presenter.wording import ATTACK, TRAP, explain
from game.systems.monster_cards.sheet import Bomb, Effect, Heal, Shield, Strike, Trap
from game.view.cast import named, ring
from game.view.menu import Deed, Menu, Tool
from game.view.message import Text, Tone, msg, pmsg
from game.view.offers import Offers
from game.view.overlays import Token
from game.view.panels import Slot
from game.view.stage import Area, AreaStyle


class Hand:
    """`offers` is the hero's choice of action."""

    def __init__(self, offers: Offers, hero: Figure) -> None:
        self._offers, self._state, self._hero = offers, offers.state, hero
        self._fighter = self._state.part(Battle).fighters[hero.id]
        self._deck = self._fighter.sheet.deck

    def tools(self) -> list[Tool]:
        return [self._tool(card, slot) for card, slot in faces.hand_slots(self._state, self._hero)]

    def attack_tool(self) -> Tool:
        hint = msg("Any card pays for a plain attack. Choose the enemy, then the card.")
        slot = Slot("attack", ATTACK, pmsg("action", "Attack"), hint, tone=Tone.DANGER)
        refusal = self._offers.refusal(Attack(self.spare)) if self._fighter.hand else msg("No card is left in hand.")

        def preview(target: str) -> Deed:
            question = msg("Plain attack: which card pays? Its own effect is lost.")
            return self.paid_for(question, lambda card: self._plain_attack(card, target))

        if refusal:
            return Tool(replace(slot, refusal=refusal))
        return self._at_figures(slot, targets(self._state, self._hero, PLAIN), preview)

    def can_attack(self, target: str) -> bool:
        return bool(self._strikes_on(target))

    def best_attack(self, target: str) -> Deed | None:
        """The card that does the most harm, or a plain attack with the spare card if none does more."""
        state, hero, strikes = self._state, self._hero, self._strikes_on(target)
        worth = {
            option: mean(previews.harm_odds(state, hero, strike, previews.blows(state, hero, strike, target)[0]))
            for option, strike in strikes.items()
        }
        if not worth:
            return None
        best = max(worth, key=worth.__getitem__)
        if isinstance(best, Attack):
            return self._plain_attack(best.card, target)
        if strikes[best].sweep:
            hint = msg("Play {card}.", card=faces.title(state, hero.id, best.card))
            return self._played(best.card, previews.strike(state, hero, strikes[best], target, hint))
        return self._played(best.card, self._aimed_at(best.card, strikes[best], target), Name(target))

    @property
    def spare(self) -> int:
        """The card that is least missed: a plain one, else one that is of no use now, else one that is no attack."""
        hand = self._fighter.hand

        def spareness(index: int) -> tuple[bool, bool, bool, bool, int, int]:
            card, is_idle = self._deck[index], Play(index) in self._offers.request.refused
            return not faces.face(card).perks, not card.quick, is_idle, not card.strike, hand.count(index), card.copies

        return max(hand, key=spareness)

    def paid_for(self, question: Text, deed: Callable[[int], Deed]) -> Deed:
        """A deed that any card can pay for. It asks which, unless they are all alike."""
        usual = deed(self.spare)
        if len(set(self._fighter.hand)) == 1:
            return usual

        def tool(card: int, slot: Slot) -> Tool:
            return Tool(slot, lambda: deed(card))

        tools = tuple(tool(card, slot) for card, slot in faces.hand_slots(self._state, self._hero))
        menu = Menu(self._hero.id, tools, question=question, default=usual.spends)
        return replace(usual, answers=(), hint=question, opens=lambda: menu, spends=None)

    def spending(self, option: Option, card: int, preview: Deed, aim: Option | None = None) -> Deed:
        key = faces.key_of(self._state, self._hero, card)
        return self._offers.deed(option, replace(preview, answers=(aim,) if aim else (), spends=key))

    def _strikes_on(self, target: str) -> dict[Play | Attack, Strike]:
        """The plain attack comes first."""
        hand = self._fighter.hand
        strikes: dict[Play | Attack, Strike] = {Attack(self.spare): PLAIN} if hand else {}
        strikes |= {Play(card): it for card in hand if (it := self._deck[card].strike)}
        return {
            option: strike
            for option, strike in strikes.items()
            if not (self._offers.refusal(option) or targets(self._state, self._hero, strike)[Name(target)])
        }

    def _plain_attack(self, card: int, target: str) -> Deed:
        names = {"target": named(self._state, target), "card": faces.title(self._state, self._hero.id, card)}
        hint = msg("Plain attack on {target}. It spends: {card}.", **names)
        preview = previews.strike(self._state, self._hero, PLAIN, target, hint)
        return self.spending(Attack(card), card, preview, Name(target))

    def _played(self, card: int, preview: Deed, aim: Option | None = None) -> Deed:
        marks = (*preview.marks, *previews.riders(self._state, self._hero, self._deck[card]))
        return self.spending(Play(card), card, replace(preview, marks=marks), aim)

    def _tool(self, card: int, slot: Slot) -> Tool:
        """A card that only lacks a target stays bright, and says so when it is tried."""
        refusal, effect = self._offers.request.refused.get(Play(card)), self._deck[card].effect
        if refusal and refusal.reason is not Hindrance.NO_TARGET:
            return Tool(replace(slot, refusal=self._offers.refusal(Play(card))))
        if refusal:
            return Tool(slot, lambda: Deed((), self._no_target(effect)))
        tool = self._tool_for(card, slot, effect)

        def aim(square: Square) -> Deed | None:
            deed = tool.aim(square)
            return deed and replace(deed, spends=slot.key)

        press = tool.deed
        return replace(tool, aim=aim, deed=(lambda: replace(press(), spends=None)) if press else None)

    def _no_target(self, effect: Effect | None) -> Text:
        state, hero = self._state, self._hero
        if isinstance(effect, Heal) and not any(life_lost(state, it) for it in patients(state, hero)):
            return msg("No hero is wounded.")
        if isinstance(effect, Shield) and not targets(state, hero, effect):
            return msg("No ally is left standing.")
        return explain(state, Refusal(Hindrance.NO_TARGET)) if self._fighter.moves else msg("No target within reach.")

    def _tool_for(self, card: int, slot: Slot, effect: Strike | Heal | Shield | Trap | Bomb | None) -> Tool:
        state, hero = self._state, self._hero
        hint = msg("Play {card}.", card=faces.title(state, hero.id, card))
        match effect:
            case None:
                return Tool(slot, lambda: self._played(card, Deed((), hint)))
            case Strike(sweep=True):
                return Tool(slot, lambda: self._played(card, previews.strike(state, hero, effect, None, hint)))
            case Trap() | Bomb():
                return self._at_squares(card, slot, effect)
        return self._at_figures(
            slot,
            targets(state, hero, effect),
            lambda target: self._played(card, self._aimed_at(card, effect, target), Name(target)),
        )

    def _aimed_at(self, card: int, effect: Strike | Heal | Shield, target: str) -> Deed:
        state, figure = self._state, self._state.figures[target]
        if isinstance(effect, Heal):
            return previews.healing(state, figure, effect.life)
        if isinstance(effect, Shield):
            return previews.shielding(state, figure, effect.dice)
        hint = msg(
            "Play {card} on {target}.", card=faces.title(state, self._hero.id, card), target=named(state, target)
        )
        return previews.strike(state, self._hero, effect, target, hint)

    def _at_figures(self, slot: Slot, names: Mapping[Name, Refusal | None], preview: Callable[[str], Deed]) -> Tool:
        state = self._state
        # A click on a fallen hero over whom another stands is meant for the fallen one.
        figures = sorted((state.figures[name.figure] for name in names), key=lambda figure: figure.standing)

        def aim(square: Square) -> Deed | None:
            if (figure := next((it for it in figures if square in it.footprint.squares), None)) is None:
                return None
            refusal = names[Name(figure.id)]
            return Deed((), explain(state, refusal)) if refusal else preview(figure.id)

        rings = tuple(ring(figure, Tone.ACCENT) for figure in figures if not names[Name(figure.id)])
        return Tool(slot, None, aim, lambda: rings, msg("Choose a ringed target."))

    def _at_squares(self, card: int, slot: Slot, effect: Trap | Bomb) -> Tool:
        state, hero = self._state, self._hero
        places = frozenset(squares(state, hero, effect))

        def aim(square: Square) -> Deed | None:
            if square not in places:
                return self._out_of_bounds(effect, square)
            if isinstance(effect, Bomb):
                return self._played(card, previews.bomb(state, hero, effect, square), GoTo(square))
            return self._played(card, Deed((), msg("Lay the trap there."), (Token(square, TRAP),)), GoTo(square))

        floor = Area(places - state.setup.board.walls, AreaStyle.REACH)
        return Tool(slot, None, aim, lambda: (floor,), msg("Choose a square inside the outline."))

    def _out_of_bounds(self, effect: Trap | Bomb, square: Square) -> Deed | None:
        """With no deed, the click would put the card down, and the next one would walk or attack."""
        state, hero = self._state, self._hero
        if any(square in ally.footprint.squares for ally in state.standing(hero.side)):
            return None
        if Metric.COUNTED.distance(hero.footprint, Footprint(square)) > effect.range:
            return Deed((), explain(state, Refusal(Hindrance.OUT_OF_RANGE, effect.range)))
        if isinstance(effect, Trap) and sees(state.ground, hero.footprint, Footprint(square)):
            return Deed((), msg("A trap needs free floor, outside any doorway."))
        return Deed((), explain(state, Refusal(Hindrance.OUT_OF_SIGHT)))
