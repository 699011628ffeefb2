"""How the events of a Malhya combat are played on screen, the dice above all."""

from functools import singledispatch

from game.core.events import Rolled
from game.core.state import State
from game.core.table import Event
from game.systems.malhya.attack import attack_odds
from game.systems.malhya.battle import Attack, Battle, Defend, Topic
from game.systems.malhya.dice import DAMAGE
from game.systems.malhya.events import (
    ActivationBegan,
    ActivationEnded,
    AttackLost,
    AttackSpecialFired,
    BonusAdded,
    Declared,
    DefenceSpecialFired,
    Defended,
    DieRemoved,
    Hastened,
    Healed,
    SpecialsCancelled,
    Struck,
    Stunned,
)
from game.systems.malhya.presenter import intents, tray, working
from game.systems.malhya.presenter.panels import STUN_ICON
from game.systems.malhya.presenter.wording import (
    ICONS,
    account,
    attack_billing,
    dice_looks,
    forecast,
    row_name,
    special,
)
from game.systems.malhya.sheet import Reach
from game.view import cast
from game.view import narration as common
from game.view.cast import items_named, missile, named
from game.view.cues import Bill, Cue, Focus, Hold, Jot, Lay, Log, Show, Sound, Step, change
from game.view.dice import Handful, Send, Throw
from game.view.message import Tone, Toned, msg, nmsg
from game.view.offers import points
from game.view.stage import Floater, Lunge, Recoil


@singledispatch
def narrate(event: Event, state: State) -> list[Cue]:
    return common.narrate(event, state)


@narrate.register
def _(event: ActivationBegan, state: State) -> list[Cue]:
    # Nothing separates the activations of enemies who only walk, so that they are shown walking together.
    figure = state.figures[event.figure]
    if state.is_scripted(figure):
        return [Show(lane=figure.id), *intents.explained(state, figure)]
    return [Lay(), Focus((figure.square,)), Show()]


@narrate.register
def _(event: ActivationEnded, state: State) -> list[Cue]:
    return [] if state.is_scripted(state.figures[event.figure]) else [Show(), Hold(0.1)]


@narrate.register
def _(event: Hastened, state: State) -> list[Cue]:
    line = msg("{who} spends {points} to act now.", who=named(state, event.figure), points=points(event.points))
    return [
        Show(),
        Log(line, "MA-5", working.of_haste(state, event)),
        Floater(state.figures[event.figure].square, f"+{event.points}", Tone.FRIEND, "hourglass"),
    ]


@narrate.register
def _(event: Declared, state: State) -> list[Cue]:
    attacker, defender = state.figures[event.attacker], state.figures[event.defender]
    rows = state.part(Battle).fighters[attacker.id].sheet.weapon.rows
    who, target = named(state, attacker.id), named(state, defender.id)
    line = msg("{who} attacks {target}.", who=who, target=target)
    if len(rows) > 1:
        line = msg(
            "{who} attacks {target}: {row}.",
            who=who,
            target=target,
            row=Toned(row_name(rows[event.row], event.row), Tone.ACCENT),
        )
    cues: list[Cue] = [
        Focus((attacker.square, defender.square)),
        Bill(attack_billing(state, attacker, Attack(defender.id, event.row))),
        Log(line, "malhya#enemy" if state.is_scripted(attacker) else "MA-3", working.of_declaration(state, event)),
        Show(),
    ]
    if state.is_scripted(attacker):
        cues += [Hold(0.2, (cast.line(attacker, defender, Tone.DANGER),)), Lay()]
    return cues


@narrate.register
def _(event: Defended, state: State) -> list[Cue]:
    battle = state.part(Battle)
    fighter = battle.fighters[event.defender]
    cues: list[Cue] = []
    if battle.declared:
        attacker, row = battle.declared
        duel = state, state.figures[attacker], Attack(event.defender, row), Defend(event.row)
        cues.append(Bill(attack_billing(*duel), forecast(attack_odds(*duel), fighter.life)))
    if event.row is not None and (defence := fighter.sheet.armour.rows[event.row]).cost:
        name = Toned(row_name(defence, event.row), Tone.ACCENT)
        who, cost = named(state, event.defender), points(defence.cost)
        line = msg("{who} defends: {row} ({cost}).", who=who, row=name, cost=cost)
        cues.append(Log(line, "MA-3", working.of_row(defence, event.row)))
    return cues


