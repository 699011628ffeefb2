"""Who acts next: bought initiative, and ties settled by the players (MA-5, MA-13)."""

import math

from game.core.figures import Figure
from game.core.handling import too_dear
from game.core.state import State
from game.core.table import Option, Refusal, Table, Why, sift
from game.systems.malhya.battle import Battle, Hasten, Name, Topic, Wait
from game.systems.malhya.events import ActivationBegan, Hastened
from game.systems.malhya.hunt import Hunt, Pursuit


def contenders(state: State) -> list[Figure]:
    """Those who may act next: everyone who has not acted yet, but the ambushers before all others."""
    battle = state.part(Battle)
    waiting = [figure for figure in state.standing() if not battle.fighters[figure.id].acted]
    return [figure for figure in waiting if figure.side == battle.ambushers] or waiting


def leaders(state: State) -> list[Figure]:
    """The contenders with the highest initiative: heroes first, then the enemies nearest to a fight."""
    fighters, waiting = state.part(Battle).fighters, contenders(state)
    highest = max(fighters[figure.id].initiative for figure in waiting)
    tied = [figure for figure in waiting if fighters[figure.id].initiative == highest]
    hunt = Hunt(state)
    return sorted(tied, key=lambda figure: _distance_to_a_fight(state, hunt, figure)) if len(tied) > 1 else tied


def price_to_act_now(state: State, hero: str) -> int:
    fighters = state.part(Battle).fighters
    return max(fighters[figure.id].initiative for figure in contenders(state)) - fighters[hero].initiative


def _threatens(state: State, hunt: Hunt, figure: Figure) -> bool:
    return state.is_scripted(figure) and _would_attack(state, figure, hunt.pursuits(figure))


def activate_next(table: Table) -> None:
    tied = leaders(table.state)
    table.emit(ActivationBegan(_offer_initiative(table, tied) or _break_tie(table, tied)))


def _offer_initiative(table: Table, tied: list[Figure]) -> str | None:
    """Matching the leader is enough, since the players break the tie: the buyer acts at once."""
    state = table.state
    fighters = state.part(Battle).fighters
    slower = [hero for hero in contenders(state) if not state.is_scripted(hero) and hero not in tied]
    for seat in dict.fromkeys(hero.side for hero in slower):
        candidates: dict[Option, Refusal | None] = {Wait(): None}
        for hero in slower:
            if hero.side == seat:
                candidates[Hasten(hero.id)] = too_dear(price_to_act_now(state, hero.id), fighters[hero.id].points)
        options, refused = sift(candidates)
        topic = Topic.INITIATIVE_UNDER_THREAT if _threatens(state, Hunt(state), tied[0]) else Topic.INITIATIVE
        choice = table.choose(seat, Why(topic, target=tied[0].id), options, default=Wait(), refused=refused)
        if isinstance(choice, Hasten):
            table.emit(Hastened(choice.figure, price_to_act_now(state, choice.figure)))
            return choice.figure
    return None


def _break_tie(table: Table, tied: list[Figure]) -> str:
    state = table.state
    players = next(side.id for side in state.setup.sides.values() if not side.scripted)
    seat = players if state.is_scripted(tied[0]) else tied[0].side
    hunt = Hunt(state)
    rivals = (not state.is_scripted(figure) or _threatens(state, hunt, figure) for figure in tied[1:])
    topic = Topic.TIE if not state.is_scripted(tied[0]) and any(rivals) else Topic.MINOR_TIE
    options = [Name(figure.id) for figure in tied]
    return table.choose(seat, Why(topic), options, default=options[0]).figure


def _distance_to_a_fight(state: State, hunt: Hunt, figure: Figure) -> tuple[bool, bool, float]:
    if not state.is_scripted(figure):
        return False, False, 0
    chases = hunt.pursuits(figure)
    return True, not _would_attack(state, figure, chases), min((it.distance for it in chases), default=math.inf)


def _would_attack(state: State, enemy: Figure, chases: list[Pursuit]) -> bool:
    return not state.part(Battle).fighters[enemy.id].stunned and any(chase.attacks for chase in chases)
