"""From an attack as it is declared on the board to its numbers, without rolling or changing anything."""

from game.core.engagement import engaged_with
from game.core.figures import Figure
from game.core.geometry import Footprint
from game.core.handling import GoTo
from game.core.state import State
from game.core.templates import Blast, centre_of
from game.systems.hell_dorado import reckoning
from game.systems.hell_dorado.attacks import (
    BLAST_RADIUS,
    LONGEST_DEVIATION,
    Attack,
    BlastAttack,
    ConeAttack,
    Direct,
    Melee,
    Shot,
    Strike,
)
from game.systems.hell_dorado.battle import Battle, Intent, activation_of, fighter_of
from game.systems.hell_dorado.dice import Roller
from game.systems.hell_dorado.engagement import supporters
from game.systems.hell_dorado.options import Gait, Give, Target, Turn, Wield
from game.systems.hell_dorado.reckoning import Cause, Difficulty, Modifier, Victim, best_damage_type
from game.systems.hell_dorado.sheet import Category, Weapon
from game.systems.hell_dorado.targeting import covered_by, distance, is_in_cover, template_of

_IMPETUS = {Gait.CHARGE: (Modifier(Cause.CHARGE, 1),), Gait.RUN: (Modifier(Cause.RUN, -1),)}


def plan(state: State, intent: Intent) -> Attack:
    """The attack with all its modifiers. Whether it is legal is not checked."""
    planner = _Planner(state, intent)
    match intent.aim:
        case Turn():
            return planner.cone()
        case GoTo():
            return planner.blast(intent.aim)
        case Target(name) if isinstance(intent.means, Give):
            return Direct(planner.roller(planner.attacker), planner.weapon, planner.victim(state.figures[name]))
        case Target(name) if planner.weapon.category is Category.CONTACT:
            return planner.melee(state.figures[name])
        case _:
            return planner.shot(state.figures[intent.aim.figure])


def weapon_of(state: State, intent: Intent) -> Weapon:
    sheet = state.part(Battle).fighters[intent.attacker].sheet
    if isinstance(intent.means, Wield):
        return sheet.weapons[intent.means.weapon]
    direct = sheet.orders[intent.means.order].direct
    if direct is None:
        raise LookupError(f"{intent.means} makes no attack")
    return direct.weapon


def aimed_at(state: State, intent: Intent) -> list[Figure]:
    """The target, or everyone under the template as it is laid."""
    if isinstance(intent.aim, Target):
        return [state.figures[intent.aim.figure]]
    shooter = state.figures[intent.attacker]
    return covered_by(state, shooter, template_of(shooter, intent.aim))


def default_damage_type(state: State, intent: Intent) -> str:
    side = state.figures[intent.attacker].side
    enemies = [fighter_of(state, figure) for figure in aimed_at(state, intent) if figure.side != side]
    return best_damage_type(weapon_of(state, intent), enemies)


class _Planner:
    def __init__(self, state: State, intent: Intent) -> None:
        self._state = state
        self._intent = intent
        self._damage_type = intent.damage_type or default_damage_type(state, intent)
        self.attacker = state.figures[intent.attacker]
        self.weapon = weapon_of(state, intent)

    def melee(self, defender: Figure) -> Melee:
        state, attacker = self._state, self.attacker
        gait = activation_of(state, attacker).gait
        support = Modifier(Cause.SUPPORT, len(supporters(state, attacker, defender)))
        difficulty = reckoning.melee_difficulty(fighter_of(state, defender))
        strike = self._strike(attacker, self.weapon, difficulty, support, *_IMPETUS.get(gait, ()))
        overwhelms = gait is Gait.CHARGE and fighter_of(state, attacker).sheet.abilities.charges_without_riposte
        if self._intent.parting or overwhelms or not fighter_of(state, defender).sheet.fights:
            return Melee(strike, self.victim(defender), None, None)
        return Melee(strike, self.victim(defender), *self._riposte(defender))

    def shot(self, target: Figure) -> Shot:
        state, engaged = self._state, engaged_with(self._state, target)
        toises = distance(self.attacker.footprint, target.footprint)
        crowd = [fighter_of(state, figure) for figure in engaged]
        strike = self._volley(reckoning.shot_difficulty(self.weapon, toises, fighter_of(state, target), crowd))
        first, *others = (self.victim(it, cover=is_in_cover(state, self.attacker, it)) for it in (target, *engaged))
        return Shot(strike, first, tuple(others))

    def cone(self) -> ConeAttack:
        covered = aimed_at(self._state, self._intent)
        difficulty = reckoning.cone_difficulty(sum(figure.side != self.attacker.side for figure in covered))
        return ConeAttack(self._volley(difficulty), tuple(map(self.victim, covered)))

    def blast(self, aim: GoTo) -> BlastAttack:
        difficulty = reckoning.blast_difficulty(self.weapon, distance(self.attacker.footprint, Footprint(aim.square)))
        aimed = Blast.on(aim.square, BLAST_RADIUS)
        exposed = tuple(
            (self.victim(figure), figure.footprint)
            for figure in self._state.standing()
            if aimed.distance_to(centre_of(figure.footprint)) <= LONGEST_DEVIATION + figure.size / 2
        )
        return BlastAttack(self._volley(difficulty), self._state.ground, aimed, exposed)

    def roller(self, figure: Figure) -> Roller:
        return Roller(figure.id, figure.side, self._state.is_scripted(figure))

    def victim(self, figure: Figure, *, cover: bool = False) -> Victim:
        fighter, shielded = fighter_of(self._state, figure), figure.id in self._intent.shielded
        return reckoning.victim_of(figure.id, fighter, self.weapon, self._damage_type, cover=cover, shielded=shielded)

    def _riposte(self, defender: Figure) -> tuple[Strike, Victim]:
        intent, sheet = self._intent, fighter_of(self._state, defender).sheet
        target = fighter_of(self._state, self.attacker)
        first = sheet.usable(Category.CONTACT)[0]
        weapon = sheet.weapons[first if intent.riposte_weapon is None else intent.riposte_weapon]
        damage_type = intent.riposte_damage_type or best_damage_type(weapon, [target])
        return (
            self._strike(defender, weapon, reckoning.melee_difficulty(target)),
            reckoning.victim_of(
                intent.attacker, target, weapon, damage_type, shielded=intent.attacker in intent.shielded
            ),
        )

    def _volley(self, difficulty: Difficulty) -> Strike:
        """A free fighter on its feet that has not moved is aiming (HD-17)."""
        state, shooter = self._state, self.attacker
        activation = activation_of(state, shooter)
        is_steady = activation.gait is Gait.STILL and not activation.spent
        aims = is_steady and not fighter_of(state, shooter).knocked_down and not engaged_with(state, shooter)
        return self._strike(shooter, self.weapon, difficulty, Modifier(Cause.AIM, int(aims)))

    def _strike(self, figure: Figure, weapon: Weapon, difficulty: Difficulty, *bonuses: Modifier) -> Strike:
        vae = Modifier(Cause.VAE, self._intent.vae_dice.count(figure.id))
        pool = reckoning.pool_of(fighter_of(self._state, figure), weapon, *bonuses, vae)
        return Strike(self.roller(figure), weapon, pool, difficulty)
