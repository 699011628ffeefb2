"""The questions that Nephilim asks outside a fighter's own action, and the standing orders that settle them."""

from dataclasses import replace

from game.core.state import State
from game.core.table import Option
from game.systems.nephilim.battle import Battle, fighter_of
from game.systems.nephilim.chances import forecast_of_spending
from game.systems.nephilim.combinations import gives_up
from game.systems.nephilim.options import (
    Absorb,
    Approach,
    Combination,
    Declare,
    Defend,
    Seize,
    Spend,
    Squeeze,
    Target,
    Topic,
)
from game.systems.nephilim.presenter.forecasts import Outlook, columns
from game.systems.nephilim.presenter.log import DEFENCES
from game.systems.nephilim.presenter.repertoire import DEFENCE_ICONS, attack_name, defence_effect
from game.systems.nephilim.presenter.wording import CONSEQUENCES, ELEMENT_ICONS, element_name, number, phrases, price
from game.systems.nephilim.results import Harm
from game.systems.nephilim.tables import Defence
from game.systems.nephilim.terms import total
from game.view.cast import named, portrait, ring
from game.view.menu import Deed, Menu, StandingOrder, Tool
from game.view.message import Joined, Text, Tone, Toned, msg, nmsg
from game.view.offers import Offers
from game.view.panels import Slot

STANDING_ORDERS = (
    StandingOrder(
        (Topic.DEFENCE,),
        msg("Defend by themselves"),
        msg("Fighters make a sound defence that costs them nothing."),
        False,
    ),
    StandingOrder(
        (Topic.ABSORPTION,),
        msg("Absorb wounds cheaply"),
        msg("The smallest box that suffices, or else the lightest consequences."),
        True,
    ),
    StandingOrder(
        (Topic.ATTACK_MARGIN, Topic.DEFENCE_MARGIN),
        msg("Margins go to damage"),
        msg("Otherwise, a margin over 10 may lower the opponent’s score instead."),
        True,
    ),
    StandingOrder(
        (Topic.SAPIENCE, Topic.SUN),
        msg("Never pay to act first"),
        msg("Otherwise, each round starts by offering the first turn for Sapience or Sun."),
        True,
        Slot(
            "act_first",
            "stopwatch",
            msg("Act first"),
            msg("While this is lit, each round starts by offering the first turn for Sapience or Sun."),
        ),
    ),
    StandingOrder(
        (Topic.INTENTION,),
        msg("Declare no intention"),
        msg("Otherwise, each turn starts by binding the fighter to one combination."),
        True,
    ),
    StandingOrder(
        (Topic.SQUEEZE,),
        msg("Always squeeze"),
        msg("A fighter who is held takes 1 damage at the end of each round."),
        True,
    ),
)
COMBINATIONS: dict[Combination, tuple[str, Text]] = {
    Combination.OPEN: ("hourglass", msg("Decide on the way")),
    Combination.STANDARD: ("crossed-swords", msg("Move and attack")),
    Combination.COMMON_ACTION: ("hand", msg("Move and act")),
    Combination.DEFENSIVE_DOUBLE: ("checked-shield", msg("Double move and defend")),
    Combination.OFFENSIVE_DOUBLE: ("run", msg("Double move and attack")),
    Combination.SPRINT: ("sprint", msg("Sprint")),
}


def question(offers: Offers) -> Menu:
    request, state = offers.request, offers.state
    why, options = request.why, list(request.options.values())
    if why.topic is Topic.DEFENCE:
        options.sort(key=lambda option: _rank(offers, option))
    tools = tuple(_answer(offers, option) for option in (*options, *request.refused))
    marks = (ring(state.figures[why.target], Tone.WARNING),) if why.target else ()
    return Menu(why.figure, tools, question=_wording(offers), default=options[0].key, marks=marks)


def _wording(offers: Offers) -> Text:
    state, why = offers.state, offers.request.why
    battle = state.part(Battle)
    who, other = (named(state, name) if name else "" for name in (why.figure, why.target))
    match why.topic:
        case Topic.DEFENCE if battle.attempt:
            attack = Toned(attack_name(battle.attempt.attack), Tone.ACCENT)
            return msg("{other} attacks: {attack}. How does {who} defend?", other=other, attack=attack, who=who)
        case Topic.ABSORPTION if isinstance(battle.harm, Harm):
            degrees = battle.harm.degrees
            return nmsg("How does {who} absorb {n} degree?", "How does {who} absorb {n} degrees?", degrees, who=who)
        case Topic.SAPIENCE:
            return msg("Does a Nephilim spend a point of Sapience to act first?")
        case Topic.SUN:
            return msg("Does an initiate give up a degree of Sun to act first?")
        case Topic.APPROACH:
            return msg("Which approach does {who} take?", who=who)
        case Topic.INTENTION:
            return msg("What does {who} intend to do?", who=who)
        case Topic.FURTHER_TARGET | Topic.TARGET:
            return msg("Whom else does {who} shoot at?", who=who)
        case Topic.SQUEEZE:
            return msg("Does {who} squeeze {other}?", who=who, other=other)
    return msg("How does {who} spend the margin over 10?", who=who)


