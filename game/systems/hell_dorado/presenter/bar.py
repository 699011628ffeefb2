"""A fighter's action bar."""

from dataclasses import replace
from functools import cached_property, partial

from game.core.figures import Figure
from game.core.geometry import Footprint, Square
from game.core.handling import Drink, GoTo, Leave
from game.core.table import Option, Refusal
from game.core.templates import BEARINGS, centre_of, nearest_bearing
from game.systems.hell_dorado import targeting
from game.systems.hell_dorado.actions import COSTS
from game.systems.hell_dorado.battle import fighter_of
from game.systems.hell_dorado.options import (
    Disengage,
    Gait,
    Give,
    Hindrance,
    Move,
    Reload,
    StandUp,
    Target,
    Turn,
    Wield,
)
from game.systems.hell_dorado.presenter import sights
from game.systems.hell_dorado.presenter.arms import Arms
from game.systems.hell_dorado.presenter.legs import GAIT_HINTS, GAIT_ICONS, GAIT_NAMES, GAITS, Legs
from game.systems.hell_dorado.presenter.wording import (
    RELOAD_ICON,
    WEAPON_ICONS,
    explain,
    order_effects,
    order_icon,
    order_name,
    weapon_features,
    weapon_name,
)
from game.systems.hell_dorado.sheet import Category
from game.view.cast import named, ring, standing_on
from game.view.menu import Deed, Dial, Tool
from game.view.message import Text, Tone, msg, pmsg
from game.view.offers import Offers, first_deed, usable_at
from game.view.panels import Slot
from game.view.stage import Area, AreaStyle, Mark

_CHORES = {
    Disengage(): Slot(
        "disengage",
        "boot-prints",
        msg("Disengage"),
        msg("One enemy strikes without riposte, then you walk away."),
        tone=Tone.WARNING,
    ),
    StandUp(): Slot(
        "stand_up", "muscle-up", msg("Stand up"), msg("It takes the move, but not the attack."), tone=Tone.FRIEND
    ),
    Reload(): Slot("reload", RELOAD_ICON, msg("Reload"), msg("It takes the place of an attack.")),
}


