"""A hero's action bar."""

from dataclasses import replace
from functools import cached_property

from game.core.figures import Figure
from game.core.geometry import Footprint, Metric, Square
from game.core.handling import GoTo, Handle, Leave
from game.core.tape import Request
from game.odds.explorer import mean
from game.systems.malhya.attack import attack_odds, out_of_reach
from game.systems.malhya.battle import Attack, Battle, Heal, Topic, Walk
from game.systems.malhya.heroes import COSTS, destinations, life_restored, reach
from game.systems.malhya.presenter.intents import threats
from game.systems.malhya.presenter.questions import question
from game.systems.malhya.presenter.wording import (
    attack_billing,
    chance_of,
    explain,
    preview_forecast,
    row_effects,
    row_name,
)
from game.systems.malhya.sheet import Reach
from game.view.cast import line, named, ring
from game.view.menu import Deed, Menu, Peek, Tool
from game.view.message import Tone, Toned, msg, pmsg
from game.view.offers import (
    Offers,
    describe_handling,
    first_deed,
    nearer_to,
    points,
    reach_area,
    usable_at,
)
from game.view.panels import Slot
from game.view.stage import Mark, Ring, Route, Tag

_ROW_ICONS = {
    Reach.MELEE: ("sword-slice", "sword-brandish", "sword-spin", "broadsword"),
    Reach.RANGED: ("bow-arrow", "arrowhead", "archery-target", "high-shot"),
}


def menu(request: Request, peek: Peek, selection: tuple[str, ...]) -> Menu:
    offers = Offers(request, explain)
    if request.why.topic is not Topic.ACTION:
        return question(offers)
    hero = request.actor
    return Menu(
        hero.id, _Bar(offers, hero).tools(), offers.ending(msg("Points that you keep pay for a better defence."))
    )


