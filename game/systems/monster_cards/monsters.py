"""A monster's activation: it draws a card, tells its plan, and carries it out."""

from game.core.figures import Figure
from game.core.state import State
from game.core.table import Table, Why
from game.core.templates import figures_under
from game.systems.monster_cards.attack import aimed_blow, resolve, sweeping_blow
from game.systems.monster_cards.attack_events import Breathed
from game.systems.monster_cards.battle import Battle, Blow
from game.systems.monster_cards.decks import draw_monster_card
from game.systems.monster_cards.events import ActivationEnded, Considered, HeldOff, Targeted
from game.systems.monster_cards.hazards import advance
from game.systems.monster_cards.options import Name, Topic
from game.systems.monster_cards.planning import Course, plan, weapon_of
from game.systems.monster_cards.sheet import MonsterCard, Strike


def monster_acts(table: Table, monster: Figure) -> None:
    card = draw_monster_card(table, monster)
    intent = plan(table.state, monster, card)
    for sifting in intent.siftings:
        table.emit(Considered(monster.id, sifting))
    if intent.courses:
        courses = {course.target: course for course in intent.courses}
        course = courses[_settle(table, monster, {hero: it.victims for hero, it in courses.items()})]
        table.emit(Targeted(monster.id, course.target, course.path, course.attacks, tied=len(courses) > 1))
        if advance(table, monster, course.path):
            _finish(table, table.state.figures[monster.id], card, course)
    table.emit(ActivationEnded(monster.id))


def monster_blows(state: State, monster: Figure, hero: Figure, card: MonsterCard) -> tuple[Blow, ...]:
    """The attack on that hero from where the monster stands. A cone strikes all that it covers (MC-17)."""
    sheet, strike = state.part(Battle).fighters[monster.id].sheet, Strike(dice=card.attack)
    if not sheet.cone:
        return (aimed_blow(state, monster, hero, strike),)
    covered = figures_under(state, weapon_of(sheet, card).cone_at(monster.footprint, hero.footprint))
    return tuple(sweeping_blow(state, monster, it, strike) for it in covered if it.id != monster.id)


def _finish(table: Table, monster: Figure, card: MonsterCard, course: Course) -> None:
    """It does not move again for a second target (MC-2)."""
    state = table.state
    if course.fallback:
        table.emit(Considered(monster.id, course.fallback))
    if not course.victims:
        table.emit(HeldOff(monster.id, moved=bool(course.path)))
        return
    hero = state.figures[_settle(table, monster, {victim: (victim,) for victim in course.victims})]
    if course.fallback:
        table.emit(Targeted(monster.id, hero.id, (), attacks=True, tied=len(course.victims) > 1, second=True))
    sheet = state.part(Battle).fighters[monster.id].sheet
    if sheet.cone:
        table.emit(Breathed(monster.id, weapon_of(sheet, card).cone_at(monster.footprint, hero.footprint)))
    resolve(table, monster_blows(state, monster, hero, card))


def _settle(table: Table, monster: Figure, victims: dict[str, tuple[str, ...]]) -> str:
    """The players settle a tie (MC-4), so its default is kind: no attack, or else one on the sturdiest hero.

    `victims` holds, for each tied target, those who could end up attacked.
    """
    state = table.state
    fighters = state.part(Battle).fighters

    def kindness(target: str) -> tuple[bool, int]:
        return not victims[target], max(fighters[it].life + fighters[it].defence for it in victims[target] or (target,))

    kindest = max(victims, key=kindness)
    players = [state.figures[hero].side for hero in victims if not state.is_scripted(state.figures[hero])]
    if not players:
        return kindest
    why = Why(Topic.TIE if any(victims.values()) else Topic.DISTANT_TIE, monster.id)
    return table.choose(players[0], why, [Name(hero) for hero in victims], default=Name(kindest)).figure
