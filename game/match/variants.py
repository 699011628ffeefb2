"""A duel as the calculator holds it: it has portraits, may be changed, and may be wrong for a while."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from game.core.board import Board
from game.core.figures import Figure
from game.core.geometry import Square
from game.core.setup import Look, Setup, Side
from game.core.state import State
from game.core.terrain import Terrain
from game.core.words import Words
from game.match.duels import Bout
from game.systems.calculating import Calculating, Way
from game.systems.registry import SYSTEMS
from game.systems.system import ATTACKER, DEFENDER, Duel, Flaw, System
from game.view.cast import portrait_of
from game.view.message import Joined, Text, msg
from game.view.panels import FigureCard
from game.view.stage import Portrait

ROLES = (ATTACKER, DEFENDER)
UNNAMED: dict[str, Text] = {ATTACKER: msg("The attacker"), DEFENDER: msg("The defender")}


@dataclass(frozen=True, slots=True)
class Duellist:
    look: Look
    sheet: Any


@dataclass(frozen=True)
class Variant:
    system_id: str
    attacker: Duellist
    defender: Duellist
    rules: Any
    terms: Any

    @property
    def system(self) -> System[Any, Any]:
        return SYSTEMS[self.system_id]

    @property
    def calculating(self) -> Calculating[Any]:
        assert self.system.calculating, "A system with no attack has no duel."
        return self.system.calculating

    @property
    def duel(self) -> Duel[Any, Any, Any]:
        names = {role: self.of(role).look.name or UNNAMED[role] for role in ROLES}
        return Duel(self.attacker.sheet, self.defender.sheet, self.rules, self.terms, names)

    @property
    def bout(self) -> Bout:
        """Only for a variant with no flaw."""
        return Bout(self.system, self.duel)

    @cached_property
    def flaws(self) -> tuple[Flaw, ...]:
        return tuple(self.system.check_rules(self.rules)) or tuple(self.system.duelling.check(self.duel))

    @property
    def refusal(self) -> Text | None:
        """Why it cannot be fought, if it cannot."""
        if not self.flaws:
            return None
        flaw = self.flaws[0]
        own = None if any(map(self.sheet_flaws, ROLES)) else self.calculating.refusal(self.duel)
        return own or Joined((flaw.cause, flaw.remedy), " ")

    def of(self, role: str) -> Duellist:
        return self.attacker if role == ATTACKER else self.defender

    def casting(self, role: str, duellist: Duellist) -> "Variant":
        return replace(self, attacker=duellist) if role == ATTACKER else replace(self, defender=duellist)

    def with_sheet(self, role: str, sheet: object) -> "Variant":
        return self.casting(role, replace(self.of(role), sheet=sheet))

    def sheet_flaws(self, role: str) -> list[Flaw]:
        """Those that the sheet has whatever the attack, with routes from its top."""
        return [replace(it, route=it.route[1:]) for it in self.flaws if it.route[1:] and it.route[0] == role]

    def making(self, *ways: Way) -> "Variant":
        duel = self.duel
        for way in ways:
            duel = way.apply(duel)
        return replace(self.with_sheet(ATTACKER, duel.attacker).with_sheet(DEFENDER, duel.defender), terms=duel.terms)

    @cached_property
    def attacks(self) -> tuple[Way, ...]:
        return tuple(self.calculating.attacks(self.duel))

    @cached_property
    def defences(self) -> tuple[Way, ...]:
        return tuple(self.calculating.defences(self.duel))

    def place_among(self, ways: tuple[Way, ...]) -> int | None:
        """That of the way which it already takes."""
        return next((place for place, way in enumerate(ways) if self.making(way) == self), None)

    def made_possible(self) -> "Variant":
        """Itself if it can be fought, else the first attack and defence that can, its own before the others."""
        return next((variant for variant in self._alternatives() if not variant.flaws), self)

    def portrait(self, role: str) -> Portrait:
        look = self.of(role).look
        return portrait_of(look, ROLES.index(role))

    def card(self, role: str) -> FigureCard:
        """As a game would show it. A sheet that is wrong has only its portrait."""
        name, count = self.duel.names[role], getattr(self.of(role).sheet, "count", 1)
        if count > 1:  # A profile's `count` reaches the sheet of a system that fights in groups.
            name = Joined((name, f"×{count}"), "\u00a0")
        if self.sheet_flaws(role):
            return FigureCard(self.portrait(role), name, self.of(role).look.role)
        state = self._state_with(role)
        return replace(self.system.presenter.card(state, state.figures[role]), portrait=self.portrait(role), name=name)

    @property
    def dice(self) -> tuple[str, ...]:
        """The names of those that a sheet may ask for."""
        return tuple(self.system.by_hand.kit(self._state_with()).dice)

    def _state_with(self, *roles: str) -> State:
        """A fighter that no player could lead is on a scripted side."""
        sheets = {role: self.of(role).sheet for role in roles}
        sides = {it: Side(it, Words(), any(self.system.check_sheet(sheets[it], self.rules, False))) for it in roles}
        looks = {role: self.of(role).look for role in roles}
        setup = Setup(self.system_id, Board(((Terrain.FLOOR,),)), sides, looks, round_limit=1)
        figures = {role: Figure(role, role, Square(0, 0)) for role in roles}
        return State(setup, figures, parts=(self.system.prepare(sheets, self.rules),))

    def _alternatives(self) -> Iterator["Variant"]:
        yield self
        yield from (self.making(way) for way in (*self.defences, *self.attacks))
        yield from (self.making(attack, defence) for attack in self.attacks for defence in self.defences)