@narrate.register
def _(event: Rolled, state: State) -> list[Cue]:
    defends = event.why.topic is Topic.DEFENCE_ROLL
    handful = Handful(msg("Defence") if defends else msg("Attack"), dice_looks(state, event.dice), event.faces)
    return [Throw((handful,), joins=defends), Jot((handful,))]


@narrate.register
def _(event: BonusAdded, state: State) -> list[Cue]:
    return [*tray.steps(event), Jot(working.of_bonus(event))]


@narrate.register
def _(event: SpecialsCancelled, state: State) -> list[Cue]:
    step = Step(msg("Attack specials cancelled"), str(event.count))
    return [*tray.steps(event), Jot((step,))]


@narrate.register
def _(event: AttackSpecialFired | DefenceSpecialFired, state: State) -> list[Cue]:
    step = Step(msg("Attack") if isinstance(event, AttackSpecialFired) else msg("Defence"), special(event.effects))
    return [*tray.steps(event), Jot((step,))]


@narrate.register
def _(event: DieRemoved, state: State) -> list[Cue]:
    return [*tray.steps(event), Jot((Step(msg("Defence die removed, from the left"), str(event.die + 1)),))]


@narrate.register
def _(event: Struck, state: State) -> list[Cue]:
    attacker, defender = state.figures[event.attacker], state.figures[event.defender]
    is_shot = state.part(Battle).fighters[attacker.id].sheet.weapon.kind is Reach.RANGED
    blow: list[Cue] = [Sound("arrow"), missile(attacker, defender)] if is_shot else [Lunge(attacker.id, defender.id)]
    cues, verdict = tray.steps(event), tray.verdict(event)
    log = Log(account(event, named(state, event.defender)), "MA-2", working.of_blow(state, event))
    if not event.damage:
        return [
            *cues,
            *blow,
            Sound("block"),
            Show(),
            log,
            Floater(defender.square, verdict, Tone.MUTED),
        ]
    wound = Floater(defender.square, f"-{event.damage}", Tone.DANGER, ICONS[DAMAGE], size=defender.size)
    return [
        *cues,
        Send(tray.DAMAGE_CHIPS, defender.id),
        *blow,
        Sound("blow"),
        Show(),
        log,
        Recoil(defender.id),
        wound,
    ]


@narrate.register
def _(event: Stunned, state: State) -> list[Cue]:
    line = msg("The blow stuns {who}.", who=named(state, event.figure))
    return [
        Show(),
        Log(line, "MA-6"),
        Floater(state.figures[event.figure].square, msg("Stunned"), Tone.WARNING, STUN_ICON),
    ]


@narrate.register
def _(event: AttackLost, state: State) -> list[Cue]:
    square, line = (
        state.figures[event.figure].square,
        msg("{who} reels, and cannot attack.", who=named(state, event.figure)),
    )
    return [
        Lay(),
        Focus((square,)),
        Log(line, "MA-18"),
        Floater(square, msg("Stunned"), Tone.WARNING, STUN_ICON),
        Hold(0.4),
    ]


@narrate.register
def _(event: Healed, state: State) -> list[Cue]:
    line = nmsg(
        "{item}: {who} regains {n} life point.",
        "{item}: {who} regains {n} life points.",
        event.life,
        item=items_named(state, (event.item,)),
        who=named(state, event.patient),
    )
    life = state.part(Battle).fighters[event.patient].life
    log = Log(line, "MA-16", (change(msg("Life"), life, life + event.life),))
    return [Sound("potion"), Show(), log, Floater(event.square, f"+{event.life}", Tone.GOOD, "hearts")]