def _answer(offers: Offers, option: Option) -> Tool:
    state = offers.state
    match option:
        case Defend():
            return _defence(offers, option)
        case Target(name):
            return _figure(offers, option, name, "")
        case Seize(name):
            fighter = fighter_of(state, state.figures[name])
            hint = (
                msg("Sapience {points}", points=fighter.sapience)
                if fighter.is_nephilim
                else msg("Sun {degree}, once a fight", degree=fighter.ka.sun)
            )
            return _figure(offers, option, name, hint)
    return offers.button(_slot(offers, option), option)


def _slot(offers: Offers, option: Option) -> Slot:
    state, why = offers.state, offers.request.why
    match option:
        case Declare(combination):
            return Slot(
                option.key, *COMBINATIONS[combination], price(gives_up(state, state.figures[why.figure or ""], option))
            )
        case Approach(None):
            return Slot(option.key, "hand", msg("No approach"), msg("Nothing is added to the score."))
        case Approach(element) if element:
            degree = fighter_of(state, state.figures[why.figure or ""]).ka.of(element)
            hint = msg("It adds {degree} to the score.", degree=degree)
            return Slot(option.key, ELEMENT_ICONS[element], element_name(element), hint)
        case Absorb():
            return _absorption(state, option)
        case Spend(penalty):
            label = msg("−{penalty} to the opponent", penalty=penalty) if penalty else msg("All on the damage")
            hint = msg("Mean damage {mean}", mean=float(forecast_of_spending(state, option).mean))
            return Slot(option.key, "scales" if penalty else "drop", label, hint)
        case Squeeze():
            return Slot(option.key, "grab", msg("Squeeze"), nmsg("{n} damage", "{n} damage", 1))
    return Slot(option.key, "hourglass", msg("Only hold") if why.topic is Topic.SQUEEZE else msg("Nobody else"))


def _figure(offers: Offers, option: Option, name: str, hint: Text) -> Tool:
    """It can be chosen on the board too."""
    state = offers.state
    figure, slot = (
        state.figures[name],
        Slot(option.key, "meeple", state.setup.looks[name].name, hint, portrait=portrait(state, name)),
    )
    tool = offers.button(slot, option, (ring(figure, Tone.ACCENT),))
    return replace(tool, aim=lambda square: tool.deed() if tool.deed and square in figure.footprint.squares else None)


def _absorption(state: State, way: Absorb) -> Slot:
    battle = state.part(Battle)
    assert isinstance(battle.harm, Harm)
    boxes = battle.fighters[battle.harm.figure].health(battle.harm.track).boxes
    parts = [] if way.box is None else [msg("Box {value}", value=boxes[way.box])]
    label = Joined((*parts, *(CONSEQUENCES[it] for it in way.consequences)), " + ")
    if not way.consequences:
        return Slot(way.key, "check-mark", label, msg("No penalty."))
    hint = msg("Penalty: −{penalty}.", penalty=sum(it.degrees for it in way.consequences))
    return Slot(
        way.key, "broken-heart", label, msg("The weapon’s effect takes its place.") if battle.harm.non_lethal else hint
    )


def _outlook(state: State, defence: Defence) -> Outlook:
    attempt = state.part(Battle).attempt
    assert attempt, "A defence answers an attempt."
    return Outlook.of_attempt(state, attempt, defence)


def _rank(offers: Offers, option: Option) -> tuple[bool, bool, float, float]:
    """Those that cost nothing come first, by the damage that they let through."""
    assert isinstance(option, Defend)
    state, odds = offers.state, _outlook(offers.state, option.defence).odds
    costs = gives_up(state, offers.request.actor, option)
    return option.defence is Defence.NONE, bool(costs), odds.mean, -odds.foiled


def _defence(offers: Offers, option: Defend) -> Tool:
    state, defence = offers.state, option.defence
    slot = Slot(option.key, DEFENCE_ICONS[defence], DEFENCES[defence])
    if refusal := offers.refusal(option):
        return Tool(replace(slot, refusal=refusal))
    outlook, figure = _outlook(state, defence), offers.request.actor
    odds, score = outlook.odds, outlook.exchange.defence_score
    remarks = phrases(defence_effect(defence, outlook.exchange.row), price(gives_up(state, figure, option)))
    works = msg("Works"), odds.foiled / odds.hits
    cells = columns(number(total(score)) if score else "–", score, works, odds.mean, remarks)
    deed = Deed((option,), remarks, (outlook.tag(),), outlook.billing(), outlook.forecast())
    return Tool(replace(slot, hint=remarks, cells=cells), lambda: deed)
