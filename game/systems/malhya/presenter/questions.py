"""The questions that Malhya asks outside a hero's own activation, and the standing orders that settle them."""

from dataclasses import replace

from game.odds.explorer import mean
from game.systems.malhya.attack import attack_odds
from game.systems.malhya.battle import Attack, Battle, Defend, Hasten, Name, RemoveDie, Topic, Wait
from game.systems.malhya.hunt import Hunt
from game.systems.malhya.initiative import price_to_act_now
from game.systems.malhya.presenter.wording import attack_billing, chance_of, preview_forecast, row_effects, row_name
from game.view.cast import line, named, portrait, ring
from game.view.menu import Deed, Menu, StandingOrder, Tool
from game.view.message import Joined, Text, Tone, msg, nmsg
from game.view.offers import Offers
from game.view.panels import Slot
from game.view.stage import Mark, Route

STANDING_ORDERS = (
    StandingOrder(
        (Topic.DEFENCE,),
        msg("Defend by themselves"),
        msg(
            "Heroes take their best defence. Before they have acted, they pay only against a blow that could fell them."
        ),
        True,
    ),
    StandingOrder(
        (Topic.INITIATIVE_UNDER_THREAT,),
        msg("Never offer initiative"),
        msg("Otherwise, you may buy initiative whenever an enemy is about to attack."),
        False,
        nags=True,
    ),
    StandingOrder(
        (Topic.INITIATIVE,),
        msg("Offer initiative only in danger"),
        msg("Otherwise, it is offered before every activation."),
        True,
        nags=True,
    ),
    StandingOrder((Topic.TIE,), msg("Heroes go first on a tie"), msg("Otherwise, you choose who acts first."), True),
    StandingOrder(
        (Topic.TARGET,),
        msg("The sturdiest hero takes the blow"),
        msg("Otherwise, you choose between heroes who are equally near."),
        False,
    ),
    StandingOrder(
        (Topic.MINOR_TIE, Topic.DISTANT_TARGET),
        msg("Settle the minor ties"),
        msg("Those among enemies, and those with an enemy too far away to attack."),
        True,
    ),
    StandingOrder(
        (Topic.REMOVE_DIE,),
        msg("Remove the best die"),
        msg("Otherwise, you choose which defence die a special removes."),
        True,
    ),
)


def question(offers: Offers) -> Menu:
    match offers.request.why.topic:
        case Topic.DEFENCE:
            asked = _defence(offers)
        case Topic.INITIATIVE | Topic.INITIATIVE_UNDER_THREAT:
            asked = _initiative(offers)
        case Topic.REMOVE_DIE:
            asked = _die_to_remove(offers)
        case _:
            asked = _tie(offers)
    return replace(asked, default=offers.request.default.key)


def _defence(offers: Offers) -> Menu:
    state, battle = offers.state, offers.state.part(Battle)
    defender = offers.request.actor
    attacker_id, attack_row = battle.declared or ("", 0)
    attacker, fighter = state.figures[attacker_id], battle.fighters[defender.id]

    def tool(option: Defend) -> Tool:
        duel = state, attacker, Attack(defender.id, attack_row), option
        chances = attack_odds(*duel)
        risk = msg("Hurt {chance} · mean {mean}", chance=chance_of(chances, 1), mean=mean(chances))
        slot = Slot(option.key, "checked-shield", msg("Bare defence"), risk, 0, offers.refusal(option))
        if option.row is not None:
            row = fighter.sheet.armour.rows[option.row]
            slot = replace(
                slot, label=row_name(row, option.row), hint=Joined((row_effects(row), risk), " · "), cost=row.cost
            )
        preview = Deed((), "", (), attack_billing(*duel), preview_forecast(*duel))
        return Tool(slot, lambda: offers.deed(option, preview))

    options = sorted(offers.of(Defend), key=lambda option: -1 if option.row is None else option.row)
    text = msg(
        "{attacker} attacks. How does {who} defend?", attacker=named(state, attacker.id), who=named(state, defender.id)
    )
    marks = (line(attacker, defender, Tone.DANGER), ring(defender, Tone.FRIEND))
    return Menu(defender.id, tuple(map(tool, options)), question=text, marks=marks)


def _initiative(offers: Offers) -> Menu:
    state = offers.state
    leader = state.figures[offers.request.why.target or ""]
    who = named(state, leader.id)
    tools = [offers.button(Slot(Wait().key, "hourglass", msg("Wait"), msg("Keep your points.")), Wait())]
    for option in offers.of(Hasten):
        hero = state.figures[option.figure]
        slot = Slot(
            option.key, "sprint", state.setup.looks[hero.id].name, msg("Acts now."), price_to_act_now(state, hero.id)
        )
        tools.append(
            offers.button(replace(slot, portrait=portrait(state, hero.id)), option, (ring(hero, Tone.FRIEND),))
        )
    text: Text = msg("{who} is next. Buy initiative to act first?", who=who)
    marks: tuple[Mark, ...] = (ring(leader, Tone.WARNING),)
    if offers.request.why.topic is Topic.INITIATIVE_UNDER_THREAT:
        hunt = Hunt(state)
        chase = next(chase for chase in hunt.pursuits(leader) if chase.attacks)
        text = msg("{who} is about to attack. Buy initiative to act first?", who=who)
        walk = (leader.square, *hunt.path(leader, chase))
        marks += (
            Route(walk, Tone.FOE, intended=True, size=leader.size),
            line(replace(leader, square=walk[-1]), state.figures[chase.target], Tone.DANGER),
        )
    return Menu(None, tuple(tools), question=text, marks=marks)


def _tie(offers: Offers) -> Menu:
    state, enemy = offers.state, offers.request.why.figure

    def tool(option: Name) -> Tool:
        figure, fighter = state.figures[option.figure], state.part(Battle).fighters[option.figure]
        life = msg("Life {left}/{most}", left=fighter.life, most=fighter.sheet.life)
        return offers.naming(option, figure, life)

    text: Text = msg("Initiative is tied. Who acts first?")
    if enemy:
        text = msg("These heroes are equally near. Whom does {enemy} go for?", enemy=named(state, enemy))
    options = offers.of(Name)
    marks = tuple(ring(state.figures[option.figure], Tone.WARNING) for option in options)
    return Menu(None, tuple(map(tool, options)), question=text, marks=marks)


def _die_to_remove(offers: Offers) -> Menu:
    def tool(option: RemoveDie) -> Tool:
        label = msg("The dodge") if option.cancels else nmsg("{n} shield", "{n} shields", option.shields)
        return offers.button(Slot(option.key, "dodging" if option.cancels else "checked-shield", label), option)

    tools = tuple(map(tool, offers.of(RemoveDie)))
    return Menu(offers.request.why.figure, tools, question=msg("Which defence die does the special remove?"))
