"""Drawing cards. A card is drawn from those left, so no order is ever stored."""

from game.core.figures import Figure
from game.core.table import Table, Why
from game.systems.monster_cards.battle import HAND_SIZE, Battle
from game.systems.monster_cards.events import CardDrawn, MonsterDrew, Reshuffled
from game.systems.monster_cards.options import Topic
from game.systems.monster_cards.sheet import MonsterCard


def fill_hand(table: Table, hero: Figure) -> None:
    draw_cards(table, hero, HAND_SIZE - len(table.state.part(Battle).fighters[hero.id].hand))


def draw_cards(table: Table, hero: Figure, count: int) -> None:
    """As many as there are, once the discards are shuffled back."""
    fighters = table.state.part(Battle).fighters
    for _ in range(count):
        if not fighters[hero.id].pile and fighters[hero.id].discards:
            table.emit(Reshuffled(hero.id))
        if pile := fighters[hero.id].pile:
            table.emit(CardDrawn(hero.id, table.draw(hero.side, Why(Topic.HERO_DRAW, hero.id), pile)))


def draw_monster_card(table: Table, monster: Figure) -> MonsterCard:
    """Each monster draws its own (MC-5)."""
    battle = table.state.part(Battle)
    if not battle.pile:
        table.emit(Reshuffled(None))
    card = table.draw(monster.side, Why(Topic.MONSTER_DRAW, monster.id), battle.pile)
    table.emit(MonsterDrew(monster.id, card))
    return battle.rules.monster_deck[card]
