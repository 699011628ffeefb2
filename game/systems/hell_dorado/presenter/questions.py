"""The questions that Hell Dorado asks outside a fighter's own action, and the standing orders that settle them."""

from dataclasses import replace

from game.core.state import State
from game.core.table import Option
from game.odds.explorer import mean
from game.systems.hell_dorado.battle import Battle, Intent
from game.systems.hell_dorado.chances import fates
from game.systems.hell_dorado.declaring import declared, with_vae
from game.systems.hell_dorado.options import Inflict, Lead, Punish, Reroll, Row, Target, Topic, Vae, Wield
from game.systems.hell_dorado.presenter.forecasts import Outlook
from game.systems.hell_dorado.presenter.log import row_text
from game.systems.hell_dorado.presenter.tray import blow_of
from game.systems.hell_dorado.presenter.wording import (
    COMMAND_ICON,
    CONDITION_ICONS,
    PROTECTION_ICON,
    command_points,
    weapon_name,
    word,
)
from game.systems.hell_dorado.sheet import amount_for
from game.view.cast import named, portrait, ring, tone_of
from game.view.menu import Deed, Menu, StandingOrder, Tool
from game.view.message import Joined, Text, Tone, msg, nmsg
from game.view.offers import Offers
from game.view.panels import Slot

STANDING_ORDERS = (
    StandingOrder((Topic.REROLL,), msg("Always reroll"), msg("Every miss that may be rerolled is."), True),
    StandingOrder(
        (Topic.RISKY_REROLL,),
        msg("Reroll even at a risk"),
        msg("Otherwise, you are asked in a shot into melee, and for each victim of a cone."),
        True,
    ),
    StandingOrder(
        (Topic.ROW, Topic.ROW_OR_STATE),
        msg("Always the most damage"),
        msg("Otherwise, you may use fewer hits, for the state that a lower row gives."),
        True,
    ),
    StandingOrder(
        (Topic.VAE_IN_ATTACK, Topic.VAE_IN_DEFENCE),
        msg("Never a Vae order"),
        msg("Otherwise, you may buy dice or Protection at the start of every attack."),
        True,
        Slot(
            "vae",
            COMMAND_ICON,
            msg("Vae"),
            msg("While this is lit, each attack offers your side dice or Protection for command points."),
        ),
    ),
    StandingOrder(
        (Topic.DAMAGE_TYPE,), msg("The best damage type"), msg("A weapon deals the type that is resisted least."), True
    ),
    StandingOrder(
        (Topic.RIPOSTE_WEAPON, Topic.PARTING_BLOW),
        msg("Strike back by themselves"),
        msg("Fighters riposte with their first weapon, and the best at Combat strikes whoever disengages."),
        True,
    ),
    StandingOrder(
        (Topic.FIRST_SIDE,),
        msg("Always start the round"),
        msg("Otherwise, with domination, you choose who starts."),
        False,
    ),
)


def question(offers: Offers) -> Menu:
    request, state = offers.request, offers.state
    figure = request.why.figure
    options = [*request.options.values(), *request.refused]
    marks = (ring(state.figures[request.why.target], Tone.WARNING),) if request.why.target else ()
    tools = tuple(_answer(offers, option) for option in options)
    return Menu(figure, tools, question=_wording(offers), default=request.default.key, marks=marks)


def _wording(offers: Offers) -> Text:
    state, why = offers.state, offers.request.why
    who, target = (named(state, name) if name else "" for name in (why.figure, why.target))
    match why.topic:
        case Topic.FIRST_SIDE:
            return msg("You have domination. Who starts this round?")
        case Topic.PARTING_BLOW:
            return msg("{target} disengages. Who strikes the parting blow?", target=target)
        case Topic.RIPOSTE_WEAPON:
            return msg("{target} attacks. With what does {who} riposte?", target=target, who=who)
        case Topic.DAMAGE_TYPE:
            return msg("Which type of damage does {who} deal?", who=who)
        case Topic.VAE_IN_ATTACK | Topic.VAE_IN_DEFENCE:
            points = command_points(state.part(Battle).command[offers.request.seat])
            attacker = named(state, declared(state).attacker)
            return msg("{who} attacks. Give a Vae order? You have {points}.", who=attacker, points=points)
        case Topic.ROW | Topic.ROW_OR_STATE:
            return msg("Which row does {who} use on {target}?", who=who, target=target)
    return msg("Which misses does {who} reroll?", who=who)


