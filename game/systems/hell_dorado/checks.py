"""Mistakes in sheets that the schema alone cannot see."""

from collections.abc import Iterator

from game.systems.hell_dorado.sheet import Category, Order, Sheet, Weapon
from game.systems.keys import NoKeys
from game.systems.system import Flaw
from game.view.message import msg


def check_sheet(sheet: Sheet, rules: NoKeys, scripted: bool) -> Iterator[Flaw]:
    for index, weapon in enumerate(sheet.weapons):
        yield from _check_weapon(("weapons", index), weapon)
    for index, order in enumerate(sheet.orders):
        yield from _check_order(("orders", index), order)


def no_precision(route: tuple[str | int, ...]) -> Flaw:
    return Flaw(
        route, msg("This attack has no precision."), msg("Add “precision”: the face that a hit needs, up to 6.")
    )


def _check_weapon(route: tuple[str | int, ...], weapon: Weapon) -> Iterator[Flaw]:
    if weapon.category in (Category.SHOT, Category.BLAST) and not weapon.range:
        yield Flaw(route, msg("This weapon has no range."), msg("Add “range”: its short range, in toises."))
    if weapon.category in (Category.CONE, Category.BLAST) and not weapon.precision:
        yield no_precision(route)
    if weapon.category is Category.CONTACT and weapon.abilities.reload:
        cause = msg("A contact weapon cannot need reloading.")
        yield Flaw((*route, "abilities", "reload"), cause, msg("Remove “reload”, or change the “category”."))


def _check_order(route: tuple[str | int, ...], order: Order) -> Iterator[Flaw]:
    if bool(order.direct) == bool(order.heals or order.rallies):
        cause = msg("An order either attacks an enemy or helps a friend.")
        yield Flaw(route, cause, msg("Give it “direct”, or else “heals”, “rallies” or both."))
    if order.direct and not order.direct.precision:
        yield no_precision((*route, "direct"))
    if order.direct and not order.range:
        yield Flaw(route, msg("This order reaches no enemy."), msg("Add “range”, in toises."))
