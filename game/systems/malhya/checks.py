"""Mistakes in sheets and dice that the schema alone cannot see."""

from collections.abc import Iterator

from game.systems.malhya.battle import dice_of
from game.systems.malhya.dice import MOST_SYMBOLS, spelt
from game.systems.malhya.sheet import Reach, Rules, Sheet
from game.systems.system import Flaw
from game.view.message import Joined, msg


def check_rules(rules: Rules) -> Iterator[Flaw]:
    for name, die in rules.dice:
        for index, face in enumerate(die.faces):
            if len(spelt(face)) > MOST_SYMBOLS or not set(spelt(face)) <= set(die.kind.symbols):
                remedy = msg(
                    "Write “blank”, or up to {most} of these symbols: {symbols}.",
                    most=MOST_SYMBOLS,
                    symbols=Joined(tuple(die.kind.symbols)),
                )
                yield Flaw(("dice", name, "faces", index), msg("This die cannot show “{face}”.", face=face), remedy)


def check_sheet(sheet: Sheet, rules: Rules, scripted: bool) -> Iterator[Flaw]:
    weapon, armour = sheet.weapon, sheet.armour
    yield from _check_pool(rules, ("weapon", "dice"), weapon.dice, attacks=True)
    for index, attack in enumerate(weapon.rows):
        yield from _check_pool(rules, ("weapon", "rows", index, "dice"), attack.dice, attacks=True)
        if not scripted and attack.cost == 0:
            cause = msg("A hero could repeat this free attack for ever.")
            yield Flaw(("weapon", "rows", index), cause, msg("Give the row a “cost” of 1 or more."))
    for key in ("melee", "ranged"):
        yield from _check_pool(rules, ("armour", key), getattr(armour, key), attacks=False)
        for index, defence in enumerate(armour.rows):
            yield from _check_pool(rules, ("armour", "rows", index, key), getattr(defence, key), attacks=False)
    if weapon.kind is Reach.RANGED and weapon.range < 2:
        yield Flaw(
            ("weapon", "range"), msg("This ranged weapon reaches nobody."), msg("Give it a “range” of 2 or more.")
        )
    if not scripted and not sheet.action_points:
        yield Flaw(("action_points",), msg("This hero has no action points."), msg("Add “action_points: 7”."))
    if not scripted and not weapon.rows:
        yield Flaw(
            ("weapon",), msg("This hero’s weapon has no row to attack with."), msg("Add “rows”, each with a “cost”.")
        )


def _check_pool(rules: Rules, route: tuple[str | int, ...], names: tuple[str, ...], *, attacks: bool) -> Iterator[Flaw]:
    known = tuple(name for name, die in dice_of(rules).items() if die.kind.attacks == attacks)
    for index, name in enumerate(names):
        if name.casefold() not in known:
            cause = (
                msg("There is no attack die called “{name}”.", name=name)
                if attacks
                else msg("There is no defence die called “{name}”.", name=name)
            )
            yield Flaw((*route, index), cause, msg("Use one of these dice: {dice}.", dice=Joined(known)))
