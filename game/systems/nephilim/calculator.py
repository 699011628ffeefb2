"""Nephilim in the calculator: every manoeuvre against every defence."""

from collections.abc import Sequence
from dataclasses import replace

from game.core.events import Rolled
from game.core.table import Event
from game.systems.calculating import Calculating, Way, damage_verdict, situated
from game.systems.nephilim import defences as defending
from game.systems.nephilim.attack_events import Concluded, Tested
from game.systems.nephilim.duel import NephilimDuel, Terms, assault_of, defence_of
from game.systems.nephilim.duel_round import play_round
from game.systems.nephilim.options import Attack, Defend
from game.systems.nephilim.presenter import tray
from game.systems.nephilim.presenter.log import DEFENCES
from game.systems.nephilim.presenter.repertoire import attack_name
from game.systems.nephilim.presenter.wording import HINDRANCES
from game.systems.nephilim.sheet import FISTS, Kind
from game.systems.nephilim.tables import MANOEUVRES, Defence, Manoeuvre, Rate, WeaponKind
from game.systems.nephilim.terms import total
from game.view.dice import Throw, ThrowBeside, TrayStep
from game.view.message import Text, msg
from game.view.vocabulary import worded


def attacks(duel: NephilimDuel) -> list[Way]:
    """The standard attack of a ranged weapon is its throw or its shot, and a firearm has its rates of fire."""
    weapon = duel.attacker.weapon or FISTS
    first = Manoeuvre.SHOOT if weapon.shoots else Manoeuvre.THROW if weapon.ranged else Manoeuvre.STANDARD
    rates = [rate for rate in Rate if rate is not Rate.SINGLE and weapon.kind is WeaponKind.FIREARM]
    others = [it for it in Manoeuvre if not it.ranged and it is not Manoeuvre.STANDARD]
    return [
        _attack(attack_name(Attack(first)), Manoeuvre.STANDARD),
        *(_attack(worded(rate.value), Manoeuvre.STANDARD, rate) for rate in rates),
        *(_attack(attack_name(Attack(manoeuvre)), manoeuvre) for manoeuvre in others),
    ]


def defences(duel: NephilimDuel) -> list[Way]:
    return [situated(DEFENCES[defence], defence=defence) for defence in Defence]


def refusal(duel: NephilimDuel) -> Text | None:
    assault, defence = assault_of(duel), duel.terms.situation.defence
    if MANOEUVRES[assault.attack.manoeuvre].nephilim_only and duel.attacker.kind is not Kind.NEPHILIM:
        return msg("Only a Nephilim can make this attack.")
    if assault.attack.manoeuvre is Manoeuvre.INSTINCTIVE_SHOT and assault.weapon.kind is not WeaponKind.FIREARM:
        return msg("This attack needs a firearm.")
    if defence is not defence_of(duel):
        return None
    if Defend(defence) not in (refusals := defending.defences(assault)):
        return msg("This defence is no answer to this attack.")
    reason = refusals[Defend(defence)]
    return HINDRANCES.get(reason.reason) if reason else None


def stage(event: Event, earlier: Sequence[Event], duel: NephilimDuel) -> list[TrayStep]:
    match event:
        case Rolled():
            dice = tray.handful(event)
            return [ThrowBeside(dice) if event.why.topic in tray.REPLIES else Throw((dice,))]
        case Tested():
            return [tray.verdict(event)]
        case Concluded(blow=blow) if blow.hits or blow.returned:
            return [damage_verdict(total(blow.returned or blow.reckoning), beneath=True)]
    return []


def _attack(name: Text, manoeuvre: Manoeuvre, rate: Rate = Rate.SINGLE) -> Way:
    def apply(duel: NephilimDuel) -> NephilimDuel:
        """A file may name the kind of the weapon, which no longer holds once that is changed."""
        terms, kind = duel.terms, (duel.attacker.weapon or FISTS).kind
        situation = replace(terms.situation, manoeuvre=manoeuvre, rate=rate)
        return replace(duel, terms=Terms(kind if terms.attack is kind else None, situation))

    return Way(name, apply)


CALCULATING = Calculating(
    "sabre-and-parry",
    attacks,
    defences,
    play_round,
    lambda roll, _: tray.handful(roll),
    stage,
    refusal,
    has_house_rules=True,
)
