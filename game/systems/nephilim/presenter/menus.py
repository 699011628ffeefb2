"""A fighter's action bar."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from game.core.engagement import engaged_with
from game.core.figures import Figure
from game.core.geometry import Footprint, Square
from game.core.handling import EndTurn, Leave
from game.core.tape import Request
from game.systems.nephilim.actions import COSTS
from game.systems.nephilim.battle import fighter_of, rules_of
from game.systems.nephilim.combinations import gives_up
from game.systems.nephilim.options import Aim, Attack, Cast, Move, Pace, Topic
from game.systems.nephilim.presenter.arms import Arms, Way, at_one_target, at_several_targets, in_melee
from game.systems.nephilim.presenter.legs import GUARDED, HURRIED, Legs
from game.systems.nephilim.presenter.questions import question
from game.systems.nephilim.presenter.skills import Skills
from game.systems.nephilim.presenter.wording import explain, phrases, price, spell_name
from game.view.cast import named, ring, standing_on
from game.view.menu import Deed, Menu, Peek, Tool
from game.view.message import Text, Tone, Toned, msg, pmsg
from game.view.offers import Offers, first_deed, usable_at
from game.view.panels import Slot
from game.view.stage import Mark

_ACT = Slot(
    "act",
    "arrow-cursor",
    pmsg("action", "Act"),
    msg("Does the obvious thing to what you choose: attack, aim, cast or move."),
    tone=Tone.FRIEND,
)
_RUN = Slot(
    "run",
    "run",
    pmsg("action", "Run"),
    msg("Go further, at the cost of the attack, the defence or both."),
    tone=Tone.FRIEND,
)
_ATTACKS: dict[Callable[[Attack], bool], Slot] = {
    in_melee: Slot(
        "melee", "crossed-swords", msg("Melee"), msg("Compare the manoeuvres against one enemy."), tone=Tone.DANGER
    ),
    at_one_target: Slot(
        "shoot", "archery-target", msg("At range"), msg("Shoot or throw at one enemy."), tone=Tone.DANGER
    ),
    at_several_targets: Slot(
        "spread",
        "bullets",
        msg("Several targets"),
        msg("Each further target gives −2 if it is within 3 m of another, and else −4."),
        tone=Tone.DANGER,
    ),
}
_NO_NEARER = msg("There is no getting any nearer at this pace.")
_WORTH_A_SHOT = 0.35
"""With a lower chance of success, it is obvious to aim first."""


def menu(request: Request, peek: Peek, selection: tuple[str, ...]) -> Menu:
    offers = Offers(request, explain)
    if request.why.topic is not Topic.ACTION:
        return question(offers)
    figure = request.actor
    return Menu(figure.id, _Bar(offers, figure).tools(), _ending(offers, figure))


def _ending(offers: Offers, figure: Figure) -> Tool:
    """It takes a second press to throw away a spell or an aim."""
    lost = gives_up(offers.state, figure, EndTurn())
    hint = phrases(msg("This fighter does no more until the next round."), price(lost))
    return replace(offers.ending(hint), confirms=bool(lost))


class _Bar:
    def __init__(self, offers: Offers, figure: Figure) -> None:
        self._offers, self._state, self._figure = offers, offers.state, figure
        self._fighter = fighter_of(self._state, figure)
        self._legs, self._skills = Legs(offers, figure), Skills(offers, figure)
        self._arms = Arms(offers, figure, self._legs)
        self._handling = offers.handling_at_hand(COSTS)

    def tools(self) -> tuple[Tool, ...]:
        offers = self._offers
        return (
            Tool(_ACT, None, self._aim, self._usual_marks, self._instruction()),
            *(self._attack(slot, kind) for kind, slot in _ATTACKS.items() if any(map(kind, offers.of(Attack)))),
            *self._skills.tools(),
            *self._run(),
            *self._handling,
            *(offers.leaving() if offers.of(Leave) else ()),
            *self._skills.withdrawal(),
        )

    def _instruction(self) -> Text:
        if self._fighter.held_by:
            return msg("A fighter who is held can only try to break free.")
        if self._fighter.owes_action:
            return msg("The action went to an elaborate defence: move, or end the turn.")
        if any(it != self._figure for it in self._spell_targets()):
            return msg("The spell is ready: choose a ringed target now, or lose it.")
        if self._fighter.ready_spell is not None:
            return msg("The spell is ready: cast it now, or lose it.")
        if casting := self._fighter.casting:
            spell = Toned(spell_name(self._fighter.sheet.spells[casting.spell]), Tone.ACCENT)
            return msg("Pick {spell} again to go on preparing it, or lose it.", spell=spell)
        if (aiming := self._fighter.aiming) and any(it.id == aiming.target for it in self._arms.targets(at_one_target)):
            return msg("The aim is on {target}: choose that enemy to use it.", target=named(self._state, aiming.target))
        may_move = any(map(self._legs.squares, GUARDED))
        if not self._arms.targets(_at_one_enemy):
            return (
                msg("No attack from here: move, pick an action, or end the turn.")
                if may_move
                else msg("No attack from here: pick an action, or end the turn.")
            )
        if may_move:
            return msg("Choose an enemy to attack, or a square to go to.")
        return msg("Choose an enemy or an action, or end the turn.")

    def _attack(self, slot: Slot, kind: Callable[[Attack], bool]) -> Tool:
        """With a single enemy to attack, it needs no aiming."""
        enemies = self._arms.targets(kind)
        refusals = (self._offers.refusal(attack) for attack in self._offers.of(Attack) if kind(attack))

        def aim(square: Square) -> Deed | None:
            there = standing_on(self._state, square)
            return self._arms.choice(there, kind) if there and there.side != self._figure.side else None

        return Tool(
            replace(slot, refusal=None if enemies else next(refusals)),
            partial(self._arms.choice, enemies[0], kind) if len(enemies) == 1 else None,
            aim,
            lambda: tuple(ring(enemy, Tone.ACCENT) for enemy in enemies),
            msg("Choose a ringed target."),
        )

    def _run(self) -> Iterator[Tool]:
        if moves := [move for move in self._offers.of(Move) if move.pace in HURRIED]:
            slot = replace(_RUN, refusal=self._offers.refusal(moves[0]))
            yield Tool(slot, None, partial(self._go, paces=tuple(Pace)), self._legs.hurried_area, slot.hint)

    def _usual_marks(self) -> tuple[Mark, ...]:
        enemies = self._arms.targets(_at_one_enemy)
        return (
            *self._legs.usual_area(),
            *(ring(enemy, Tone.DANGER) for enemy in enemies),
            *(ring(target, Tone.ACCENT) for target in self._spell_targets()),
        )

    def _spell_targets(self) -> list[Figure]:
        """Those at whom a click casts the spell that is ready."""
        return [it for it in self._state.standing() if (deed := self._ready_spell(it)) and deed.answers]

    def _aim(self, square: Square) -> Deed | None:
        """The obvious thing to do to whatever is clicked."""
        there = standing_on(self._state, square)
        if there and there.side != self._figure.side:
            return self._ready_spell(there) or self._go_for(there)
        if there:
            waits = msg("Fighters act in the order shown at the top.")
            return self._ready_spell(there) or (Deed((), waits) if there != self._figure else None)
        if usable_at(self._state, square):
            deed = first_deed(self._handling, square) or self._legs.approach(Footprint(square), GUARDED)
            return deed or Deed((), _NO_NEARER)
        return self._go(square, GUARDED)

    def _go(self, square: Square, paces: tuple[Pace, ...]) -> Deed | None:
        if square not in self._state.setup.board.passable:
            return None
        refusal = self._offers.refusal(Move(Pace.WALK))
        return self._legs.aim(square, paces) or Deed((), refusal if refusal and self._fighter.prone else _NO_NEARER)

    def _ready_spell(self, target: Figure) -> Deed | None:
        index = self._fighter.ready_spell
        if index is None or rules_of(self._state).simplified or not self._offers.of(Cast):
            return None
        spell = self._fighter.sheet.spells[index]
        suits = target == self._figure if spell.summons else spell.hostile == (target.side != self._figure.side)
        return self._skills.cast_at(Cast(index), target) if suits else None

    def _obvious_attack(self, enemy: Figure) -> Way | None:
        """With a ranged weapon in hand, it keeps its distance if it can."""
        arm = self._fighter.arm
        shoots = arm and arm.weapon.ranged and enemy not in engaged_with(self._state, self._figure)
        return (self._arms.best(enemy, at_one_target) if shoots else None) or self._arms.best(enemy, _at_one_enemy)

    def _go_for(self, enemy: Figure) -> Deed:
        """The best attack, unless aiming or reloading is better. Failing any, get nearer."""
        best, arm = self._obvious_attack(enemy), self._fighter.arm
        poor = best and best.attack.manoeuvre.ranged and best.blows[0].odds.hits < _WORTH_A_SHOT
        may_aim = poor and self._offers.of(Aim) and not engaged_with(self._state, self._figure)
        if may_aim and (aim := self._skills.aim_at(enemy)).answers:
            return aim
        in_reach = best and not best.move.answers
        if not in_reach and arm and (arm.jammed or arm.left == 0) and (reload := self._skills.reload()).answers:
            return reload
        if best:
            return best.deed()
        shots = self._arms.ways(enemy, at_one_target)
        refusal = next((way.refusal for way in shots or self._arms.ways(enemy, in_melee)), None)
        why = (
            explain(self._state, refusal)
            if refusal
            else msg("There is no obvious attack on {who}.", who=named(self._state, enemy.id))
        )
        nearer = self._legs.approach(enemy.footprint, (Pace.WALK,) if shots else GUARDED)
        return (
            replace(nearer, hint=phrases(msg("{reason} Go nearer instead.", reason=why), nearer.hint))
            if nearer
            else Deed((), why)
        )


def _at_one_enemy(attack: Attack) -> bool:
    return not attack.spread