class _Bar:
    def __init__(self, offers: Offers, hero: Figure) -> None:
        self._offers = offers
        self._state = offers.state
        self._hero = hero
        self._weapon = self._state.part(Battle).fighters[hero.id].sheet.weapon

    def tools(self) -> tuple[Tool, ...]:
        hint = msg("One square a point; two on difficult ground.")
        slot = Slot("walk", "walking-boot", pmsg("action", "Move"), hint, 1, self._offers.refusal(Walk()), Tone.FRIEND)
        walk = Tool(slot, None, self._aim, self._reach_marks, msg("Choose an enemy to attack, or a square to go to."))
        rows = (self._attack_tool(index) for index in range(len(self._weapon.rows)))
        return (walk, *rows, *self._potions(), *self._handling, *self._offers.leaving())

    @cached_property
    def _handling(self) -> list[Tool]:
        def preview(option: Handle) -> Deed:
            square, cost = self._state.fixtures[option.fixture].square, points(COSTS[type(option)])
            hint = msg("{action} ({cost}).", action=describe_handling(self._state, option), cost=cost)
            return Deed(
                (),
                hint,
                (Ring(square, 1, Tone.ACCENT), Tag(square, cost, detail=msg("the action points that it costs"))),
            )

        return self._offers.handling(COSTS, preview)

    def _attack_tool(self, index: int) -> Tool:
        row, figures = self._weapon.rows[index], self._state.figures
        slot = Slot(
            f"attack_{index + 1}",
            _ROW_ICONS[self._weapon.kind][index],
            row_name(row, index),
            row_effects(row),
            row.cost,
            tone=Tone.DANGER,
        )
        # The nearest enemy comes first: its refusal is the one that explains an idle tool.
        attacks = sorted(
            (attack for attack in self._offers.of(Attack) if attack.row == index),
            key=lambda attack: Metric.COUNTED.distance(self._hero.footprint, figures[attack.target].footprint),
        )
        targets = {attack: figures[attack.target].footprint for attack in attacks}
        return self._offers.aimed(slot, targets, self._preview_attack, absent=msg("No enemy is left."))

    def _preview_attack(self, attack: Attack) -> Deed:
        state, target, row = self._state, self._state.figures[attack.target], self._weapon.rows[attack.row]
        chances, life = attack_odds(state, self._hero, attack), state.part(Battle).fighters[target.id].life
        name = Toned(row_name(row, attack.row), Tone.ACCENT)
        hint = msg("Attack {target}: {row} ({cost}).", target=named(state, target.id), row=name, cost=points(row.cost))
        chance, detail = (
            chance_of(chances, life),
            msg("the chance that {who} falls", who=named(state, target.id)),
        )
        fells = Tag(target.square, chance, Tone.DANGER, "death-skull", size=target.size, detail=detail)
        marks = (line(self._hero, target, Tone.DANGER), ring(target, Tone.DANGER), fells)
        return Deed(
            (), hint, marks, attack_billing(state, self._hero, attack), preview_forecast(state, self._hero, attack)
        )

    def _potions(self) -> list[Tool]:
        """One tool, unless the hero carries several kinds."""
        hint = msg("Drink it, or give it to an ally next to you. A fallen hero gets up.")
        slot = Slot("potion", "health-potion", msg("Potion"), hint, COSTS[Heal], tone=Tone.GOOD)
        cures, items = self._offers.of(Heal), self._state.setup.items
        kinds = sorted({cure.item for cure in cures})
        if len(kinds) < 2:
            return [self._potion(slot, cures)]
        return [
            self._potion(
                replace(slot, key=f"potion_{kind}", icon=items[kind].icon, label=items[kind].name),
                [cure for cure in cures if cure.item == kind],
            )
            for kind in kinds
        ]

    def _potion(self, slot: Slot, cures: list[Heal]) -> Tool:
        state = self._state

        def preview(cure: Heal) -> Deed:
            patient = state.figures[cure.patient]
            gain = Tag(
                patient.square,
                f"+{life_restored(state, cure)}",
                Tone.GOOD,
                "hearts",
                detail=msg("the life that it gives back"),
            )
            text = msg("Heal {who} ({cost}).", who=named(state, patient.id), cost=points(COSTS[Heal]))
            return Deed((), text, (ring(patient, Tone.GOOD), gain))

        # A click on a fallen hero over whom another stands is meant for the fallen one.
        cures = sorted(cures, key=lambda cure: state.figures[cure.patient].standing)
        patients = {cure: state.figures[cure.patient].footprint for cure in cures}
        return self._offers.aimed(slot, patients, preview, absent=msg("No potion left."))

    def _reach_marks(self) -> tuple[Mark, ...]:
        area = reach_area(self._state, self._hero, destinations(self._state, self._hero))
        targets = dict.fromkeys(attack.target for attack in self._available_attacks())
        return (area, *(ring(self._state.figures[target], Tone.DANGER) for target in targets))

    def _available_attacks(self) -> list[Attack]:
        return [attack for attack in self._offers.of(Attack) if self._offers.refusal(attack) is None]

    def _aim(self, square: Square) -> Deed | None:
        """The obvious thing to do to whatever is clicked: attack it, use it, or walk to it."""
        state, hero = self._state, self._hero
        if square in hero.footprint.squares and Leave().key in self._offers.request.options:
            return self._offers.deed(Leave(), Deed((), msg("Leave the board by the exit.")))
        if enemy := next((enemy for enemy in state.enemies_of(hero) if square in enemy.footprint.squares), None):
            return self._go_for(enemy)
        if usable_at(state, square):
            return first_deed(self._handling, square) or self._approach(Footprint(square))
        if square in destinations(state, hero):
            return self._walk_to(square)
        is_floor = square in state.setup.board.passable
        is_taken = any(square in ally.footprint.squares for ally in state.standing(hero.side))
        return self._approach(Footprint(square)) if is_floor and not is_taken else None

    def _go_for(self, enemy: Figure) -> Deed | None:
        state, hero = self._state, self._hero
        if attacks := [attack for attack in self._available_attacks() if attack.target == enemy.id]:
            best = max(attacks, key=self._worth)
            return self._offers.deed(best, self._preview_attack(best))
        ground, enemies = state.ground, state.enemies_of(hero)
        for square in (hero.square, *destinations(state, hero)):
            if not out_of_reach(ground, self._weapon, hero.at(square), enemy, enemies):
                if square == hero.square:
                    return self._offers.deed(Attack(enemy.id, 0), Deed(()))
                return self._walk_to(square, stops_short=True)
        return self._approach(enemy.footprint) or self._offers.deed(Attack(enemy.id, 0), Deed(()))

    def _worth(self, attack: Attack) -> float:
        """The damage that counts, for each point spent."""
        life = self._state.part(Battle).fighters[attack.target].life
        chances = attack_odds(self._state, self._hero, attack)
        wasted = mean({damage - life: chance for damage, chance in chances.items() if damage > life})
        return (mean(chances) - wasted) / self._weapon.rows[attack.row].cost

    def _approach(self, goal: Footprint) -> Deed | None:
        square = nearer_to(self._state, self._hero, goal, destinations(self._state, self._hero))
        return self._walk_to(square, stops_short=True) if square else None

    def _walk_to(self, square: Square, *, stops_short: bool = False) -> Deed:
        found = reach(self._state, self._hero)
        cost = points(round(found.costs[square]))
        marks = (
            Route((self._hero.square, *found.path_to(square)), Tone.FRIEND, size=self._hero.size),
            *threats(self._state, self._hero, square),
            Tag(square, cost, detail=msg("the action points that it costs")),
        )
        hint = msg("Get closer ({cost}).", cost=cost) if stops_short else msg("Go there ({cost}).", cost=cost)
        return self._offers.deed(Walk(), Deed((GoTo(square),), hint, marks))
