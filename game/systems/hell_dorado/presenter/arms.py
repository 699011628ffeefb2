"""A fighter's attacks and orders, as deeds."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from game.core.engagement import engaged_with
from game.core.figures import Figure
from game.core.geometry import Square
from game.core.handling import GoTo
from game.core.table import Option, Refusal
from game.core.templates import centre_of, nearest_bearing
from game.systems.hell_dorado.actions import aims
from game.systems.hell_dorado.attacks import BlastAttack, Melee, Shot
from game.systems.hell_dorado.battle import Intent, fighter_of
from game.systems.hell_dorado.options import Disengage, Gait, Give, Hindrance, Target, Turn, Wield
from game.systems.hell_dorado.orders import life_restored
from game.systems.hell_dorado.presenter import hints, sights
from game.systems.hell_dorado.presenter.forecasts import Outlook
from game.systems.hell_dorado.presenter.legs import GAITS, Legs
from game.systems.hell_dorado.presenter.wording import explain, order_icon, order_name, weapon_name
from game.systems.hell_dorado.reach import after_move
from game.systems.hell_dorado.sheet import Category
from game.systems.hell_dorado.targeting import blast_refusal, covered_by, template_of
from game.view.cast import named, ring
from game.view.menu import Deed
from game.view.message import Text, Tone, Toned, msg
from game.view.offers import Offers
from game.view.stage import Mark, Tag
from game.view.templates import drawn


class Assault(NamedTuple):
    """One way to attack, with its worth beside the others."""

    deed: Deed
    worth: float = 0.0


class Arms:
    def __init__(self, offers: Offers, figure: Figure, legs: Legs) -> None:
        self._offers, self._state, self._figure, self._legs = offers, offers.state, figure, legs
        self._sheet = fighter_of(self._state, figure).sheet
        self.aims = cache(self._aims)

    def can_close_with(self, wield: Wield) -> bool:
        """Whether nothing but distance stands in the way of a contact weapon."""
        in_contact = self._sheet.weapons[wield.weapon].category is Category.CONTACT
        return in_contact and self._offers.request.refused.get(wield) in (None, Refusal(Hindrance.OUT_OF_REACH))

    def is_ready(self, wield: Wield) -> bool:
        """Whether a ranged weapon lacks nothing, unless it be a target."""
        return self._offers.request.refused.get(wield) in (None, Refusal(Hindrance.NO_TARGET))

    def targets(self, means: Wield | Give) -> list[Figure]:
        """Those on whom it can be used, after a move if need be."""
        state = self._state
        legal = [] if self._offers.refusal(means) else [aim for aim, refusal in self.aims(means).items() if not refusal]
        found = [state.figures[aim.figure] for aim in legal if isinstance(aim, Target)]
        if isinstance(means, Wield) and self.can_close_with(means):
            found += [enemy for enemy in state.enemies_of(self._figure) if self._legs.closing(enemy, GAITS)]
        return found

    def obvious(self, enemy: Figure) -> Deed | None:
        """The best of its weapons on this enemy. No template is obvious that covers a friend."""
        return _best(assault for wield in self._offers.of(Wield) for assault in self._ways(wield, enemy))

    def excuse(self, enemy: Figure) -> Text:
        """Why no attack on this enemy is obvious."""
        state, refused = self._state, self._offers.request.refused
        for wield in map(Wield, self._sheet.usable(Category.SHOT, Category.CONE, Category.BLAST)):
            weapon = self._sheet.weapons[wield.weapon]
            if refused.get(wield) == Refusal(Hindrance.UNLOADED):
                return explain(state, refused[wield])
            if not self.is_ready(wield):
                continue
            if refusal := self.aims(wield).get(Target(enemy.id)):
                return explain(state, refusal)
            if weapon.category is not Category.SHOT and self._centred(wield, enemy):
                name = Toned(weapon_name(weapon), Tone.ACCENT)
                return msg("A friend is too near: pick {weapon} to aim it.", weapon=name)
        return msg("{who} cannot be attacked from here.", who=named(state, enemy.id))

    def close_in(self, enemy: Figure, gait: Gait) -> Deed | None:
        wields = filter(self.can_close_with, self._offers.of(Wield))
        return _best(filter(None, (self._after_a_move(wield, enemy, (gait,)) for wield in wields)))

    def at(self, means: Wield | Give, target: Figure) -> Deed | None:
        """`None` if it is not meant for a figure of that side."""
        state, aim = self._state, Target(target.id)
        if aim not in self.aims(means):
            return None
        if (
            isinstance(means, Wield)
            and self.can_close_with(means)
            and (closing := self._after_a_move(means, target, GAITS))
        ):
            return closing.deed
        if refusal := self.aims(means)[aim]:
            return Deed((), explain(state, refusal), (sights.line(self._figure, target, Tone.MUTED),))
        if isinstance(means, Give) and not self._sheet.orders[means.order].direct:
            return self._aid(means, target)
        return self._standing(means, aim).deed

    def lay(self, wield: Wield, aim: Turn | GoTo) -> Deed:
        """A template where it is pointed: with its odds, or else with the reason why it cannot go there."""
        if refusal := self._misplaced(wield, aim):
            template = drawn(self._state, template_of(self._figure, aim), legal=False)
            weapon = self._sheet.weapons[wield.weapon]
            bands = (sights.range_bands(self._figure, weapon),) if isinstance(aim, GoTo) else ()
            return Deed((), explain(self._state, refusal), (template, *bands))
        return self._standing(wield, aim).deed

    def disengage(self, hint: Text) -> Deed:
        """With the odds of the worst parting blow, since the enemy picks it."""
        state, aim = self._state, Target(self._figure.id)
        blows = (
            Outlook(state, Intent(enemy.id, Wield(weapon), aim, parting=True))
            for enemy in engaged_with(state, self._figure)
            for weapon in fighter_of(state, enemy).sheet.usable(Category.CONTACT)
        )
        preview = Deed((), hint)
        if blow := max(blows, key=lambda it: (it.fates[aim.figure].dies, it.worth), default=None):
            preview = Deed(
                (),
                hints.warned(hint, state, self._figure.id, blow),
                tuple(blow.tags()),
                blow.billing(),
                blow.forecast(),
            )
        return self._offers.deed(Disengage(), preview)

    def _aims(self, means: Wield | Give) -> dict[Option, Refusal | None]:
        return aims(self._state, self._figure, means)

    def _misplaced(self, wield: Wield, aim: Turn | GoTo) -> Refusal | None:
        if isinstance(aim, Turn):
            return self.aims(wield)[aim]
        return blast_refusal(self._state, self._figure, self._sheet.weapons[wield.weapon], aim.square)

    def _ways(self, wield: Wield, enemy: Figure) -> Iterator[Assault]:
        state, figure = self._state, self._figure
        if self.can_close_with(wield) and (closing := self._after_a_move(wield, enemy, GAITS)):
            yield closing
        if not self.is_ready(wield):
            return
        category = self._sheet.weapons[wield.weapon].category
        if category in (Category.CONE, Category.BLAST):
            aim = self._centred(wield, enemy)
            if aim and all(it.side != figure.side for it in covered_by(state, figure, template_of(figure, aim))):
                yield self._standing(wield, aim)
        elif not self.aims(wield)[Target(enemy.id)]:
            yield self._standing(wield, Target(enemy.id))
        elif category is Category.SHOT and (square := self._legs.firing_place(wield, enemy)):
            yield self._before_a_shot(wield, enemy, square)

    def _centred(self, wield: Wield, enemy: Figure) -> Turn | GoTo | None:
        """The template laid straight on the enemy, if it may be and covers it."""
        figure, is_cone = self._figure, self._sheet.weapons[wield.weapon].category is Category.CONE
        aim = Turn(nearest_bearing(figure.footprint, centre_of(enemy.footprint))) if is_cone else GoTo(enemy.square)
        covers = not self._misplaced(wield, aim) and enemy in covered_by(self._state, figure, template_of(figure, aim))
        return aim if covers else None

    def _before_a_shot(self, wield: Wield, enemy: Figure, square: Square) -> Assault:
        """The rules pause after a walk that ends out of contact, so the shot takes a gesture of its own."""
        move, later = self._legs.go(Gait.WALK, square), after_move(self._state, self._figure, Gait.WALK, square)
        outlook = Outlook(later, Intent(self._figure.id, wield, Target(enemy.id)))
        hint = msg("Walk to get a shot at {target}.", target=named(later, enemy.id))
        line = sights.line_of_fire(later, later.figures[self._figure.id], enemy)
        marks = (*move.marks, line, *outlook.tags())
        return Assault(Deed(move.answers, hint, marks, outlook.billing(), outlook.forecast()), outlook.worth)

    def _after_a_move(self, wield: Wield, enemy: Figure, gaits: tuple[Gait, ...]) -> Assault | None:
        if (closing := self._legs.closing(enemy, gaits)) is None:
            return None
        gait, square = closing
        move, later = self._legs.go(gait, square), after_move(self._state, self._figure, gait, square)
        intent = Intent(self._figure.id, wield, Target(enemy.id))
        outlook = Outlook(later, intent)
        marks = (move.marks[0], ring(enemy, Tone.DANGER), *outlook.tags())
        hint = hints.after_a_move(later, intent, outlook, gait)
        deed = Deed((*move.answers, wield, intent.aim), hint, marks, outlook.billing(), outlook.forecast())
        return Assault(deed, outlook.worth)

    def _standing(self, means: Wield | Give, aim: Target | Turn | GoTo) -> Assault:
        intent = Intent(self._figure.id, means, aim)
        outlook = Outlook(self._state, intent)
        marks = (*self._marks(outlook, aim), *outlook.tags())
        preview = Deed(
            (aim,), hints.standing(self._state, intent, outlook), marks, outlook.billing(), outlook.forecast()
        )
        return Assault(self._offers.deed(means, preview), outlook.worth)

    def _marks(self, outlook: Outlook, aim: Target | Turn | GoTo) -> tuple[Mark, ...]:
        state, figure, attack = self._state, self._figure, outlook.attack
        if not isinstance(aim, Target):
            heat = (sights.heat_map(attack),) if isinstance(attack, BlastAttack) else ()
            return (drawn(state, template_of(figure, aim)), *sights.lit(figure, outlook.aimed_at), *heat)
        target = state.figures[aim.figure]
        if isinstance(attack, Shot):
            bands = sights.range_bands(figure, attack.strike.weapon)
            return bands, sights.line_of_fire(state, figure, target), ring(target, Tone.DANGER)
        return ring(target, Tone.DANGER), *(() if isinstance(attack, Melee) else (sights.line(figure, target),))

    def _aid(self, give: Give, friend: Figure) -> Deed:
        order = self._sheet.orders[give.order]
        life = life_restored(self._state, friend, order.heals)
        gain = Tag(
            friend.square,
            f"+{life}" if life else "",
            Tone.GOOD,
            order_icon(order),
            size=friend.size,
            detail=msg("what the order would do for this ally"),
        )
        hint = msg(
            "Help {who}: {order}.", who=named(self._state, friend.id), order=Toned(order_name(order), Tone.ACCENT)
        )
        return self._offers.deed(give, Deed((Target(friend.id),), hint, (ring(friend, Tone.GOOD), gain)))


def _best(assaults: Iterator[Assault]) -> Deed | None:
    best = max(assaults, key=lambda assault: assault.worth, default=None)
    return best.deed if best else None
