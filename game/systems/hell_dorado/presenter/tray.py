"""How the dice of an attack show its rule, from the first throw to the row that is read."""

from game.core.events import Rolled
from game.core.state import State
from game.systems.hell_dorado.attack_events import Blow, RowRead, Scored
from game.systems.hell_dorado.attacks import (
    LONGEST_DEVIATION,
    Attack,
    BlastAttack,
    ConeAttack,
    Direct,
    Melee,
    Shot,
    Strike,
)
from game.systems.hell_dorado.battle import Battle
from game.systems.hell_dorado.declaring import declared
from game.systems.hell_dorado.options import Topic
from game.systems.hell_dorado.planning import plan
from game.systems.hell_dorado.presenter.forecasts import victims
from game.systems.hell_dorado.presenter.wording import ATTACK_DIE, CLOCK_DIE, RIPOSTE_DIE, power_table
from game.systems.hell_dorado.reckoning import HANDFUL, total
from game.systems.hell_dorado.sheet import Weapon
from game.view.cast import named
from game.view.dice import (
    LATEST,
    Consult,
    Entry,
    Group,
    Handful,
    Judge,
    Reroll,
    Sort,
    Throw,
    ThrowBeside,
    TrayStep,
    Verdict,
)
from game.view.message import Joined, Text, Tone, msg, nmsg

_DEVIATIONS = tuple(Entry(str(LONGEST_DEVIATION - hits), "boot-prints") for hits in range(1, HANDFUL + 1))
_REROLLS = tuple(Entry(str(hits), "anticlockwise-rotation") for hits in range(1, HANDFUL + 1))


def thrown(event: Rolled, state: State) -> list[TrayStep]:
    topic, throw, attack = event.why.topic, state.part(Battle).throw, _under_way(state)
    assert throw, "Every roll of an attack comes after a `Throwing`."
    if topic is Topic.DIRECTION_ROLL:
        return [ThrowBeside(Handful(msg("Direction"), (CLOCK_DIE,), event.faces))]
    if topic is Topic.SECOND_ROLL:
        return [Reroll(throw.rerolled, event.faces)]
    table = power_table(_weapon(attack, event.why.figure or ""))
    first: TrayStep
    if topic is Topic.RIPOSTE_ROLL:
        first = ThrowBeside(Handful(msg("Riposte"), (RIPOSTE_DIE,) * len(event.faces), event.faces))
    else:
        label = msg("Damage") if topic is Topic.DAMAGE_ROLL else msg("Attack")
        first = Throw((Handful(label, (ATTACK_DIE,) * len(event.faces), event.faces),))
        table = (topic is Topic.ATTACK_ROLL and _template_table(attack)) or table
    return [first, Judge(throw.needs), Consult(table)]


def scored(event: Scored, state: State) -> list[TrayStep]:
    """A shot into melee sorts its dice, and the shooter of a template learns what its hits are worth."""
    attack = _under_way(state)
    if isinstance(attack, Shot) and attack.engaged:
        even, odd = (tuple(die for die, it in enumerate(event.dice) if it.odd is parity) for parity in (False, True))
        return [Sort(Group(msg("Even"), even, Tone.GOOD), Group(msg("Odd"), odd, Tone.WARNING))]
    if event.why.topic is not Topic.ATTACK_ROLL or not (table := _template_table(attack)):
        return []
    text: Text = nmsg("{n} reroll against each victim", "{n} rerolls against each victim", event.hits)
    if isinstance(attack, BlastAttack):
        toises = LONGEST_DEVIATION - event.hits
        text = nmsg("Deviates {n} toise", "Deviates {n} toises", toises) if toises else msg("Dead on target")
    return [Consult(table, event.hits), Verdict(text, Tone.ACCENT)]


def read(event: RowRead, state: State) -> list[TrayStep]:
    blow = blow_of(state, event.striker, event.victim, event.row)
    is_riposte = event.striker != declared(state).attacker
    # A riposte's verdict is the one that stays, and must not be taken for the attack's.
    verdict = msg("{key}: {value}", key=msg("Riposte") if is_riposte else named(state, event.victim), value=_sum(blow))
    return [
        Consult(power_table(event.weapon), event.row, LATEST if is_riposte else 0),
        Verdict(verdict, Tone.ACCENT if blow.suffered else Tone.MUTED),
    ]


def blow_of(state: State, striker: str, victim: str, row: int) -> Blow:
    """What that row would do, in the attack under way."""
    attack = _under_way(state)
    struck = victims(attack)[victim]
    automatic = _strike(attack, striker).pool.automatic_damage if isinstance(attack, Melee | Shot) else 0
    return Blow(striker, struck, _weapon(attack, striker).row(row), struck.bane if row else 0, automatic)


def _sum(blow: Blow) -> Text:
    if not blow.suffered:
        return msg("Blocked") if blow.inflicted else msg("No damage")
    damage, absorbed = (
        nmsg("{n} damage", "{n} damage", blow.suffered),
        min(blow.inflicted, total(blow.victim.protection)),
    )
    terms = "".join(f" {sign} {it}" for sign, it in (("+", blow.bane), ("−", absorbed), ("+", blow.automatic)) if it)
    return Joined((f"{blow.row.damage}{terms}", damage), " = ") if terms else damage


def _under_way(state: State) -> Attack:
    return plan(state, declared(state))


def _strike(attack: Melee | Shot | ConeAttack | BlastAttack, striker: str) -> Strike:
    riposte = attack.riposte if isinstance(attack, Melee) else None
    return riposte if riposte and riposte.roller.figure == striker else attack.strike


def _weapon(attack: Attack, striker: str) -> Weapon:
    return attack.weapon if isinstance(attack, Direct) else _strike(attack, striker).weapon


def _template_table(attack: Attack) -> tuple[Entry, ...]:
    return _DEVIATIONS if isinstance(attack, BlastAttack) else _REROLLS if isinstance(attack, ConeAttack) else ()
