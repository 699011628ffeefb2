"""The odds of an attack or of a spell as the screen shows them, with every number that they rest on."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from game.core.state import State
from game.odds.explorer import as_bars, at_least
from game.systems.nephilim.battle import Attempt, Battle
from game.systems.nephilim.chances import forecast_of
from game.systems.nephilim.damage import spell_track
from game.systems.nephilim.defences import default_defence
from game.systems.nephilim.exchange import Exchange
from game.systems.nephilim.fighter import Track
from game.systems.nephilim.planning import distance, plan, plan_spell
from game.systems.nephilim.presenter.log import DEFENCES, terms_text
from game.systems.nephilim.presenter.repertoire import DEFENCE_ICONS, attack_name
from game.systems.nephilim.presenter.tray import D100, LEGEND, REPLY_D100, highest_success
from game.systems.nephilim.presenter.wording import metres, number, spell_name
from game.systems.nephilim.tables import Defence
from game.systems.nephilim.terms import Terms, total
from game.systems.nephilim.wounds import capacity
from game.view.cast import billed
from game.view.message import Percent, Text, Tone, Toned, msg
from game.view.panels import Billing, Cell, Factor, Forecast, Risk
from game.view.stage import Tag

_SKULL, _WOUND, _SCORE = "death-skull", "drop", "archery-target"
_DEADLY_SHARE = 0.5
"""Below this share of the blows that land, the chance to fell would pass a good attack off as a hopeless one."""


class Outlook:
    """One blow, shot or spell, seen from before its dice."""

    def __init__(self, state: State, exchange: Exchange, title: Text, track: Track = Track.PHYSICAL) -> None:
        battle = state.part(Battle)
        self.exchange, self._state, self._title = exchange, state, title
        self._attacker, self._target = (state.figures[it.figure] for it in (exchange.attacker, exchange.defender))
        self._capacity = capacity(battle.fighters[self._target.id].health(track), battle.rules)
        self.odds = forecast_of(exchange)

    @staticmethod
    def of_attempt(state: State, attempt: Attempt, defence: Defence | None = None) -> "Outlook":
        """Against that defence, or else against the target's usual one."""
        assault = plan(state, attempt)
        return Outlook(state, assault.against(defence or default_defence(assault)), attack_name(attempt.attack))

    @staticmethod
    def of_spell(state: State, caster: str, index: int, target: str) -> "Outlook":
        spell = state.part(Battle).fighters[caster].sheet.spells[index]
        exchange = plan_spell(state, state.figures[caster], index, state.figures[target])
        return Outlook(state, exchange, spell_name(spell), spell_track(spell))

    @property
    def lands(self) -> float:
        """The chance that it wounds or, if it deals no damage, that it works."""
        return self.odds.hurts if self.exchange.impact.dealt else max(0, self.odds.hits - self.odds.foiled)

    @cached_property
    def worth(self) -> float:
        """The share of a felling blow that it deals on average, from 0 to 1."""
        felling = self._capacity + 1
        return sum(min(1, damage / felling) * chance for damage, chance in self.odds.damage.items())

    def billing(self) -> Billing:
        state, attacker, target = self._state, self._attacker.id, self._target.id
        pools = (D100, REPLY_D100) if self.exchange.defence_score else (D100,)
        return Billing(
            self._title, billed(state, attacker), billed(state, target) if target != attacker else None, pools, LEGEND
        )

    def chances(self) -> Forecast:
        """Brief enough to stay under the dice as they are thrown."""
        odds, exchange = self.odds, self.exchange
        if not exchange.impact.dealt:
            return chance_of_success(self.lands)
        needed = msg("Needs a roll of {most} or less", most=highest_success(total(exchange.score)))
        risks = [
            Risk(_SCORE, needed, odds.hits, Tone.PLAIN),
            Risk(_SKULL, msg("Out of the fight"), odds.exceeds(self._capacity), Tone.ACCENT),
        ]
        if exchange.clash:
            risks.append(Risk("sword-clash", msg("Is wounded instead"), at_least(odds.returned, 1), Tone.DANGER))
        return Forecast(msg("Chances of damage"), as_bars(odds.damage), self._capacity + 1, risks=tuple(risks))

    def forecast(self, *remarks: Factor) -> Forecast:
        return replace(self.chances(), factors=(*self._factors(), *remarks))

    def tag(self) -> Tag:
        """Over the target, the chance that the attack lands, or that it fells if most of those that land do."""
        down = self.odds.exceeds(self._capacity)
        icon, chance, detail = _WOUND if self.odds.hurts else _SCORE, self.lands, msg("The chance that it lands.")
        if down > _DEADLY_SHARE * self.lands:
            icon, chance, detail = _SKULL, down, msg("The chance that the target is put out of the fight.")
        tone = Tone.GOOD if self._target.side == self._attacker.side else Tone.FOE
        return Tag(self._target.square, Percent(chance), tone, icon, size=self._target.size, detail=detail)

    def range_factor(self, usual: int) -> Factor:
        reason = msg("range {length}", length=metres(usual))
        return Factor("eye-target", metres(distance(self._attacker, self._target)), reason, Tone.PLAIN)

    def _factors(self) -> Iterator[Factor]:
        exchange = self.exchange
        yield score_factor(exchange.score)
        if exchange.defence_score:
            name = msg("Defence") if exchange.clash else DEFENCES[exchange.defence]
            headline = msg("{defence} {score}", defence=name, score=number(total(exchange.defence_score)))
            icon = DEFENCE_ICONS[Defence.PARRY if exchange.clash else exchange.defence]
            yield Factor(icon, headline, terms_text(exchange.defence_score), Tone.FOE)
        elif self._target.side != self._attacker.side:
            remark = msg("any success is a critical") if exchange.always_critical else ""
            yield Factor(DEFENCE_ICONS[Defence.NONE], DEFENCES[Defence.NONE], remark, Tone.GOOD)
        if damage := exchange.impact.reckon():
            yield Factor(_WOUND, msg("Damage {damage}", damage=total(damage)), terms_text(damage))


def score_factor(score: Terms) -> Factor:
    return Factor(_SCORE, msg("Score {score}", score=number(total(score))), terms_text(score))


def chance_of_success(chance: float, *factors: Factor) -> Forecast:
    """For a test that works or does not."""
    risk = Risk("check-mark", msg("It works"), chance, Tone.ACCENT)
    names = msg("Failure"), msg("Success")
    return Forecast(msg("Chances of success"), (1 - chance, chance), risks=(risk,), factors=factors, names=names)


def joint_worth(outlooks: list[Outlook]) -> float:
    return 1 - math.prod(1 - outlook.worth for outlook in outlooks)


def columns(score: Text, terms: Terms, odds: tuple[Text, float], damage: float, remarks: Text) -> tuple[Cell, ...]:
    """A row of the manoeuvre or the defence menu. `odds` is a heading and its chance, and `damage` a mean."""
    return (
        Cell(msg("Score"), Toned(score, Tone.ACCENT), 5, numeric=True),
        Cell(msg("Made up of"), terms_text(terms), 19),
        Cell(odds[0], Percent(odds[1]), 5, numeric=True),
        Cell(msg("Damage"), msg("{mean}", mean=round(float(damage), 1)), 6, numeric=True),
        Cell(msg("Effect and cost"), remarks, 21),
    )