def _answer(offers: Offers, option: Option) -> Tool:
    state, why = offers.state, offers.request.why
    match option:
        case Lead(side):
            hint = msg("Strike first.") if side == offers.request.seat else msg("See what they do, and act last.")
            return offers.button(
                Slot(option.key, "flying-flag", state.setup.sides[side].name, hint, tone=tone_of(state, side)), option
            )
        case Punish(figure, weapon):
            intent = Intent(figure, Wield(weapon), Target(why.target or ""), parting=True)
            label = Joined((state.setup.looks[figure].name, _weapon(state, figure, weapon)), " · ")
            return _foreseen(
                offers, option, Slot(option.key, "broadsword", label, portrait=portrait(state, figure)), intent
            )
        case Wield(weapon):
            slot = Slot(option.key, "broadsword", _weapon(state, why.figure or "", weapon))
            return _foreseen(offers, option, slot, replace(declared(state), riposte_weapon=weapon))
        case Vae():
            return _foreseen(offers, option, _vae(state, option), with_vae(state, offers.request.seat, option))
        case Inflict():
            return offers.button(_damage_type(state, option, why.target), option)
        case Row():
            return offers.button(_row(state, option, why.figure or "", why.target or ""), option)
    assert isinstance(option, Reroll)
    return offers.button(_reroll(state, option), option)


def _foreseen(offers: Offers, option: Option, slot: Slot, intent: Intent) -> Tool:
    """An answer that changes the odds says what each side would then stand to lose."""
    state, seat = offers.state, offers.request.seat
    if refusal := offers.refusal(option):
        return Tool(replace(slot, refusal=refusal))
    dealt = taken = 0.0
    for name, fate in fates(state, intent).items():
        if state.figures[name].side == seat:
            taken += mean(fate.damage)
        else:
            dealt += mean(fate.damage)

    def preview() -> Deed:
        outlook = Outlook(state, intent)
        return offers.deed(option, Deed((), "", tuple(outlook.tags()), outlook.billing(), outlook.forecast()))

    return Tool(replace(slot, hint=msg("On average deals {dealt}, takes {taken}", dealt=dealt, taken=taken)), preview)


def _weapon(state: State, figure: str, index: int) -> Text:
    return weapon_name(state.part(Battle).fighters[figure].sheet.weapons[index])


def _vae(state: State, vae: Vae) -> Slot:
    if not vae.cost:
        return Slot(vae.key, "hourglass", msg("No order"))
    parts: list[Text] = [nmsg("+{n} die", "+{n} dice", vae.dice)] * bool(vae.dice)
    if vae.shielded is None:
        return Slot(vae.key, "dice-six-faces-six", parts[0], cost=vae.cost)
    label = Joined((*parts, msg("+1 Protection")))
    return Slot(vae.key, PROTECTION_ICON, label, cost=vae.cost, portrait=portrait(state, vae.shielded))


def _damage_type(state: State, option: Inflict, target: str | None) -> Slot:
    resists = state.part(Battle).fighters[target].sheet.abilities.resists if target else ()
    resisted = amount_for(resists, option.damage_type)
    hint = msg("The target resists {amount}.", amount=resisted) if resisted else ""
    return Slot(option.key, "drop", word(option.damage_type), hint)


def _row(state: State, row: Row, striker: str, victim: str) -> Slot:
    blow = blow_of(state, striker, victim, row.hits)
    hint = msg("It kills.") if blow.kills else nmsg("{n} suffered", "{n} suffered", blow.suffered)
    if not row.hits:
        return Slot(row.key, "peace-dove", msg("Hold back"), hint)
    label = nmsg("{n} hit: {effect}", "{n} hits: {effect}", row.hits, effect=row_text(blow.row))
    return Slot(row.key, CONDITION_ICONS[blow.row.state] if blow.row.state else "drop", label, hint)


def _reroll(state: State, reroll: Reroll) -> Slot:
    count, throw = len(reroll.dice), state.part(Battle).throw
    if not count:
        return Slot(reroll.key, "hand", msg("Keep the roll"))
    hint: Text = ""
    if throw and throw.parity:
        hint = Joined(
            (nmsg("{n} odd die", "{n} odd dice", reroll.odd), nmsg("{n} even", "{n} even", count - reroll.odd))
        )
    return Slot(reroll.key, "dice-six-faces-six", nmsg("Reroll {n} miss", "Reroll {n} misses", count), hint)
