"""The players' turn: the hero in hand, its moves, its cards and the objects round it."""

from collections.abc import Callable
from functools import cached_property

from game.core.figures import Figure
from game.core.geometry import Footprint, Square
from game.core.handling import GoTo, Handle, Leave, Swing
from game.core.state import State
from game.core.tape import Request
from game.systems.monster_cards.aiming import PLAIN, targets
from game.systems.monster_cards.attack import too_far
from game.systems.monster_cards.battle import Battle
from game.systems.monster_cards.heroes import destinations, objects, reach
from game.systems.monster_cards.options import Attack, Dose, Name, Pick, Spend, Topic, Walk
from game.systems.monster_cards.presenter import faces, previews
from game.systems.monster_cards.presenter.hand import Hand
from game.systems.monster_cards.presenter.questions import question
from game.systems.monster_cards.presenter.wording import SPEED, explain, squares
from game.view.cast import named, ring
from game.view.menu import Deed, Menu, Peek, Selection, Tool
from game.view.message import Text, Tone, msg, pmsg
from game.view.offers import Offers, describe_handling, first_deed, nearer_to, reach_area, usable_at
from game.view.panels import Slot
from game.view.stage import Mark, Ring, Route, Tag


def menu(request: Request, peek: Peek, selection: tuple[str, ...]) -> Menu:
    if request.why.topic is not Topic.HERO:
        return question(Offers(request, explain))
    state, heroes = request.state, tuple(pick.figure for pick in Offers(request, explain).of(Pick))
    # The first of those who are ready takes over from a hero who has finished.
    by_need = sorted(heroes, key=lambda name: not state.part(Battle).fighters[name].plays)
    ready = tuple(name for name in by_need if _has_more_to_do(state, name))
    hero = state.figures[next((name for name in selection if name in heroes), (ready or heroes)[0])]
    if (actions := peek(Pick(hero.id))) is None:
        raise LookupError("picking a hero always leads to a choice of action")
    offers = Offers(actions, explain, (Pick(hero.id),))
    ending = _ending(offers, ready, heroes)
    chosen = Selection((hero.id,), heroes, ready, together=False)
    return Menu(hero.id, _Bar(offers, hero).tools(), ending, selection=chosen, marks=(ring(hero, Tone.FRIEND),))


def _ending(offers: Offers, ready: tuple[str, ...], heroes: tuple[str, ...]) -> Tool:
    state = offers.state
    forgotten = [hero for hero in ready if not _has_begun(state, hero)]
    if forgotten and any(_has_begun(state, hero) for hero in heroes):
        return offers.ending_without(forgotten)
    return offers.ending(msg("Ends the turn of every hero. Cards that you keep can be discarded to defend."))


def _has_begun(state: State, hero: str) -> bool:
    fighter = state.part(Battle).fighters[hero]
    return bool(fighter.played) or fighter.moves < fighter.sheet.speed


def _has_more_to_do(state: State, hero: str) -> bool:
    fighter = state.part(Battle).fighters[hero]
    quick = any(fighter.sheet.deck[card].quick for card in fighter.hand)
    return bool(fighter.moves or quick or (fighter.plays and fighter.hand))


