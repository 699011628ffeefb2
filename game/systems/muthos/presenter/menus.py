"""A group's action bar. Choosing the group and its first action is one gesture."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial

from game.core.figures import Figure
from game.core.geometry import Footprint, Square
from game.core.handling import EndTurn, Leave
from game.core.tape import Request
from game.systems.muthos.actions import COSTS
from game.systems.muthos.battle import Battle, group_of, groups, members
from game.systems.muthos.options import Activate, Adjust, Charge, Drink, March, Shoot, Strike, Topic, Withdraw
from game.systems.muthos.presenter import sights
from game.systems.muthos.presenter.arms import Arms
from game.systems.muthos.presenter.legs import MARCH_HINT, WITHDRAW_HINT, Adjuster, Legs
from game.systems.muthos.presenter.questions import question
from game.systems.muthos.presenter.wording import explain, lead
from game.view.cast import group_named, named, portrait, ring, standing_on
from game.view.menu import Deed, Menu, Peek, Selection, Tool
from game.view.message import Joined, Text, Tone, Toned, msg, pmsg
from game.view.offers import Offers, first_deed, usable_at
from game.view.panels import Slot
from game.view.stage import Mark

_END = Slot("end", "hourglass", msg("End activation"), msg("This group does no more until the next round."))
_ACT_HINT = msg("Does the obvious thing to what you choose: charge and strike, shoot, or march.")
_ACT = Slot("act", "arrow-cursor", pmsg("action", "Act"), _ACT_HINT, tone=Tone.FRIEND)
_ADJUST = Slot("adjust", "hand", msg("Adjust"), msg("After a move, put single figures somewhere else, once each."))
_CHARGE_HINT = msg("Move into contact and form up round the enemy, without striking yet.")
_STRIKE_HINT = msg("Fight the melee. Every group in it strikes, on both sides.")
_SHOOT_HINT = msg("Each figure shoots at the nearest one that it sees in the chosen group.")
_SLOTS = {
    March(): Slot("march", "walking-boot", msg("March"), MARCH_HINT, 1, tone=Tone.FRIEND),
    Withdraw(): Slot("withdraw", "boot-prints", msg("Withdraw"), WITHDRAW_HINT, 1, tone=Tone.WARNING),
    Charge(): Slot("charge", "charging-bull", pmsg("action", "Charge"), _CHARGE_HINT, 1, tone=Tone.ACCENT),
    Strike(): Slot("strike", "crossed-swords", pmsg("group action", "Strike"), _STRIKE_HINT, 1, tone=Tone.DANGER),
    Shoot(): Slot("shoot", "bow-arrow", pmsg("group action", "Shoot"), _SHOOT_HINT, 1, tone=Tone.DANGER),
}


def menu(request: Request, peek: Peek, selection: tuple[str, ...]) -> Menu:
    offers = Offers(request, explain)
    if request.why.topic is Topic.GROUP:
        return _choosing(offers, peek, selection)
    if request.why.topic in (Topic.ACTION, Topic.LAST_TOUCH):
        return _acting(offers, selection)
    return question(offers)


def _choosing(offers: Offers, peek: Peek, selection: tuple[str, ...]) -> Menu:
    state, default = offers.state, offers.request.default
    assert isinstance(default, Activate)
    leads = {option.group: lead(state, option.group).id for option in offers.of(Activate)}
    chosen = (group_of(state.figures[name]) for name in selection)
    group = next((it for it in chosen if it in leads), default.group)
    first_action = peek(Activate(group))
    assert first_action, "An activation always starts with a question."
    acting, waiting = Offers(first_action, explain, (Activate(group),)), tuple(leads.values())
    followers = tuple((figure.id, leader) for it, leader in leads.items() for figure in members(state, it))
    return Menu(
        leads[group],
        _Bar(acting, group, None).tools(),
        acting.button(_END, EndTurn()),
        selection=Selection((leads[group],), waiting, waiting, together=False, followers=followers),
        marks=sights.rings(state, group),
    )


def _acting(offers: Offers, selection: tuple[str, ...]) -> Menu:
    """Within the group, what can be selected is the figure to adjust."""
    state, loose = offers.state, tuple(option.figure for option in offers.of(Adjust))
    name = next((it for it in (*selection, *loose) if it in loose), offers.request.why.figure or "")
    figure = state.figures[name]
    bar = _Bar(offers, group_of(figure), figure if loose else None)
    tools = (bar.adjusting(),) if offers.request.why.topic is Topic.LAST_TOUCH else bar.tools()
    choice = Selection((name,), loose, loose, together=False) if loose else None
    return Menu(name, tools, offers.button(_END, EndTurn()), selection=choice)


class _Bar:
    def __init__(self, offers: Offers, group: str, loose: Figure | None) -> None:
        self._offers, self._state, self._group, self._loose = offers, offers.state, group, loose
        self._side = self._state.figures[group].side
        self._legs, self._arms = Legs(offers, group), Arms(offers, group)

    def tools(self) -> tuple[Tool, ...]:
        offers, arms = self._offers, self._arms
        return (
            Tool(_ACT, None, self._aim, self._usual_marks, self._instruction()),
            self._moving(),
            self._targeting(Charge(), partial(arms.charge, and_strike=False)),
            Tool(self._slot(Strike()), arms.strike),
            *(self._targeting(shoot, arms.shoot) for shoot in offers.of(Shoot)),
            self.adjusting(),
            *map(self._potion, offers.of(Drink)),
            *self._handling,
            *(offers.leaving() if offers.of(Leave) else ()),
        )

    def adjusting(self) -> Tool:
        if (figure := self._loose) is None:
            return Tool(replace(_ADJUST, refusal=msg("Figures can be adjusted only just after their group’s move.")))
        adjuster, who = Adjuster(self._offers, figure), named(self._state, figure.id)
        instruction = msg("Choose another square for {who}, or another figure to adjust.", who=who)
        return Tool(
            _ADJUST, None, adjuster.aim, lambda: (*adjuster.area(), ring(figure, Tone.ACCENT)), instruction, stays=True
        )

    @cached_property
    def _handling(self) -> list[Tool]:
        return self._offers.handling_at_hand(COSTS)

    def _instruction(self) -> Text:
        engaged, acted = self._arms.opponents(), self._state.part(Battle).acted
        if self._offers.earlier and any(
            it != self._group and it not in acted for it in groups(self._state, self._side)
        ):
            if engaged:
                return msg("Your token: strike the enemy, withdraw, or choose another group.")
            return msg("Your token: choose a group, then an enemy to attack or a square to march to.")
        if engaged:
            return msg("Choose the enemy to strike, or withdraw.")
        return msg("Choose an enemy or a square, or end the activation.")

    def _slot(self, action: March | Withdraw | Charge | Strike | Shoot) -> Slot:
        return replace(_SLOTS[action], refusal=self._offers.refusal(action))

    def _moving(self) -> Tool:
        def aim(square: Square) -> Deed | None:
            there = standing_on(self._state, square)
            is_free = there is None or (there.size > 1 and group_of(there) == self._group)
            return self._legs.aim(square) if is_free and square in self._state.setup.board.passable else None

        slot = self._slot(self._legs.action)
        return Tool(slot, None, aim, self._legs.area, slot.hint)

    def _targeting(self, action: Charge | Shoot, deed: Callable[[str], Deed]) -> Tool:
        def aim(square: Square) -> Deed | None:
            there = standing_on(self._state, square)
            return deed(group_of(there)) if there and there.side != self._side else None

        marks = partial(self._rings, Tone.ACCENT, action)
        return Tool(self._slot(action), None, aim, marks, msg("Choose a ringed target."))

    def _potion(self, drink: Drink) -> Tool:
        state, item = self._state, self._state.setup.items[drink.item]
        hint = msg("{who} drinks it, to regain {life}.", who=named(state, drink.figure), life=item.heals)
        key, face = f"potion_{drink.figure}_{drink.item}", portrait(state, drink.figure)
        return self._offers.button(Slot(key, item.icon, item.name, hint, 1, tone=Tone.GOOD, portrait=face), drink)

    def _rings(self, tone: Tone, *actions: Charge | Shoot) -> tuple[Mark, ...]:
        targets = dict.fromkeys(target for action in actions for target in self._arms.targets(action))
        return tuple(mark for target in targets for mark in sights.rings(self._state, target, tone))

    def _usual_marks(self) -> tuple[Mark, ...]:
        if self._legs.action == March():
            return *self._legs.area(), *self._rings(Tone.DANGER, Charge(), Shoot())
        return tuple(mark for it in self._arms.opponents() for mark in sights.rings(self._state, it, Tone.DANGER))

    def _aim(self, square: Square) -> Deed | None:
        """The obvious thing to do to whatever is clicked. A group that could act is left to be selected."""
        state, there = self._state, standing_on(self._state, square)
        if there and there.side != self._side:
            return self._go_for(there)
        if there:
            if group_of(there) not in state.part(Battle).acted:
                return None
            return Deed((), msg("Already activated in this round: {who}.", who=group_named(state, group_of(there))))
        if square not in state.setup.board.passable and not usable_at(state, square):
            return None
        if self._legs.action != March():
            return Deed((), self._offers.refusal(Charge()) or "")
        if usable_at(state, square):
            return first_deed(self._handling, square) or self._legs.approach(Footprint(square))
        refusal = self._offers.refusal(March())
        return Deed((), refusal) if refusal else self._legs.aim(square)

    def _go_for(self, enemy: Figure) -> Deed:
        """A shot comes before a charge. With neither, get nearer and say why."""
        arms, target = self._arms, group_of(enemy)
        if target in arms.opponents():
            return arms.strike()
        if self._legs.action != March():
            return Deed((), self._offers.refusal(Strike()) or self._offers.refusal(Charge()) or "")
        shot = arms.shoot(target) if self._offers.of(Shoot) else None
        if shot and shot.answers:
            return shot
        charge = arms.charge(target, and_strike=True)
        if charge.answers:
            # Whoever expects a shot has to be told that it would be a charge, and why.
            return replace(charge, hint=Joined((Toned(shot.hint, Tone.WARNING), charge.hint), " ")) if shot else charge
        refused, nearer = shot or charge, self._legs.approach(enemy.footprint)
        return replace(nearer, hint=msg("{reason} March nearer instead.", reason=refused.hint)) if nearer else refused
