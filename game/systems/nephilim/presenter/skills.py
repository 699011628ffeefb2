"""The actions that are neither moves nor attacks, as tools."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from game.core.engagement import engaged_with
from game.core.figures import Figure
from game.core.geometry import Square
from game.core.handling import Drink
from game.core.table import Option
from game.systems.nephilim import chances, scores
from game.systems.nephilim.battle import fighter_of, rules_of
from game.systems.nephilim.combinations import gives_up
from game.systems.nephilim.fighter import Arm
from game.systems.nephilim.options import (
    Aim,
    BreakFree,
    Cast,
    Concede,
    Draw,
    Execute,
    Prepare,
    Reload,
    StandUp,
    Target,
    Tend,
)
from game.systems.nephilim.presenter import sights
from game.systems.nephilim.presenter.forecasts import Outlook, chance_of_success, score_factor
from game.systems.nephilim.presenter.tray import D100, LEGEND
from game.systems.nephilim.presenter.wording import (
    AIM_ICON,
    CONSEQUENCES,
    ELEMENT_ICONS,
    WEAPON_ICONS,
    arm_features,
    arm_name,
    explain,
    phrases,
    price,
    spell_effect,
    spell_name,
)
from game.systems.nephilim.targeting import targets
from game.systems.nephilim.terms import Terms, total
from game.view.cast import billed, line, named, ring
from game.view.menu import Deed, Menu, Tool
from game.view.message import Text, Tone, msg, nmsg, pmsg
from game.view.offers import Offers
from game.view.panels import Billing, Slot
from game.view.stage import Tag

_AIM = Slot(
    "aim",
    AIM_ICON,
    pmsg("action", "Aim"),
    msg("Each round of aim gives +2, up to +6, and lifts the −4 of a hasty shot."),
    tone=Tone.WARNING,
)
_RELOAD = Slot("reload", "reload-gun-barrel", msg("Reload"), msg("Fill the magazine, and clear a jam."))
_STAND_UP = Slot("stand_up", "muscle-up", msg("Stand up"), msg("It takes half the move."), tone=Tone.FRIEND)
_EXECUTE = Slot(
    "execute", "guillotine", msg("Execute"), msg("Finish off a fallen Nephilim’s body, next to you."), tone=Tone.DANGER
)
_BREAK_FREE = Slot("break_free", "grab", msg("Break free"), msg("A test against the holder’s grip."), tone=Tone.GOOD)
_CONCEDE = Slot(
    "withdraw",
    "flying-flag",
    pmsg("Nephilim", "Concede"),
    msg("This fighter leaves the fight for good. In contact, it takes a test."),
)


class Skills:
    def __init__(self, offers: Offers, figure: Figure) -> None:
        self._offers, self._state, self._figure = offers, offers.state, figure
        self._fighter, self._rules = fighter_of(self._state, figure), rules_of(self._state)

    def tools(self) -> Iterator[Tool]:
        offers = self._offers
        yield from (self.button(_STAND_UP, it) for it in offers.of(StandUp))
        yield from (self._break_free() for _ in offers.of(BreakFree))
        yield from (self._targeting(_AIM, it, self.aim_at) for it in offers.of(Aim))
        yield from (self.button(_RELOAD, it) for it in offers.of(Reload))
        yield from self._weapons()
        spells: list[Prepare | Cast] = [*offers.of(Prepare), *offers.of(Cast)]
        yield from map(self._spell, sorted(spells, key=lambda it: it.spell))
        yield from map(self._first_aid, offers.of(Tend))
        yield from (self._targeting(_EXECUTE, it, partial(self._on, it, _EXECUTE.hint)) for it in offers.of(Execute))
        yield from map(self._potion, offers.of(Drink))

    def withdrawal(self) -> Iterator[Tool]:
        for option in self._offers.of(Concede):
            tool = self.button(_CONCEDE, option)
            if engaged_with(self._state, self._figure):
                score = scores.flee_score(self._fighter, self._rules)
                tool = self._tested(tool, score, chances.chance_of_success(total(score)))
            yield replace(tool, confirms=True)

    def button(self, slot: Slot, option: Option) -> Tool:
        return self._offers.button(replace(slot, hint=self._priced(slot.hint, option)), option)

    def reload(self) -> Deed:
        return self._on_offer(Reload(), Deed((), msg("The weapon cannot fire: reload it instead.")))

    def aim_at(self, enemy: Figure) -> Deed:
        aiming = self._fighter.aiming
        bonus = 2 * (aiming.rounds + 1 if aiming and aiming.target == enemy.id else 1)
        deed = self._on(
            Aim(),
            msg("Aim at {target}: +{bonus} to shoot next round.", target=named(self._state, enemy.id), bonus=bonus),
            enemy,
        )
        tag = Tag(
            enemy.square,
            f"+{bonus}",
            Tone.WARNING,
            AIM_ICON,
            size=enemy.size,
            detail=msg("what aiming adds to the shot"),
        )
        return replace(deed, marks=(*deed.marks, tag)) if deed.answers else deed

    def cast_at(self, cast: Cast, target: Figure) -> Deed:
        spell = self._fighter.sheet.spells[cast.spell]
        deed = self._on(
            cast, msg("Cast {spell}: {effect}.", spell=spell_name(spell), effect=spell_effect(spell)), target
        )
        if not deed.answers:
            return deed
        outlook = Outlook.of_spell(self._state, self._figure.id, cast.spell, target.id)
        forecast = outlook.forecast(*([] if spell.summons else [outlook.range_factor(spell.range)]))
        return replace(deed, marks=(*deed.marks, outlook.tag()), billing=outlook.billing(), forecast=forecast)

    def _priced(self, hint: Text, option: Option) -> Text:
        return phrases(hint, price(gives_up(self._state, self._figure, option)))

    def _on_offer(self, option: Option, preview: Deed) -> Deed:
        return self._offers.deed(option, preview) if self._offers.of(type(option)) else Deed(())

    def _on(self, action: Aim | Cast | Tend | Execute, hint: Text, target: Figure) -> Deed:
        if refusal := targets(self._state, self._figure, action)[Target(target.id)]:
            return Deed((), explain(self._state, refusal), (line(self._figure, target, Tone.MUTED),))
        tone = Tone.GOOD if target.side == self._figure.side else Tone.WARNING
        marks = sights.pointed_at(self._figure, target, tone)
        return self._on_offer(action, Deed((Target(target.id),), self._priced(hint, action), marks))

    def _targeting(self, slot: Slot, action: Aim | Cast | Tend | Execute, at: Callable[[Figure], Deed]) -> Tool:
        """What can only be done to oneself needs no aiming."""
        found = targets(self._state, self._figure, action).items()
        figures = {self._state.figures[aim.figure]: refusal for aim, refusal in found if isinstance(aim, Target)}

        def aim(square: Square) -> Deed | None:
            return next((at(it) for it in figures if square in it.footprint.squares), None)

        return Tool(
            replace(slot, hint=self._priced(slot.hint, action), refusal=self._offers.refusal(action)),
            partial(at, self._figure) if list(figures) == [self._figure] else None,
            aim,
            lambda: tuple(ring(it, Tone.ACCENT) for it, refusal in figures.items() if not refusal),
            msg("Choose a ringed target."),
        )

    def _with_odds(self, deed: Deed, title: Text, score: Terms, chance: float) -> Deed:
        billing = Billing(title, billed(self._state, self._figure.id), pools=(D100,), legend=LEGEND)
        return replace(deed, billing=billing, forecast=chance_of_success(chance, score_factor(score)))

    def _tested(self, tool: Tool, score: Terms, chance: float) -> Tool:
        assert tool.deed
        deed = self._with_odds(tool.deed(), tool.slot.label, score, chance)
        return replace(tool, deed=lambda: deed)

    def _break_free(self) -> Tool:
        holder = fighter_of(self._state, self._state.figures[self._fighter.held_by or ""])
        score, grip = scores.struggle_score(self._fighter, self._rules), scores.grip_score(holder, self._rules)
        return self._tested(
            self.button(_BREAK_FREE, BreakFree()), score, chances.chance_of_beating(total(score), total(grip))
        )

    def _weapons(self) -> Iterator[Tool]:
        """They share one slot, since the bar is long enough."""
        if not (draws := self._offers.of(Draw)):
            return
        tools = tuple(self.button(self._draw(draw), draw) for draw in draws)
        question = msg("What does {who} take in hand? It takes the action.", who=named(self._state, self._figure.id))
        menu = Menu(self._figure.id, tools, question=question, default=tools[0].slot.key)
        refusal = tools[0].slot.refusal
        slot = Slot(
            "weapons", "switch-weapon", msg("Change weapon"), msg("Draw, pick up or put away a weapon."), None, refusal
        )
        yield Tool(slot, lambda: Deed((), slot.hint, opens=lambda: menu))

    def _draw(self, draw: Draw) -> Slot:
        arm = Arm(self._fighter.weapon(None)) if draw.arm is None else self._fighter.arms[draw.arm]
        return Slot(draw.key, WEAPON_ICONS[arm.weapon.kind], arm_name(arm), arm_features(arm))

    def _spell(self, option: Prepare | Cast) -> Tool:
        spell, casting = self._fighter.sheet.spells[option.spell], self._fighter.casting
        slot = Slot(f"spell_{option.spell + 1}", ELEMENT_ICONS[spell.element], spell_name(spell))
        if isinstance(option, Cast):
            hint = msg("Cast {spell}: {effect}.", spell=slot.label, effect=spell_effect(spell))
            return self._targeting(replace(slot, hint=hint, tone=Tone.ACCENT), option, partial(self.cast_at, option))
        left = spell.rounds_to_prepare
        if casting and casting.spell == option.spell:
            left, slot = left - casting.rounds, replace(slot, tone=Tone.ACCENT)
        hint = nmsg(
            "Spend {n} turn preparing it, then cast it: {effect}.",
            "Spend {n} turns preparing it, then cast it: {effect}.",
            left,
            effect=spell_effect(spell),
        )
        return self.button(replace(slot, hint=hint), option)

    def _first_aid(self, tend: Tend) -> Tool:
        hint = msg(
            "Lift the penalty of a {wound}. A fumble on a grave one kills.", wound=CONSEQUENCES[tend.consequence]
        )
        label, score = (
            msg("First aid −{penalty}", penalty=tend.consequence.degrees),
            scores.first_aid_score(self._fighter),
        )

        def at(patient: Figure) -> Deed:
            return self._with_odds(self._on(tend, hint, patient), label, score, chances.chance_of_success(total(score)))

        return self._targeting(Slot(tend.key, "bandage-roll", label, hint, tone=Tone.GOOD), tend, at)

    def _potion(self, drink: Drink) -> Tool:
        item = self._state.setup.items[drink.item]
        hint = msg("Clear a ticked box worth {degrees} at most.", degrees=item.heals)
        return self.button(Slot(f"potion_{drink.item}", item.icon, item.name, hint, tone=Tone.GOOD), drink)