class _Bar:
    def __init__(self, offers: Offers, hero: Figure) -> None:
        self._offers, self._state, self._hero = offers, offers.state, hero
        self._fighter = self._state.part(Battle).fighters[hero.id]
        self._hand = Hand(offers, hero)

    def tools(self) -> tuple[Tool, ...]:
        hint = msg(
            "Move before, between or after your cards. The monsters’ tags are their chances to attack you there."
        )
        slot = Slot("walk", SPEED, pmsg("action", "Move"), hint, tone=Tone.FRIEND)
        walk = Tool(slot, None, self._aim, self._reach_marks, self._instruction())
        leaving = self._offers.leaving() if self._offers.of(Leave) else []
        return (walk, self._hand.attack_tool(), *self._hand.tools(), *self._doors(), *self._objects(), *leaving)

    def _instruction(self) -> Text:
        fighter, may_walk = self._fighter, not self._offers.refusal(Walk())
        quick = [card for index in fighter.hand if (card := fighter.sheet.deck[index]).quick]
        if (fighter.plays and fighter.hand) or any(card.strike for card in quick):
            if may_walk:
                return msg("Choose a square, an enemy to attack, a card or another hero.")
            return msg("Choose an enemy to attack, a card or another hero, or end the turn.")
        if may_walk:
            return msg("No attack is left: choose a square or another hero, or end the turn.")
        if quick:
            return msg("No attack is left: choose a quick card or another hero, or end the turn.")
        if any(_has_more_to_do(self._state, ally.id) for ally in self._state.allies_of(self._hero)):
            return msg("This hero has finished: choose another, or end the turn.")
        return msg("End the turn when you are ready.")

    @cached_property
    def _destinations(self) -> list[Square]:
        return destinations(self._state, self._hero)

    def _doors(self) -> list[Tool]:
        places = {option: Footprint(self._state.fixtures[option.fixture].square) for option in self._offers.of(Swing)}
        slot = Slot(
            "door", "wooden-door", msg("Door"), msg("Open or close a door next to you, for one square of move.")
        )

        def preview(option: Swing) -> Deed:
            return Deed((), describe_handling(self._state, option), (Ring(*places[option], Tone.ACCENT),))

        return [self._offers.aimed(slot, places, preview, absent="")] if places else []

    def _objects(self, *, asking: bool = True) -> list[Tool]:
        """One tool for the objects within reach, and one for each kind of potion."""
        found = objects(self._state, self._hero) if self._fighter.hand else {}
        kinds: dict[Slot, list[Handle | Dose]] = {}
        for option in (it for it in found if not found[it]):
            kinds.setdefault(self._slot_for(option), []).append(option)
        return [self._object_tool(slot, usable, asking=asking) for slot, usable in kinds.items()]

    def _slot_for(self, option: Handle | Dose) -> Slot:
        hint = msg("Any card pays for a chest, a lever, a lock or a potion.")
        refusal = self._offers.refusal(Spend(self._hand.spare))
        if isinstance(option, Dose):
            item = self._state.setup.items[option.item]
            return Slot(f"potion_{option.item}", item.icon, item.name, hint, refusal=refusal, tone=Tone.GOOD)
        return Slot("use", "hand", pmsg("action", "Use"), hint, refusal=refusal)

    def _object_tool(self, slot: Slot, usable: list[Handle | Dose], *, asking: bool) -> Tool:
        """Unless `asking` which card pays, it spends the spare one."""
        state = self._state

        def do(option: Handle | Dose) -> Deed:
            if asking and slot.refusal is None:
                return self._hand.paid_for(msg("Which card pays for it?"), lambda card: self._use(option, card))
            return self._use(option, self._hand.spare)

        def aim(square: Square) -> Deed | None:
            return next((do(option) for option in usable if _place(state, option) == square), None)

        rings = tuple(Ring(_place(state, option), 1, Tone.ACCENT) for option in usable)
        only = (lambda: do(usable[0])) if len(usable) == 1 else None
        return Tool(slot, only, aim, lambda: rings, msg("Choose a ringed target."))

    def _use(self, option: Handle | Dose, card: int) -> Deed:
        state, title = self._state, faces.title(self._state, self._hero.id, card)
        if isinstance(option, Dose):
            item = state.setup.items[option.item]
            marks = previews.healing(state, state.figures[option.patient], item.heals).marks
            action: Text = msg("{item} for {who}", item=item.name, who=named(state, option.patient))
        else:
            action, marks = describe_handling(state, option), (Ring(_place(state, option), 1, Tone.ACCENT),)
        hint = msg("{action}. It spends: {card}.", action=action, card=title)
        return self._hand.spending(Spend(card), card, Deed((), hint, marks), option)

    def _reach_marks(self) -> tuple[Mark, ...]:
        near = (enemy for enemy in self._state.enemies_of(self._hero) if self._hand.can_attack(enemy.id))
        area = (reach_area(self._state, self._hero, self._destinations),) if self._destinations else ()
        return (*area, *(ring(enemy, Tone.DANGER) for enemy in near))

    def _aim(self, square: Square) -> Deed | None:
        """The obvious thing to do to whatever is clicked: attack it, use it, or walk to it."""
        state, hero = self._state, self._hero
        if square in hero.footprint.squares:
            if Leave().key in self._offers.request.options:
                return self._offers.deed(Leave(), Deed((), msg("Leave the board by the exit.")))
            hint = msg("The tags are each monster’s chance to attack {who} here.", who=named(state, hero.id))
            return Deed((), hint, previews.threat_tags(state, hero, hero.square))
        if enemy := next((enemy for enemy in state.enemies_of(hero) if square in enemy.footprint.squares), None):
            return self._hand.best_attack(enemy.id) or self._close_in(enemy)
        if any(square in ally.footprint.squares for ally in state.standing(hero.side)):
            return None
        if usable_at(state, square):
            return first_deed([*self._doors(), *self._objects(asking=False)], square) or self._approach(
                Footprint(square)
            )
        if square in self._destinations:
            return self._walk_to(square, _there)
        if square not in state.setup.board.passable:
            return None
        refusal = self._offers.refusal(Walk()) or msg("There is no way to come nearer.")
        return self._approach(Footprint(square)) or Deed((), refusal, previews.threat_tags(state, hero, square))

    def _close_in(self, enemy: Figure) -> Deed:
        state, hero, range_ = self._state, self._hero, self._fighter.sheet.range
        if not self._fighter.hand:
            refusal: Text | None = msg("No card is left in hand.")
        elif (too := targets(state, hero, PLAIN)[Name(enemy.id)]) and self._fighter.plays:
            refusal = explain(state, too)
        else:
            refusal = self._offers.refusal(Attack(self._hand.spare))
        hint = _within_reach if self._fighter.plays and self._fighter.hand else _closer
        for square in (hero.square, *self._destinations):
            if not too_far(state.ground, hero.at(square), enemy.footprint, range_):
                return Deed((), refusal or "") if square == hero.square else self._walk_to(square, hint)
        return self._approach(enemy.footprint) or Deed((), refusal or "")

    def _approach(self, goal: Footprint) -> Deed | None:
        square = nearer_to(self._state, self._hero, goal, self._destinations)
        return self._walk_to(square, _closer) if square else None

    def _walk_to(self, square: Square, hint: Callable[[Text], Text]) -> Deed:
        state, hero = self._state, self._hero
        found = reach(state, hero)
        cost = squares(round(found.costs[square]))
        route = Route((hero.square, *found.path_to(square)), Tone.FRIEND, size=hero.size)
        marks = (
            route,
            *previews.threat_tags(state, hero, square),
            Tag(square, cost, detail=msg("the move that it takes")),
        )
        return self._offers.deed(Walk(), Deed((GoTo(square),), hint(cost), marks))


def _there(cost: Text) -> Text:
    return msg("Go there ({cost}). The tags are each monster’s chance to attack you.", cost=cost)


def _closer(cost: Text) -> Text:
    return msg("Get closer ({cost}). The tags are each monster’s chance to attack you.", cost=cost)


def _within_reach(cost: Text) -> Text:
    return msg("Get within reach ({cost}), then choose it again to attack.", cost=cost)


def _place(state: State, option: Handle | Dose) -> Square:
    return state.figures[option.patient].square if isinstance(option, Dose) else state.fixtures[option.fixture].square
