"""The dice of an attack: their heading, their odds, their arithmetic and what they count for."""

from collections.abc import Iterator, Mapping

from game.core.events import Rolled
from game.core.state import State
from game.odds.explorer import as_bars, at_least, mean
from game.systems.monster_cards.battle import Battle, Blow
from game.systems.monster_cards.chances import damage_odds
from game.systems.monster_cards.clash import BLOCKS_ON, HITS_ON
from game.systems.monster_cards.options import Topic
from game.systems.monster_cards.presenter.wording import ATTACK, DEFENCE, dice, signed
from game.view.cast import billed
from game.view.cues import Step, Working
from game.view.dice import DieLook, FaceLook, Handful, pip_die
from game.view.luck import Measure, Roll, Tally
from game.view.message import Joined, Percent, Text, Tone, msg, nmsg
from game.view.panels import Billing, Factor, Forecast

ATTACK_DIE, DEFENCE_DIE = pip_die("#b8282c"), pip_die("#efe6d0")
_CLOCK_DIE = DieLook("#2a52b8", tuple(FaceLook(numeral=str(hour)) for hour in range(1, 13)))
_LEGEND = (
    msg("Each red die hits on {least}+.", least=HITS_ON),
    msg("Each white die blocks a hit on {least}+. Each hit left is 1 damage.", least=BLOCKS_ON),
)


def billing(state: State, blow: Blow) -> Billing:
    pools = ((ATTACK_DIE,) * blow.attack, (DEFENCE_DIE,) * blow.defence)
    return Billing(msg("Attack roll"), billed(state, blow.attacker), billed(state, blow.defender), pools, _LEGEND)


def forecast(state: State, blow: Blow, chances: Mapping[int, float] | None = None, *, ahead: bool = False) -> Forecast:
    """The odds are the blow's own unless given. A forecast made `ahead` of the roll lists what they rest on."""
    chances, life = chances or damage_odds(blow), state.part(Battle).fighters[blow.defender].life
    summary = msg("Mean {mean} · fells {chance}", mean=mean(chances), chance=Percent(at_least(chances, life)))
    attack = nmsg("{n} die, hits on {least}+", "{n} dice, hit on {least}+", blow.attack, least=HITS_ON)
    defence = nmsg("{n} die, blocks on {least}+", "{n} dice, block on {least}+", blow.defence, least=BLOCKS_ON)
    factors = (
        Factor(ATTACK, attack, _listed(_attack_changes(blow))),
        Factor(DEFENCE, defence, _listed(_defence_changes(blow)), Tone.FRIEND),
    )
    return Forecast(msg("Chances of damage"), as_bars(chances), life, summary, factors=factors if ahead else ())


def handful(roll: Rolled) -> Handful:
    label, look = {
        Topic.ATTACK_ROLL: (msg("Attack"), ATTACK_DIE),
        Topic.DEFENCE_ROLL: (msg("Defence"), DEFENCE_DIE),
        Topic.THROW_ROLL: (msg("Throw"), ATTACK_DIE),
        Topic.DIRECTION_ROLL: (msg("Direction"), _CLOCK_DIE),
    }[Topic(roll.why.topic)]
    return Handful(label, (look,) * len(roll.faces), roll.faces)


def attack_working(blow: Blow) -> Working:
    return *_attack_changes(blow), Step(msg("Attack"), dice(blow.attack))


def defence_working(blow: Blow) -> Working:
    return *_defence_changes(blow), Step(msg("Defence dice"), str(blow.defence))


def luck(roll: Roll) -> list[Tally]:
    measure = {
        Topic.ATTACK_ROLL: Measure(msg("Hits"), ATTACK),
        Topic.DEFENCE_ROLL: Measure(msg("Blocks"), DEFENCE),
        Topic.THROW_ROLL: Measure(msg("True throws"), "unlit-bomb"),
    }.get(Topic(roll.why.topic))
    return [roll.each_die(measure, float)] if measure else []


def _attack_changes(blow: Blow) -> Iterator[Step]:
    return _changes({msg("Card"): blow.card, msg("Ally in contact"): blow.flank, msg("High ground"): blow.height})


def _defence_changes(blow: Blow) -> Iterator[Step]:
    return _changes(
        {
            msg("Shielded"): blow.shield,
            msg("Cover"): blow.cover,
            msg("Pierced"): -blow.pierce,
            msg("Discard"): blow.braced,
        }
    )


def _changes(changes: Mapping[Text, int]) -> Iterator[Step]:
    return (Step(label, signed(change)) for label, change in changes.items() if change)


def _listed(steps: Iterator[Step]) -> Text:
    parts = tuple(Joined((step.label, step.value), " ") for step in steps)
    return Joined(parts, " · ") if parts else ""
