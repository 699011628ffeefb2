"""An attack's odds as the screen shows them, with every number that they rest on."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from game.core.state import State
from game.core.templates import covers
from game.odds.explorer import as_bars, mean
from game.systems.hell_dorado.attacks import Attack, BlastAttack, ConeAttack, Direct, Melee, Shot, Strike
from game.systems.hell_dorado.battle import Intent
from game.systems.hell_dorado.chances import Fate, fates_in, landings
from game.systems.hell_dorado.planning import aimed_at, plan
from game.systems.hell_dorado.presenter.log import modifiers_text
from game.systems.hell_dorado.presenter.wording import (
    ATTACK_DIE,
    CONDITION_ICONS,
    CONDITION_NAMES,
    PROTECTION_ICON,
    RIPOSTE_DIE,
    TRAY_LEGEND,
    means_name,
)
from game.systems.hell_dorado.reckoning import HANDFUL, Victim, total
from game.systems.hell_dorado.sheet import Weapon
from game.view.cast import billed, named
from game.view.message import Joined, Percent, Text, Tone, msg, nmsg
from game.view.panels import Billing, Factor, Forecast, Risk
from game.view.stage import Tag

_SKULL, _WOUND, _WARNING = "death-skull", "drop", "hazard-sign"
_DICE, _NEEDS = "dice-six-faces-six", "archery-target"
_LEAST_DEADLY = 0.005
_LEAST_TAGGED = 0.1
"""Those who are less likely than this to be caught by a stray blast get no tag: the heat map speaks for them."""


def victims(attack: Attack) -> dict[str, Victim]:
    match attack:
        case Melee():
            found = [victim for victim in (attack.defender, attack.attacker) if victim]
        case Shot():
            found = [attack.target, *attack.engaged]
        case ConeAttack():
            found = list(attack.victims)
        case BlastAttack():
            found = [victim for victim, _ in attack.exposed]
        case Direct():
            found = [attack.target]
    return {victim.figure: victim for victim in found}


class Outlook:
    """A legal attack, seen from before its dice."""

    def __init__(self, state: State, intent: Intent) -> None:
        self._state, self._intent = state, intent
        self._side = state.figures[intent.attacker].side
        self.attack = plan(state, intent)
        self.fates = fates_in(self.attack)
        self.aimed_at = aimed_at(state, intent)
        self._enemies = [figure.id for figure in self.aimed_at if figure.side != self._side]

    @property
    def foremost(self) -> str:
        """The target, or the enemy under the template that has most to fear."""
        return max(self._enemies, key=lambda name: (self.fates[name].dies, mean(self.fates[name].damage)))

    @property
    def worth(self) -> float:
        """The life that enemies stand to lose, less half of what friends do."""

        def loss(fate: Fate) -> float:
            return sum(min(damage, fate.life) * chance for damage, chance in fate.damage.items())

        return sum(loss(fate) * (-0.5 if self._is_friend(name) else 1) for name, fate in self.fates.items())

    def billing(self) -> Billing:
        state, attack = self._state, self.attack
        pools = [(ATTACK_DIE,) * (HANDFUL if isinstance(attack, Direct) else attack.strike.pool.dice)]
        if isinstance(attack, Melee) and attack.riposte:
            pools.append((RIPOSTE_DIE,) * attack.riposte.pool.dice)
        target = billed(state, self.foremost) if len(self._enemies) == 1 else None
        return Billing(
            means_name(state, self._intent), billed(state, self._intent.attacker), target, tuple(pools), TRAY_LEGEND
        )

    def chances(self) -> Forecast:
        """Brief enough to stay under the dice as they are thrown."""
        fate, title = self.fates[self.foremost], msg("Chances of damage")
        if len(self._enemies) > 1:
            title = msg("Damage: {who}", who=self._state.setup.looks[self.foremost].name)
        kill = Risk(_SKULL, msg("Kills (mean damage {mean})", mean=mean(fate.damage)), fate.dies, Tone.ACCENT)
        return Forecast(title, as_bars(fate.damage), fate.life, risks=(kill, *self._dangers()))

    def forecast(self) -> Forecast:
        brief, conditions = self.chances(), self.fates[self.foremost].conditions
        states = (Risk(CONDITION_ICONS[it], CONDITION_NAMES[it], conditions[it], Tone.PLAIN) for it in conditions)
        return replace(brief, risks=(brief.risks[0], *states, *brief.risks[1:]), factors=tuple(self._factors()))

    def tags(self) -> Iterator[Tag]:
        """Over each victim, the chance that it dies, or that it is wounded if death is unlikely."""
        for name, fate in self.fates.items():
            figure = self._state.figures[name]
            is_deadly = fate.dies >= _LEAST_DEADLY
            is_at_risk = fate.reached >= _LEAST_TAGGED and (is_deadly or not isinstance(self.attack, Melee))
            if is_at_risk or figure in self.aimed_at:
                icon, chance = (_SKULL, fate.dies) if is_deadly else (_WOUND, fate.hurt)
                tone = Tone.WARNING if self._is_friend(name) else Tone.FOE
                who = named(self._state, name)
                falls = msg("the chance that {who} falls", who=who)
                detail = falls if is_deadly else msg("the chance that {who} takes damage", who=who)
                tag = Tag(figure.square, Percent(chance), tone, icon, size=figure.size, detail=detail)
                if isinstance(self.attack, ConeAttack | BlastAttack):  # A line for each victim would hide the board.
                    shared = msg("Chance to kill") if is_deadly else msg("Chance to wound")
                    tag = replace(tag, detail=shared, subject=who)
                yield tag

    def _is_friend(self, name: str) -> bool:
        return self._state.figures[name].side == self._side

    def _dangers(self) -> Iterator[Risk]:
        attack = self.attack
        friends = [name for name in self.fates if self._is_friend(name)]
        match attack:
            case Melee(riposte=Strike()):
                fate = self.fates[self._intent.attacker]
                yield Risk("sword-clash", msg("Dies of the riposte"), fate.dies, Tone.DANGER)
            case Shot() if friends:
                strays = sum(self.fates[name].reached for name in friends)
                yield Risk(_WARNING, msg("Strays onto a friend"), strays, Tone.WARNING)
            case ConeAttack() if friends:
                yield Risk(_WARNING, msg("Covers a friend"), 1.0, Tone.WARNING)
            case BlastAttack() if friends:
                bases = [self._state.figures[name].footprint for name in friends]
                places = landings(attack).items()
                caught = sum(chance for at, chance in places if any(covers(attack.ground, at, it) for it in bases))
                yield Risk(_WARNING, msg("Covers a friend"), min(1.0, round(caught, 12)), Tone.WARNING)

    def _factors(self) -> Iterator[Factor]:
        attack = self.attack
        if not isinstance(attack, Direct):
            yield from _roll(attack.strike, nmsg("{n} die", "{n} dice", attack.strike.pool.size), Tone.ACCENT)
        match attack:
            case Melee():
                yield from _armour(attack.defender, Tone.ACCENT)
                yield from _riposte(attack)
            case Shot():
                yield from _armour(attack.target, Tone.ACCENT)
                if attack.engaged:
                    yield Factor(_WARNING, msg("Melee"), msg("strays on more odd dice than even"), Tone.WARNING)
            case Direct():
                yield _precision(attack.weapon, "")
                yield from _armour(attack.target, Tone.ACCENT)
            case _:
                gain = msg("each hit is a reroll") if isinstance(attack, ConeAttack) else msg("deviates 5, −1 a hit")
                yield _precision(attack.strike.weapon, gain)
                yield from self._armour_of_the_covered()

    def _armour_of_the_covered(self) -> Iterator[Factor]:
        """Those who are protected alike share a line, and that of the chart comes first."""
        found, alike = victims(self.attack), defaultdict[Victim, list[Text]](list)
        for name in dict.fromkeys((self.foremost, *(figure.id for figure in self.aimed_at))):
            alike[replace(found[name], figure="", life=0)].append(named(self._state, name))
        for victim, names in alike.items():
            yield from _armour(victim, Tone.ACCENT, Joined(tuple(names)))


def _roll(strike: Strike, headline: Text, tone: Tone) -> Iterator[Factor]:
    pool, reasons = strike.pool, [modifiers_text(strike.pool.modifiers)]
    if pool.rerolls:
        reasons.append(nmsg("{n} as a reroll", "{n} as rerolls", pool.rerolls))
    if pool.automatic_damage:
        reasons.append(msg("{dice} as sure damage", dice=pool.automatic_damage))
    yield Factor(_DICE, headline, Joined(tuple(reasons), " · "), tone)
    needs = msg("Hits on {needs}+", needs=strike.difficulty.needs)
    yield Factor(_NEEDS, needs, modifiers_text(strike.difficulty.factors), tone)


def _riposte(melee: Melee) -> Iterator[Factor]:
    if melee.riposte is None or melee.attacker is None:
        yield Factor("sword-clash", msg("No riposte"), tone=Tone.GOOD)
        return
    yield from _roll(melee.riposte, nmsg("Riposte, {n} die", "Riposte, {n} dice", melee.riposte.pool.size), Tone.FOE)
    yield from _armour(melee.attacker, Tone.FOE)


def _precision(weapon: Weapon, remark: Text) -> Factor:
    return Factor("bright-explosion", msg("5 dice on {needs}+", needs=weapon.precision), remark)


def _armour(victim: Victim, tone: Tone, name: Text = "") -> Iterator[Factor]:
    reasons = [modifiers_text(victim.protection)] if victim.protection else []
    reasons += [msg("bane +{damage}", damage=victim.bane)] * bool(victim.bane)
    if reasons:
        change = f"{victim.bane - total(victim.protection):+}".replace("-", "−")
        headline = Joined((name or msg("Damage"), change), "\u00a0")
        yield Factor(PROTECTION_ICON, headline, Joined(tuple(reasons)), tone)
