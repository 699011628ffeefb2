"""Attacks and spells on the board: the defence is chosen, the dice fall, and the results follow."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.core.dice import Die
from game.core.events import Turned
from game.core.figures import Figure
from game.core.geometry import Facing
from game.core.table import Table, Why, sift
from game.systems.nephilim import results
from game.systems.nephilim.aftermath import befall
from game.systems.nephilim.approaches import choose_approach
from game.systems.nephilim.attack_events import Attempted, Defended, Fired, Jammed, ShieldBroke, Strayed
from game.systems.nephilim.battle import Attempt, fighter_of, rules_of
from game.systems.nephilim.d100 import Grade
from game.systems.nephilim.damage import spell_track
from game.systems.nephilim.defences import defences
from game.systems.nephilim.events import SpellCast
from game.systems.nephilim.exchange import Assault, Blow, attack_as_read
from game.systems.nephilim.fighter import Lasting
from game.systems.nephilim.options import Attack, Topic
from game.systems.nephilim.planning import as_found_by, attempts, bystanders, plan, plan_spell
from game.systems.nephilim.resolving import resolve
from game.systems.nephilim.round_events import Deferred
from game.systems.nephilim.scores import attack_approaches
from game.systems.nephilim.tables import (
    RATES,
    Ammunition,
    Approaches,
    Defence,
    Manoeuvre,
    Rate,
    WeaponKind,
    defences_against,
)
from game.systems.nephilim.targeting import out_of_reach
from game.systems.nephilim.terms import total

_STRAY_DIE = Die("d10", tuple(face // 2 for face in range(1, 11)))


def attack(table: Table, attacker: Figure, option: Attack, targets: Sequence[str]) -> None:
    """A blow whose target has fallen is not struck, and a jam, a disarming or a fall ends the attack."""
    state = table.state
    in_hand, simplified = fighter_of(state, attacker).in_hand, rules_of(state).simplified
    for place, attempt in enumerate(attempts(state, attacker, option, targets)):
        fighter = fighter_of(state, attacker)
        sweeping = place > 0 and option.rate is Rate.CONTINUOUS_BURST
        jammed = option.manoeuvre.ranged and fighter.arm is not None and fighter.arm.jammed
        if fighter.fate or fighter.stupor or fighter.in_hand != in_hand or jammed:
            return
        if state.figures[attempt.target].standing:
            _strike(table, attempt, 0 if sweeping or simplified else RATES[option.rate].cartridges)


def cast(table: Table, caster: Figure, index: int, target: Figure) -> None:
    state = table.state
    spell = fighter_of(state, caster).sheet.spells[index]
    _face(table, caster, target)
    table.emit(SpellCast(caster.id, index, target.id))
    choose_approach(table, caster, Approaches((spell.element,)))
    blow, _ = resolve(table, plan_spell(state, caster, index, target), Topic.SPELL_TEST)
    effect: results.Result = results.Harm(target.id, caster.id, blow.damage, spell_track(spell))
    if spell.summons:
        effect = results.Summoning(caster.id, caster.id, index)
    elif spell.ward:
        effect = results.Warding(target.id, caster.id, Lasting(spell.ward, spell.rounds))
    elif spell.penalty:
        effect = results.Curse(target.id, caster.id, Lasting(spell.penalty, spell.rounds))
    if not blow.hits or (isinstance(effect, results.Harm) and not blow.damage):
        return
    if rules_of(state).simplified:
        table.emit(Deferred(effect, to_next_round=True))
    else:
        befall(table, effect)


def _square_up(table: Table, attempt: Attempt) -> tuple[Assault, Defence]:
    """Every choice that comes before the dice."""
    state, manoeuvre = table.state, attempt.attack.manoeuvre
    attacker, target = state.figures[attempt.attacker], state.figures[attempt.target]
    _face(table, attacker, as_found_by(state, attacker, target))
    choose_approach(table, attacker, attack_approaches(manoeuvre, rules_of(state)))
    assault = plan(state, attempt)
    table.emit(Attempted(attempt, assault.arm))
    why = Why(Topic.DEFENCE, target.id, attacker.id)
    defence = assault.rollers[1].choose(table, why, *sift(defences(assault))).defence
    if defence is not Defence.NONE:
        choose_approach(table, target, defences_against(manoeuvre)[defence].approaches)
    return replace(assault, target=fighter_of(state, target)), defence


def _strike(table: Table, attempt: Attempt, cartridges: int = 0) -> None:
    assault, defence = _square_up(table, attempt)
    if assault.weapon.ranged and assault.arm is not None and cartridges:
        table.emit(Fired(attempt.attacker, assault.arm, cartridges))
    exchange = assault.against(defence)
    blow, dice = resolve(table, exchange)
    if dice.reply:
        table.emit(Defended(attempt.target, defence))
        if (
            blow.hits
            and not blow.foiled
            and assault.attack.manoeuvre is Manoeuvre.SHOOT
            and not assault.target.sheet.shield
        ):
            table.emit(ShieldBroke(attempt.target))
    if assault.weapon.kind is WeaponKind.FIREARM and assault.arm is not None and not assault.rules.simplified:
        if attack_as_read(exchange, dice).grade is Grade.FUMBLE:
            table.emit(Jammed(attempt.attacker, assault.arm))
        if not blow.hits and assault.weapon.ammunition is Ammunition.ASSAULT_RIFLE:
            _stray(table, attempt)
    for result in _results(assault, defence, blow):
        befall(table, result)
    if blow.foiled and defence is Defence.COUNTER:
        _strike_back(table, attempt)


def _results(assault: Assault, defence: Defence, blow: Blow) -> Iterator[results.Result]:
    attacker, target = (roller.figure for roller in assault.rollers)
    manoeuvre = assault.attack.manoeuvre
    if blow.touches:
        yield from _wounds(assault, blow.damage)
        if manoeuvre is Manoeuvre.STRANGE:
            yield results.Unsettling(target, attacker)
    if blow.returned:
        yield from _wounds(assault.answered(), total(blow.returned))
    if blow.hits and not blow.foiled and manoeuvre in (Manoeuvre.HOLD, Manoeuvre.TRIP):
        yield (results.Grip if manoeuvre is Manoeuvre.HOLD else results.Tumble)(target, attacker)
    if blow.foiled and defence is Defence.DISARM:
        yield results.Disarming(attacker, target)
    if blow.foiled and defence is Defence.FLEE:
        yield results.Flight(target, target)


def _wounds(assault: Assault, damage: int) -> Iterator[results.Result]:
    """What a weapon does to one whom it has touched."""
    attacker, target = (roller.figure for roller in assault.rollers)
    weapon, wrestling = assault.weapon, assault.attack.manoeuvre in (Manoeuvre.HOLD, Manoeuvre.TRIP)
    if damage:
        yield results.Harm(target, attacker, damage, non_lethal=None if wrestling else weapon.non_lethal)
    if damage and weapon.poison and not wrestling:
        yield results.Venom(target, attacker, weapon.poison)
    if weapon.orichalcum and assault.arm is not None and assault.target.is_nephilim:
        yield results.OrichalcumTouch(target, attacker, assault.arm)


def _strike_back(table: Table, attempt: Attempt) -> None:
    state = table.state
    striker, target = state.figures[attempt.target], state.figures[attempt.attacker]
    able = striker.standing and not fighter_of(state, striker).stupor
    if able and not out_of_reach(state, striker, Manoeuvre.STANDARD, target):
        _strike(table, Attempt(striker.id, Attack(Manoeuvre.STANDARD), target.id, counter=True))


def _stray(table: Table, attempt: Attempt) -> None:
    state = table.state
    shooter = state.figures[attempt.attacker]
    if not (crowd := bystanders(state, shooter, state.figures[attempt.target])):
        return
    (most,) = table.roll(shooter.side, Why(Topic.STRAY_ROLL, shooter.id, attempt.target), (_STRAY_DIE,))
    shots = {figure.id: plan(state, replace(attempt, target=figure.id)) for figure in crowd[:most]}
    hits = tuple((name, shot.impact.reckon()) for name, shot in shots.items())
    table.emit(Strayed(shooter.id, attempt.target, most, hits))
    for name, reckoning in hits:
        for result in _wounds(shots[name], total(reckoning)):
            befall(table, result)


def _face(table: Table, figure: Figure, target: Figure) -> None:
    facing = Facing.towards(figure.square, target.square)
    if target.square != figure.square and facing is not figure.facing:
        table.emit(Turned(figure.id, facing))
