"""An attack on the board: weapons and damage types, then Vae orders, then the dice (HD-9, HD-12)."""

from dataclasses import replace

from game.core.figures import Figure
from game.core.state import State
from game.core.table import Refusal, Table, Why, sift
from game.systems.hell_dorado.attack_events import AttackEnded, Declared, RiposteReadied, TemplateLaid, VaeGiven
from game.systems.hell_dorado.attacks import Attack, Direct, Melee, Shot, resolve
from game.systems.hell_dorado.battle import Battle, Intent, fighter_of
from game.systems.hell_dorado.dice import Roller
from game.systems.hell_dorado.options import Hindrance, Inflict, Target, Topic, Vae, Wield
from game.systems.hell_dorado.planning import aimed_at, default_damage_type, plan, weapon_of
from game.systems.hell_dorado.reckoning import best_damage_type
from game.systems.hell_dorado.sheet import Category, Weapon
from game.systems.hell_dorado.targeting import template_of

_MOST_VAE_DICE = 2


def attack(table: Table, intent: Intent) -> None:
    state = table.state
    attacker = state.figures[intent.attacker]
    roller = Roller(attacker.id, attacker.side, state.is_scripted(attacker))
    target = intent.aim.figure if isinstance(intent.aim, Target) else None
    damage_type = _choose_damage_type(
        table, roller, target, weapon_of(state, intent), default_damage_type(state, intent)
    )
    table.emit(Declared(replace(intent, damage_type=damage_type)))
    if not isinstance(intent.aim, Target):
        covered = tuple(figure.id for figure in aimed_at(state, intent))
        table.emit(TemplateLaid(attacker.id, template_of(attacker, intent.aim), covered))

    planned = plan(state, intent)
    if isinstance(planned, Melee) and planned.riposte:
        _ready_riposte(table, planned.riposte.roller, attacker)
    for side in dict.fromkeys((attacker.side, *state.setup.sides)):
        if not state.setup.sides[side].scripted:
            _offer_vae(table, side, intent, planned)
    resolve(table, plan(state, declared(state)))
    table.emit(AttackEnded(declared(state)))


def declared(state: State) -> Intent:
    """The attack under way, with all that has been chosen and bought so far."""
    intent = state.part(Battle).declared
    if intent is None:
        raise LookupError("no attack is under way")
    return intent


def with_vae(state: State, side: str, vae: Vae) -> Intent:
    """The attack under way, as it would be if the side gave these orders."""
    intent = declared(state)
    return VaeGiven(side, _roller_for(side, plan(state, intent)), vae).added_to(intent)


def lacks_command(state: State, side: str, cost: int) -> Refusal | None:
    return Refusal(Hindrance.LACKS_COMMAND, cost) if cost > state.part(Battle).command.get(side, 0) else None


def _choose_damage_type(table: Table, roller: Roller, target: str | None, weapon: Weapon, best: str) -> str:
    options = tuple(map(Inflict, dict.fromkeys(weapon.damage_types or (best,))))
    return roller.choose(table, Why(Topic.DAMAGE_TYPE, roller.figure, target), options, Inflict(best)).damage_type


def _ready_riposte(table: Table, defender: Roller, attacker: Figure) -> None:
    sheet = table.state.part(Battle).fighters[defender.figure].sheet
    options = tuple(map(Wield, sheet.usable(Category.CONTACT)))
    index = defender.choose(table, Why(Topic.RIPOSTE_WEAPON, defender.figure, attacker.id), options, options[0]).weapon
    weapon = sheet.weapons[index]
    best = best_damage_type(weapon, [fighter_of(table.state, attacker)])
    table.emit(RiposteReadied(defender.figure, index, _choose_damage_type(table, defender, attacker.id, weapon, best)))


def _offer_vae(table: Table, side: str, intent: Intent, planned: Attack) -> None:
    state = table.state
    roller = _roller_for(side, planned)
    exposed = [name for name in _at_risk(state, intent, planned) if state.figures[name].side == side]
    orders = (Vae(dice, name) for name in (None, *exposed) for dice in range(_MOST_VAE_DICE + 1 if roller else 1))
    options, refused = sift({vae: lacks_command(state, side, vae.cost) for vae in orders})
    if side == state.figures[intent.attacker].side:
        why = Why(Topic.VAE_IN_ATTACK, intent.attacker, intent.aim.figure if isinstance(intent.aim, Target) else None)
    else:
        why = Why(Topic.VAE_IN_DEFENCE, next(iter(exposed), None), intent.attacker)
    vae = table.choose(side, why, options, default=Vae(), refused=refused)
    if vae.cost:
        table.emit(VaeGiven(side, roller, vae))


def _roller_for(side: str, planned: Attack) -> str | None:
    """The side's fighter that rolls Combat or Shooting in this attack."""
    if isinstance(planned, Direct):
        return None
    strikes = (planned.strike, planned.riposte if isinstance(planned, Melee) else None)
    return next((strike.roller.figure for strike in strikes if strike and strike.roller.seat == side), None)


def _at_risk(state: State, intent: Intent, planned: Attack) -> list[str]:
    match planned:
        case Melee():
            return [victim.figure for victim in (planned.defender, planned.attacker) if victim]
        case Shot():
            return [victim.figure for victim in (planned.target, *planned.engaged)]
    return [figure.id for figure in aimed_at(state, intent)]