class Bar:
    def __init__(self, offers: Offers, figure: Figure, *, choosing: bool = False) -> None:
        """`choosing` is whether another fighter could still be taken in its place."""
        self._choosing = choosing
        self._offers, self._state, self._figure = offers, offers.state, figure
        self._sheet = fighter_of(self._state, figure).sheet
        self._legs = Legs(offers, figure)
        self._arms = Arms(offers, figure, self._legs)

    def tools(self) -> tuple[Tool, ...]:
        offers = self._offers
        hint = msg("Does the obvious thing to what you choose: charge, attack, shoot or move.")
        slot = Slot("act", "arrow-cursor", pmsg("action", "Act"), hint, tone=Tone.FRIEND)
        return (
            Tool(slot, None, self._aim, self._usual_marks, self._instruction()),
            *map(self._weapon, sorted(offers.of(Wield), key=lambda wield: wield.weapon)),
            *(self._gait(gait) for gait in GAIT_NAMES if Move(gait) in offers.of(Move)),
            *(self._chore(slot, chore) for chore, slot in _CHORES.items() if offers.of(type(chore))),
            *map(self._order, sorted(offers.of(Give), key=lambda give: give.order)),
            *map(self._potion, offers.of(Drink)),
            *self._handling,
            *(offers.leaving() if offers.of(Leave) else ()),
        )

    def _instruction(self) -> Text:
        if self._legs.squares(Gait.RETREAT):
            return msg("Choose a square to retreat to.")
        if self._choosing:
            return msg("Choose a fighter, then an enemy to attack or a square to go to.")
        if any(map(self._legs.squares, GAITS)):
            return msg("Choose an enemy to attack, or a square to go to.")
        if self._targets:
            return msg("Choose an enemy or an action, or end the activation.")
        return msg("Choose an action, or end the activation.")

    @cached_property
    def _targets(self) -> list[Figure]:
        return list(dict.fromkeys(target for wield in self._offers.of(Wield) for target in self._arms.targets(wield)))

    @cached_property
    def _handling(self) -> list[Tool]:
        return self._offers.handling_at_hand(COSTS)

    def _weapon(self, wield: Wield) -> Tool:
        arms, figure, weapon = self._arms, self._figure, self._sheet.weapons[wield.weapon]
        icon, refusal = WEAPON_ICONS[weapon.category], self._offers.refusal(wield)
        slot = Slot(
            f"weapon_{wield.weapon + 1}", icon, weapon_name(weapon), weapon_features(weapon), None, refusal, Tone.DANGER
        )
        match weapon.category:
            case Category.CONTACT:
                return self._targeting(replace(slot, refusal=None) if arms.targets(wield) else slot, wield)
            case Category.SHOT:
                return self._targeting(slot, wield, sights.range_bands(figure, weapon))
            case Category.BLAST:
                return self._blast(slot, wield)
            case Category.CONE:
                return self._cone(slot, wield)

    def _blast(self, slot: Slot, wield: Wield) -> Tool:
        def marks() -> tuple[Mark, ...]:
            centres = frozenset(aim.square for aim in self._arms.aims(wield) if isinstance(aim, GoTo))
            return (Area(centres, AreaStyle.REACH),)

        instruction = msg("Aim the blast at an outlined square.")
        return Tool(slot, None, lambda square: self._arms.lay(wield, GoTo(square)), marks, instruction)

    def _cone(self, slot: Slot, wield: Wield) -> Tool:
        """It starts on the nearest enemy."""
        base, marks = self._figure.footprint, targeting.marks(self._state, self._figure) or [self._figure]
        nearest = min(marks, key=lambda enemy: targeting.distance(base, enemy.footprint))
        start = nearest_bearing(base, centre_of(nearest.footprint))
        dial = Dial(centre_of(base), BEARINGS.step, start, lambda bearing: self._arms.lay(wield, Turn(bearing)))
        hint = msg("{features}. Turn it with the pointer or the arrows.", features=slot.hint)
        return Tool(replace(slot, hint=hint), dial=dial)

    def _order(self, give: Give) -> Tool:
        order, refusal = self._sheet.orders[give.order], self._offers.refusal(give)
        key, hint = f"order_{give.order + 1}", order_effects(order)
        return self._targeting(
            Slot(key, order_icon(order), order_name(order), hint, order.cost, refusal, Tone.ACCENT), give
        )

    def _targeting(self, slot: Slot, means: Wield | Give, *marks: Mark) -> Tool:
        def aim(square: Square) -> Deed | None:
            target = standing_on(self._state, square)
            return self._arms.at(means, target) if target else None

        def rings() -> tuple[Mark, ...]:
            return *marks, *(ring(target, Tone.ACCENT) for target in self._arms.targets(means))

        return Tool(slot, None, aim, rings, msg("Choose a ringed target."))

    def _gait(self, gait: Gait) -> Tool:
        def aim(square: Square) -> Deed | None:
            there = standing_on(self._state, square)
            if there and there.side != self._figure.side:
                too_far = Hindrance.NO_CHARGE if gait is Gait.CHARGE else Hindrance.OUT_OF_REACH
                return self._arms.close_in(there, gait) or Deed((), explain(self._state, Refusal(too_far)))
            return None if there else self._legs.aim(square, (gait,))

        refusal = self._offers.refusal(Move(gait))
        slot = Slot(gait.value, GAIT_ICONS[gait], GAIT_NAMES[gait], GAIT_HINTS[gait], None, refusal, Tone.FRIEND)
        return Tool(slot, None, aim, partial(self._legs.area, (gait,)), GAIT_HINTS[gait])

    def _chore(self, slot: Slot, chore: Option) -> Tool:
        button = self._offers.button(slot, chore)
        return replace(button, deed=partial(self._arms.disengage, slot.hint)) if chore == Disengage() else button

    def _potion(self, drink: Drink) -> Tool:
        item = self._state.setup.items[drink.item]
        hint = msg("Drink it in place of an attack, to regain {life}.", life=item.heals)
        return self._offers.button(Slot(f"potion_{drink.item}", item.icon, item.name, hint, tone=Tone.GOOD), drink)

    def _usual_marks(self) -> tuple[Mark, ...]:
        """Targets are ringed in gold, since red is lost on a red base."""
        area = self._legs.area((Gait.WALK, Gait.RETREAT, Gait.RUN))
        return *area, *(ring(target, Tone.ACCENT) for target in self._targets)

    def _aim(self, square: Square) -> Deed | None:
        """The obvious thing to do to whatever is clicked. A friend who could act is left to be selected."""
        state, legs, there = self._state, self._legs, standing_on(self._state, square)
        if there and there.side != self._figure.side:
            deed = self._arms.obvious(there) or self._go_for(there)
            return replace(deed, marks=(*sights.threat(state, there), *deed.marks))
        if there:
            return self._unavailable(there)
        if usable_at(state, square):
            return first_deed(self._handling, square) or legs.approach(Footprint(square), (Gait.WALK, Gait.RUN))
        if square not in state.setup.board.passable:
            return None
        return legs.aim(square, GAITS) or legs.approach(Footprint(square), GAITS[1:]) or self._stuck()

    def _unavailable(self, friend: Figure) -> Deed | None:
        state = self._state
        if fighter_of(state, friend).acted:
            return Deed((), msg("{who} has acted this round.", who=named(state, friend.id)))
        if self._offers.earlier or friend.id == self._figure.id:
            return None
        return Deed((), msg("End this activation first."))

    def _go_for(self, enemy: Figure) -> Deed:
        """With no attack to make, get nearer and say why. A shooter only walks, so that it may still shoot."""
        state, why = self._state, self._arms.excuse(enemy)
        ranged = [Wield(index) for index in self._sheet.usable(Category.SHOT, Category.CONE, Category.BLAST)]
        armed = list(filter(self._arms.is_ready, ranged))
        refusal = next(filter(None, (self._arms.aims(wield).get(Target(enemy.id)) for wield in armed)), None)
        if refusal and refusal.reason is Hindrance.NOT_THE_NEAREST:
            return Deed((), why, (sights.line(self._figure, state.figures[refusal.subject], Tone.WARNING),))
        nearer = self._legs.approach(enemy.footprint, (Gait.WALK,) if armed else (Gait.WALK, Gait.RUN))
        return replace(nearer, hint=msg("{reason} Confirm to go nearer.", reason=why)) if nearer else Deed((), why)

    def _stuck(self) -> Deed | None:
        if self._offers.of(StandUp):
            return Deed((), msg("A fighter who is knocked down must stand up first."))
        if Disengage().key in self._offers.request.options:
            return Deed((), explain(self._state, Refusal(Hindrance.ENGAGED)))
        if Refusal(Hindrance.ALREADY_MOVED) in self._offers.request.refused.values():
            return Deed((), msg("Already moved: choose an action, or end the activation."))
        return None
