"""A whole round between two fighters with no board: the order of action, then each one's attack and its results."""

from dataclasses import replace
from typing import Any

from game.core.dice import Die
from game.core.state import amend
from game.core.table import Why
from game.systems.calculating import Referee
from game.systems.nephilim.attack_events import Defended
from game.systems.nephilim.defences import default_defence, defences
from game.systems.nephilim.duel import CONTACT, NephilimDuel, Situation, Terms, assault_of, defence_of, trade
from game.systems.nephilim.exchange import Assault, Blow
from game.systems.nephilim.fighter import Fate, Track
from game.systems.nephilim.options import Defend, Topic
from game.systems.nephilim.presenter.wording import CONSEQUENCES
from game.systems.nephilim.result_events import Absorbed
from game.systems.nephilim.sheet import FISTS, Initiative
from game.systems.nephilim.tables import MANOEUVRES, Defence, Manoeuvre, WeaponKind
from game.systems.nephilim.wounds import absorptions
from game.systems.rounds import cannot_answer, turned_round
from game.systems.system import ATTACKER, DEFENDER
from game.view.message import Joined, Text, msg

_D6 = Die("d6", (1, 2, 3, 4, 5, 6))
_OPPONENT = {ATTACKER: DEFENDER, DEFENDER: ATTACKER}


def play_round(referee: Referee, duel: NephilimDuel) -> None:
    """The defender's own attack is a standard one, and meets the default defence."""
    fight = _Round(referee, duel)
    for group in fight.order():
        for role in group:
            fight.take_turn(role)
        fight.settle_wounds()  # Those who act at the same moment are hurt only once both have struck (NE-13).
        if fight.is_over:
            return


class _Round:
    def __init__(self, referee: Referee, duel: NephilimDuel) -> None:
        self._referee, self._duel, self._rules = referee, duel, duel.rules.options
        opening = assault_of(duel)
        self._fighters = {ATTACKER: opening.attacker, DEFENDER: opening.target}
        self._opposed = self._rules.simplified and not opening.attack.manoeuvre.ranged
        self._wounds: list[tuple[str, int]] = []

    @property
    def is_over(self) -> bool:
        return any(fighter.fate for fighter in self._fighters.values())

    def order(self) -> list[tuple[str, ...]]:
        """A simplified melee is one opposed test, in which both strike."""
        situation, names = self._duel.terms.situation, self._duel.names
        if self._opposed or situation.helpless:
            return [(ATTACKER,)]
        if self._rules.simplified or (
            situation.aim and (self._duel.attacker.weapon or FISTS).kind is WeaponKind.FIREARM
        ):
            self._referee.say(msg("First to act: {who}.", who=names[ATTACKER]))
            return [(ATTACKER,), (DEFENDER,)]
        ranks = {role: (self._initiative(role), it.is_nephilim) for role, it in self._fighters.items()}
        if ranks[ATTACKER] == ranks[DEFENDER]:
            self._referee.say(msg("Acting at the same moment: {who}.", who=Joined(tuple(names.values()))))
            return [(ATTACKER, DEFENDER)]
        first = max(ranks, key=ranks.__getitem__)
        self._referee.say(msg("First to act: {who}.", who=names[first]))
        return [(first,), (_OPPONENT[first],)]

    def take_turn(self, role: str) -> None:
        fighter, who = self._fighters[role], self._duel.names[role]
        if fighter.owes_action or fighter.held_by or self.is_over:
            self._referee.say(msg("{who} loses a turn.", who=who))
        elif duel := self._duel if role == ATTACKER else self._answer():
            self._referee.declare(duel)
            manoeuvre = MANOEUVRES[assault_of(duel).attack.manoeuvre]
            self._amend(role, exposed=manoeuvre.forfeits_defence)
            for _ in range(manoeuvre.blows):
                self._strike(role, duel)
        else:
            self._referee.say(cannot_answer(who))

    def settle_wounds(self) -> None:
        for role, degrees in self._wounds:
            if degrees and self._fighters[role].fate is not Fate.OUT_OF_THE_FIGHT:
                self._absorb(role, degrees)
        self._wounds.clear()

    def _initiative(self, role: str) -> int:
        initiative = self._fighters[role].initiative
        if self._rules.initiative is Initiative.VARIABLE:
            initiative += sum(self._referee.roll(role, Why(Topic.INITIATIVE_ROLL, role), (_D6,)))
        self._referee.say(msg("{who} has an initiative of {number}.", who=self._duel.names[role], number=initiative))
        return initiative

    def _answer(self) -> NephilimDuel | None:
        """After a shot or a throw, the two are still as far apart."""
        distance, weapon = assault_of(self._duel).around.distance, self._duel.defender.weapon or FISTS
        reach = (2 * weapon.range or distance) if weapon.ranged else max(CONTACT, weapon.reach)
        return turned_round(self._duel, Terms(situation=Situation(distance=distance))) if distance <= reach else None

    def _strike(self, role: str, duel: NephilimDuel) -> None:
        other = _OPPONENT[role]
        if self.is_over:
            return
        assault = replace(assault_of(duel), attacker=self._fighters[role], target=self._fighters[other])
        defence = self._defence(assault, defence_of(duel) if role == ATTACKER else None)
        blow, returned = trade(self._referee, assault, defence)
        self._wounds += [(other, blow.damage), (role, returned)]
        if defence is not Defence.NONE and (blow.hits or blow.foiled):
            self._amend(other, **Defended(other, defence).changes(assault.target))
        self._follow_up(role, assault.attack.manoeuvre, defence, blow)

    def _defence(self, assault: Assault, wished: Defence | None) -> Defence:
        """What has happened earlier in the round may have ruled out the one that was wished."""
        allowed = wished is not None and not defences(assault).get(Defend(wished), True)
        return wished if wished and allowed else default_defence(assault)

    def _follow_up(self, role: str, manoeuvre: Manoeuvre, defence: Defence, blow: Blow) -> None:
        other, names = _OPPONENT[role], self._duel.names
        if blow.foiled and defence is Defence.FLEE:
            self._amend(other, msg("{who} gets away.", who=names[other]), fate=Fate.WITHDRAWN)
        elif blow.foiled and defence is Defence.DISARM:
            self._amend(role, msg("{who} is disarmed.", who=names[role]), in_hand=None)
        elif blow.hits and not blow.foiled and manoeuvre is Manoeuvre.HOLD:
            self._amend(other, msg("{who} is held.", who=names[other]), held_by=role)

    def _absorb(self, role: str, degrees: int) -> None:
        fighter, who = self._fighters[role], self._duel.names[role]
        if not (ways := absorptions(fighter.physical, degrees, self._rules)):
            self._amend(role, msg("{who} is out of the fight.", who=who), fate=Fate.OUT_OF_THE_FIGHT)
            return
        box, consequences = ways[0].box, ways[0].consequences
        if box is not None:
            self._referee.say(msg("{who} ticks box {value}.", who=who, value=fighter.physical.boxes[box]))
        if consequences:
            wounds = Joined(tuple(CONSEQUENCES[it] for it in consequences))
            self._referee.say(msg("{who} suffers: {wounds}.", who=who, wounds=wounds))
        self._amend(role, **Absorbed(role, Track.PHYSICAL, box, consequences).changes(fighter))

    def _amend(self, role: str, /, *news: Text, **changes: Any) -> None:
        amend(self._fighters, role, **changes)
        for text in news:
            self._referee.say(text)
