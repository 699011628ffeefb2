"""Mistakes in sheets and cards that the schema alone cannot see."""

from collections.abc import Iterator

from game.systems.monster_cards.sheet import Card, Rules, Sheet
from game.systems.system import Flaw
from game.view.message import msg


def check_rules(rules: Rules) -> Iterator[Flaw]:
    for index, card in enumerate(rules.monster_deck):
        if len(set(card.target)) < len(card.target):
            cause = msg("This card names a criterion twice.")
            yield Flaw(("monster_deck", index, "target"), cause, msg("Name each criterion once."))


def check_sheet(sheet: Sheet, rules: Rules, scripted: bool) -> Iterator[Flaw]:
    if not scripted and not sheet.deck:
        yield Flaw(("deck",), msg("This hero has no cards."), msg("Add a “deck”, which is a list of cards."))
    if sheet.cone and not scripted:
        yield Flaw(("cone",), msg("Only a monster can attack with a cone."), msg("Remove “cone”."))
    elif sheet.cone and not sheet.ranged:
        yield Flaw(("cone",), msg("This cone has no length."), msg("Give it a “range” of 2 or more."))
    for index, card in enumerate(sheet.deck):
        yield from (Flaw(("deck", index, *flaw.route), flaw.cause, flaw.remedy) for flaw in _check_card(card))


def _check_card(card: Card) -> Iterator[Flaw]:
    if len(card.effects) > 1:
        remedy = msg("Keep only one of “strike”, “heal”, “shield”, “trap” and “bomb”.")
        yield Flaw((), msg("This card has several effects to aim."), remedy)
    if not (card.effects or card.dash or card.guard or card.taunt or card.draw):
        remedy = msg("Give it an effect such as “strike”, or a rider such as “dash”.")
        yield Flaw((), msg("This card does nothing."), remedy)
    if card.strike and card.strike.sweep and (card.strike.range or card.strike.flank):
        cause = msg("A sweep strikes every enemy in contact, with one roll.")
        yield Flaw(("strike",), cause, msg("Remove its “range” and its “flank”."))
