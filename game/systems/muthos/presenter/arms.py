"""A group's charges, melees and shots, as deeds."""

from dataclasses import replace
from functools import cache

from game.core.state import State
from game.core.table import Option, Refusal
from game.systems.muthos.actions import aims
from game.systems.muthos.battle import activation_of
from game.systems.muthos.chances import fate_of
from game.systems.muthos.formation import Formation
from game.systems.muthos.movement import charge_formation
from game.systems.muthos.options import Charge, Hindrance, Shoot, Strike, Target
from game.systems.muthos.planning import melee_of, shot_of
from game.systems.muthos.presenter import forecasts, sights
from game.systems.muthos.presenter.wording import explain
from game.systems.muthos.previews import after_move
from game.view.cast import group_named
from game.view.menu import Deed
from game.view.message import Joined, Text, Tone, Toned, msg
from game.view.offers import Offers
from game.view.overlays import Link, Meter

_WHOLLY_REFUSED = (Hindrance.NO_ACTION_LEFT, Hindrance.ENGAGED)
"""With any other reason, each target has a reason of its own."""


class Arms:
    def __init__(self, offers: Offers, group: str) -> None:
        self._offers, self._state, self._group = offers, offers.state, group
        self._aims = cache(self._refusals)

    def targets(self, action: Charge | Shoot) -> list[str]:
        if action.key not in self._offers.request.options:
            return []
        return [aim.group for aim, refusal in self._aims(action).items() if isinstance(aim, Target) and not refusal]

    def opponents(self) -> list[str]:
        """The groups that a strike would fight."""
        melee = None if self._offers.refusal(Strike()) else melee_of(self._state, self._group)
        return [band.group for band in melee.defenders] if melee else []

    def strike(self) -> Deed:
        names = Joined(tuple(group_named(self._state, group) for group in self.opponents()))
        hint = msg("Fight the melee against {target}.", target=names)
        return self._offers.deed(Strike(), self._with_odds(Deed((), hint), self._state, strikes=True))

    def charge(self, target: str, *, and_strike: bool) -> Deed:
        """The odds are those of the melee that would follow. They are on the board only if this deed sets it off."""
        state, group, who = self._state, self._group, group_named(self._state, target)
        planned = self._hindrance(Charge()) or charge_formation(state, group, target)
        if not isinstance(planned, Formation):
            return Deed((), explain(state, planned))
        later = after_move(state, group, Charge(), Target(target))
        layer = sights.engagement_layer(later, numbered=target)
        contacts = (mark for mark in layer if isinstance(mark, Link | Meter))
        marks = (*sights.formation(state, planned, Tone.ACCENT), *contacts)
        deed = Deed((Target(target),), msg("Charge {target}. You may then adjust your figures.", target=who), marks)
        if not activation_of(later, group).actions:
            deed = replace(deed, hint=msg("Charge {target}. No action is left to strike.", target=who))
        elif and_strike and melee_of(later, group):
            deed = Deed((Target(target), Strike()), msg("Charge {target}, then strike.", target=who), marks)
        return self._offers.deed(Charge(), self._with_odds(deed, later, strikes=Strike() in deed.answers))

    def shoot(self, target: str) -> Deed:
        state = self._state
        assaults = self._hindrance(Shoot()) or shot_of(state, self._group, target)
        if isinstance(assaults, Refusal):
            return Deed((), explain(state, assaults))
        marks = (
            *forecasts.losses(state, map(fate_of, assaults)),
            *sights.lines_of_fire(state, forecasts.shot_shares(assaults)),
        )
        hint = msg("Shoot at {target}.", target=group_named(state, target))
        odds = forecasts.shot_billing(state, self._group, assaults), forecasts.shot_forecast(state, assaults)
        return self._offers.deed(Shoot(), Deed((Target(target),), hint, marks, *odds))

    def _refusals(self, action: Charge | Shoot) -> dict[Option, Refusal | None]:
        return aims(self._state, self._group, action)

    def _hindrance(self, action: Charge | Shoot) -> Refusal | None:
        refusal = self._offers.request.refused.get(action)
        return refusal if refusal and refusal.reason in _WHOLLY_REFUSED else None

    def _with_odds(self, deed: Deed, state: State, *, strikes: bool) -> Deed:
        if (melee := melee_of(state, self._group)) is None:
            return deed
        clash = forecasts.Clash(state, melee)
        hint: Text = deed.hint
        if warning := clash.warning():
            hint = Joined((hint, Toned(warning, Tone.DANGER)), " ")
        marks = (*deed.marks, *clash.marks()) if strikes else deed.marks
        return Deed(deed.answers, hint, marks, clash.billing(), clash.forecast())
