"""A fighter's attacks on one enemy, ranked, as deeds and as the rows of a menu."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

from game.core.figures import Figure
from game.core.state import State
from game.core.table import Refusal
from game.systems.nephilim.actions import attacks
from game.systems.nephilim.combinations import Forfeit, gives_up
from game.systems.nephilim.movement import after_move
from game.systems.nephilim.options import Attack, Hindrance, Pace, Target
from game.systems.nephilim.planning import attempts, plan
from game.systems.nephilim.presenter import sights
from game.systems.nephilim.presenter.forecasts import Outlook, columns, joint_worth
from game.systems.nephilim.presenter.legs import Legs
from game.systems.nephilim.presenter.repertoire import attack_effect, attack_icon, attack_name
from game.systems.nephilim.presenter.wording import explain, number, phrases, price
from game.systems.nephilim.tables import RATES
from game.systems.nephilim.targeting import targets
from game.systems.nephilim.terms import total
from game.view.cast import named, ring
from game.view.menu import Deed, Menu, Tool
from game.view.message import Text, Tone, Toned, msg
from game.view.offers import Offers
from game.view.panels import Factor, Slot

_WORTH_WITHOUT_DEFENCE = 0.6
_WORTH_OF_A_CARTRIDGE = 0.01
_NO_MOVE = Deed(())


def in_melee(attack: Attack) -> bool:
    return not attack.manoeuvre.ranged


def at_one_target(attack: Attack) -> bool:
    return attack.manoeuvre.ranged and not attack.spread


def at_several_targets(attack: Attack) -> bool:
    return attack.spread


@dataclass
class Way:
    """One attack on one enemy. `state` is as the `move` that comes before it would leave it."""

    state: State
    figure: Figure
    attack: Attack
    enemy: Figure
    refusal: Refusal | None
    move: Deed

    @cached_property
    def blows(self) -> list[Outlook]:
        return [
            Outlook.of_attempt(self.state, it) for it in attempts(self.state, self.figure, self.attack, [self.enemy.id])
        ]

    @property
    def worth(self) -> float:
        """Less what it costs in defence and in ammunition."""
        exposed = Forfeit.DEFENCE in gives_up(self.state, self.figure, self.attack)
        cartridges = self.attack.shots * RATES[self.attack.rate].cartridges - 1
        return joint_worth(self.blows) * (_WORTH_WITHOUT_DEFENCE if exposed else 1) - cartridges * _WORTH_OF_A_CARTRIDGE

    def deed(self) -> Deed:
        state, first, attack = self.state, self.blows[0], self.attack
        tag = first.tag()
        if caveat := self._caveat():
            tag = replace(tag, detail=phrases(tag.detail, caveat))
        attempt = attempts(state, self.figure, attack, [self.enemy.id])[0]
        remarks, marks = [], (*self.move.marks[:1], *sights.on_target(state, attempt), tag)
        if attack.manoeuvre.ranged:
            weapon = plan(state, attempt).weapon
            remarks.append(first.range_factor(weapon.range))
            marks = (sights.range_bands(state, self.figure, weapon), *marks)
        if len(self.blows) > 1:
            remarks.append(
                Factor("bullets", self._scores(), msg("scores in turn; the odds are for the first"), Tone.PLAIN)
            )
        names = {"target": named(state, self.enemy.id), "attack": Toned(attack_name(attack), Tone.ACCENT)}
        hint = msg("Attack {target}: {attack}.", **names)
        if self.move.answers:
            hint = msg("Go up to {target}: {attack}.", **names)
        answers = (*self.move.answers, attack, Target(self.enemy.id))
        return Deed(answers, phrases(hint, self._price(), caveat), marks, first.billing(), first.forecast(*remarks))

    def row(self) -> Tool:
        attack = self.attack
        slot = Slot(attack.key, attack_icon(attack), attack_name(attack), attack_effect(attack))
        if self.refusal:
            return Tool(replace(slot, refusal=explain(self.state, self.refusal)))
        first, remarks = self.blows[0], phrases(slot.hint, self._price(), self._caveat())
        damage = sum(blow.odds.mean for blow in self.blows)
        score = number(total(first.exchange.score))
        cells = columns(score, first.exchange.score, (msg("Lands"), first.lands), damage, remarks)
        return Tool(replace(slot, hint=remarks, cells=cells), self.deed)

    def _caveat(self) -> Text:
        return msg("Odds for the first of {count}.", count=len(self.blows)) if len(self.blows) > 1 else ""

    def _scores(self) -> Text:
        return " / ".join(number(total(blow.exchange.score)) for blow in self.blows)

    def _price(self) -> Text:
        return price(gives_up(self.state, self.figure, self.attack))


class Arms:
    def __init__(self, offers: Offers, figure: Figure, legs: Legs) -> None:
        self._offers, self._state, self._figure, self._legs = offers, offers.state, figure, legs
        self._ways: dict[str, list[Way]] = {}

    def ways(self, enemy: Figure, kind: Callable[[Attack], bool]) -> list[Way]:
        """Refused ones too. Those of the melee come after a walk, if it takes one."""
        if enemy.id not in self._ways:
            self._ways[enemy.id] = self._find_ways(enemy)
        return [way for way in self._ways[enemy.id] if kind(way.attack)]

    def targets(self, kind: Callable[[Attack], bool]) -> list[Figure]:
        enemies = self._state.enemies_of(self._figure)
        return [enemy for enemy in enemies if any(not way.refusal for way in self.ways(enemy, kind))]

    def best(self, enemy: Figure, kind: Callable[[Attack], bool]) -> Way | None:
        return max((way for way in self.ways(enemy, kind) if not way.refusal), key=lambda way: way.worth, default=None)

    def choice(self, enemy: Figure, kind: Callable[[Attack], bool]) -> Deed:
        """It previews the best of these attacks, and opens the menu of them all. One alone needs no menu."""
        best, ways = self.best(enemy, kind), self.ways(enemy, kind)
        if best is None:
            return Deed((), ways[0].row().slot.refusal or "")
        if len(ways) == 1:
            return best.deed()
        hint = msg("Compare the ways to attack {target}.", target=named(self._state, enemy.id))
        return replace(best.deed(), answers=(), hint=hint, opens=lambda: self._menu(enemy, ways))

    def _menu(self, enemy: Figure, ways: list[Way]) -> Menu:
        rows = tuple(way.row() for way in sorted(ways, key=_rank))
        who, target = (named(self._state, it.id) for it in (self._figure, enemy))
        question = msg("How does {who} attack {target}?", who=who, target=target)
        return Menu(
            self._figure.id, rows, question=question, default=rows[0].slot.key, marks=(ring(enemy, Tone.DANGER),)
        )

    def _find_ways(self, enemy: Figure) -> list[Way]:
        state, figure, refused = self._state, self._figure, self._offers.request.refused
        here = _ways(state, figure, enemy, {it: refused.get(it) for it in self._offers.of(Attack)}, _NO_MOVE)
        melee = [way for way in here if in_melee(way.attack)]
        too_far = all(way.refusal for way in melee) and any(
            way.refusal == Refusal(Hindrance.OUT_OF_REACH) for way in melee
        )
        if not too_far or (square := self._legs.closing(enemy)) is None:
            return here
        later = after_move(state, figure, Pace.WALK, square)
        figure = later.figures[figure.id]
        blows = {it: why for it, why in attacks(later, figure).items() if isinstance(it, Attack) and in_melee(it)}
        return [way for way in here if not in_melee(way.attack)] + _ways(
            later, figure, enemy, blows, self._legs.go(Pace.WALK, square)
        )


def _rank(way: Way) -> tuple[float, float]:
    return (1, 0) if way.refusal else (-way.worth, -way.blows[0].lands)


def _ways(state: State, figure: Figure, enemy: Figure, listed: dict[Attack, Refusal | None], move: Deed) -> list[Way]:
    """What is wrong with this enemy comes before what is wrong with the nearest one."""
    kinds = {it.manoeuvre: it for it in listed}
    aimed = {manoeuvre: targets(state, figure, it)[Target(enemy.id)] for manoeuvre, it in kinds.items()}
    positional = (Hindrance.OUT_OF_SIGHT, Hindrance.OUT_OF_RANGE, Hindrance.TOO_CLOSE)

    def refusal(attack: Attack) -> Refusal | None:
        general, particular = listed[attack], aimed[attack.manoeuvre]
        return (particular or general) if general is None or general.reason in positional else general

    return [Way(state, figure, attack, enemy, refusal(attack), move) for attack in listed]
