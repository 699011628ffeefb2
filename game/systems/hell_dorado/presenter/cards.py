"""A fighter's card."""

from game.core.figures import Figure
from game.core.state import State
from game.systems.hell_dorado.battle import Fighter, fighter_of
from game.systems.hell_dorado.presenter.log import row_text
from game.systems.hell_dorado.presenter.wording import (
    CATEGORY_NAMES,
    COMMAND_ICON,
    CONDITION_ICONS,
    PROTECTION_ICON,
    RELOAD_ICON,
    WEAPON_ICONS,
    command_points,
    order_effects,
    order_icon,
    order_name,
    power_table,
    weapon_features,
    weapon_name,
    word,
)
from game.systems.hell_dorado.reckoning import HANDFUL
from game.systems.hell_dorado.sheet import Condition, Order, Sheet, Weapon
from game.view.cast import item_badges, portrait
from game.view.message import Joined, Text, Tone, msg, nmsg, pmsg
from game.view.panels import Badge, FigureCard, Gauge, Note, Stat


def card(state: State, figure: Figure) -> FigureCard:
    fighter, look = fighter_of(state, figure), state.setup.looks[figure.id]
    sheet = fighter.sheet
    subtitle = Joined(tuple(filter(None, (look.role, *map(word, sheet.keywords)))), " · ")
    life = Gauge("hearts", msg("Life"), fighter.life, sheet.life, Tone.DANGER)
    notes = (*map(_weapon, sheet.weapons), *map(_order, sheet.orders), *_abilities(sheet))
    badges = status_badges(fighter) + item_badges(state, figure.carrying)
    return FigureCard(portrait(state, figure.id), look.name, subtitle, (life,), _stats(fighter), notes, badges)


def status_badges(fighter: Fighter) -> tuple[Badge, ...]:
    if fighter.life <= 0:
        return ()
    badges = [Badge(CONDITION_ICONS[it], _effect(it, turns), turns) for it, turns in fighter.conditions.items()]
    for index in fighter.unloaded:
        badges.append(Badge(RELOAD_ICON, msg("Unloaded: {weapon}.", weapon=weapon_name(fighter.sheet.weapons[index]))))
    return tuple(badges)


def _effect(condition: Condition, turns: int) -> Text:
    left = nmsg("{n} round", "{n} rounds", turns)
    match condition:
        case Condition.PAIN:
            return msg("Pain ({left}): one die fewer.", left=left)
        case Condition.STUNNED:
            return msg("Stunned ({left}): two dice fewer, and no run or charge.", left=left)
        case Condition.KNOCKED_DOWN:
            return msg("Knocked down: Defence −1, and gives no support. Standing up takes its move.")


def _stats(fighter: Fighter) -> tuple[Stat, ...]:
    sheet = fighter.sheet
    return (
        Stat("crossed-swords", msg("Combat: dice in contact"), str(sheet.combat or "–"), pmsg("Combat", "CBT")),
        Stat(
            "archery-target", msg("Shooting: dice at a distance"), str(sheet.shooting or "–"), pmsg("Shooting", "SHT")
        ),
        Stat("walking-boot", msg("Move: toises in a walk"), str(sheet.move), pmsg("Move", "MOV")),
        Stat(
            "checked-shield", msg("Defence: the least face that hits it"), str(fighter.defence), pmsg("Defence", "DEF")
        ),
        Stat(PROTECTION_ICON, msg("Protection: taken off all damage"), str(sheet.protection), pmsg("Protection", "PR")),
        Stat(COMMAND_ICON, msg("Command: points for its side’s orders"), str(sheet.command), pmsg("Command", "CMD")),
    )


def _weapon(weapon: Weapon) -> Note:
    rows = (
        nmsg("{n} hit: {effect}", "{n} hits: {effect}", hits, effect=row_text(weapon.row(hits)))
        for hits in range(1, HANDFUL + 1)
    )
    icon, detail = WEAPON_ICONS[weapon.category], (CATEGORY_NAMES[weapon.category], *rows)
    return Note(icon, weapon_name(weapon), weapon_features(weapon), detail=detail, table=power_table(weapon))


def _order(order: Order) -> Note:
    text = Joined((command_points(order.cost), order_effects(order)), " · ")
    return Note(order_icon(order), order_name(order), text)


def _abilities(sheet: Sheet) -> tuple[Note, ...]:
    abilities = sheet.abilities
    lines: list[Text] = [msg("Resists {kind} {amount}", kind=word(kind), amount=it) for kind, it in abilities.resists]
    if veil := abilities.untargetable_beyond:
        lines.append(nmsg("Cannot be targeted beyond {n} toise", "Cannot be targeted beyond {n} toises", veil))
    if abilities.charges_without_riposte:
        lines.append(msg("Charges without riposte"))
    return (Note("star-formation", msg("Abilities"), Joined(tuple(lines), " · ")),) if lines else ()
