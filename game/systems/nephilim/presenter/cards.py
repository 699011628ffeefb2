"""A fighter's card."""

from collections.abc import Iterator

from game.core.figures import Figure
from game.core.state import State
from game.systems.nephilim.battle import fighter_of
from game.systems.nephilim.fighter import Arm, Fighter, Track
from game.systems.nephilim.presenter.states import badges
from game.systems.nephilim.presenter.wording import (
    ELEMENT_ICONS,
    WEAPON_ICONS,
    arm_features,
    arm_name,
    element_name,
    metres,
    phrases,
    spell_effect,
    spell_name,
)
from game.systems.nephilim.sheet import Kind, Spell
from game.systems.nephilim.tables import PENTACLE, Element
from game.view.cast import item_badges, portrait
from game.view.message import Text, Tone, msg, pmsg
from game.view.panels import FigureCard, Note, Ray, Stat, Tick, Ticks

_COLOURS = dict(zip(PENTACLE, ("#f0783c", "#58a8f0", "#e8e0a0", "#88c060", "#c8a8f0"), strict=True))
_TRACKS: dict[Track, tuple[str, str, Text, Text, Text, Tone]] = {
    Track.PHYSICAL: (
        "drop",
        "broken-heart",
        msg("Physical boxes"),
        msg("Physical consequences"),
        msg("Each absorbs its value, and takes as much off the skill."),
        Tone.DANGER,
    ),
    Track.MAGICAL: (
        "magic-swirl",
        "brain",
        msg("Magical boxes"),
        msg("Magical consequences"),
        msg("Each absorbs its value, and takes as much off spells."),
        Tone.FRIEND,
    ),
}


def card(state: State, figure: Figure) -> FigureCard:
    fighter, look = fighter_of(state, figure), state.setup.looks[figure.id]
    arms = sorted(fighter.arms, key=lambda arm: arm is not fighter.arm)
    return FigureCard(
        portrait(state, figure.id),
        look.name,
        look.role,
        stats=tuple(_stats(fighter)),
        notes=(
            *(_weapon(arm, held=arm is fighter.arm) for arm in arms),
            *map(_spell, fighter.sheet.spells),
            *_shield(fighter),
        ),
        badges=badges(state, fighter) + item_badges(state, figure.carrying),
        star=tuple(_ray(fighter, element) for element in PENTACLE) if fighter.is_nephilim else (),
        ticks=tuple(row for track in Track for row in _ticks(fighter, track)),
    )


def _ray(fighter: Fighter, element: Element) -> Ray:
    uses: dict[Element, Text] = {
        Element.FIRE: msg("Forceful and powerful attacks, throws, parries, and the damage bonus."),
        Element.WATER: msg("Initiative and move, quick and subtle attacks, and dodges."),
        Element.AIR: msg("Shooting, quick and subtle attacks, and dodges."),
        Element.EARTH: msg("Forceful and powerful attacks, parries, blocks, and extra boxes."),
        Element.MOON: msg("Strange attacks, disarming and fleeing."),
    }
    dominant = element is fighter.dominant
    detail = phrases(uses[element], msg("It is dominant: orichalcum drains it first.") if dominant else "")
    return Ray(
        ELEMENT_ICONS[element], element_name(element), fighter.ka.of(element), _COLOURS[element], detail, dominant
    )


def _ticks(fighter: Fighter, track: Track) -> Iterator[Ticks]:
    health, (box_icon, line_icon, boxes, lines, penalty, tone) = fighter.health(track), _TRACKS[track]
    detail = msg("One box absorbs a whole blow of its value or less. A blow that nothing absorbs puts the fighter out.")
    yield Ticks(
        box_icon,
        boxes,
        detail,
        tone,
        tuple(Tick(str(value), place in health.ticked) for place, value in enumerate(health.boxes)),
    )
    taken = (
        Tick(f"{'' if line in health.tended else '−'}{line.degrees}", line in health.taken) for line in health.lines
    )
    yield Ticks(line_icon, lines, penalty, tone, tuple(taken))


def _stats(fighter: Fighter) -> Iterator[Stat]:
    sheet = fighter.sheet
    if fighter.is_nephilim:
        skill = str(sheet.skill) if sheet.ranged_skill is None else f"{sheet.skill}/{sheet.ranged_skill}"
        yield Stat(
            "crossed-swords",
            pmsg("Nephilim", "Skill"),
            skill,
            detail=msg("Every score starts from it. A second number is for ranged weapons."),
        )
    else:
        yield Stat(
            "crossed-swords", pmsg("Nephilim", "Threat"), str(sheet.threat), detail=msg("Every score starts from it.")
        )
    yield Stat(
        "stopwatch",
        msg("Initiative"),
        str(fighter.initiative),
        detail=msg("Its place in the order, and its move in metres."),
    )
    yield Stat("breastplate", msg("Armour"), str(sheet.protection), detail=msg("Taken off physical damage."))
    if fighter.is_nephilim:
        yield Stat(
            "open-book", msg("Sapience"), str(fighter.sapience), detail=msg("A point buys the first turn of a round.")
        )
    elif sheet.kind is Kind.INITIATE:
        yield Stat(
            "sun",
            element_name(Element.SUN),
            str(fighter.ka.sun),
            detail=msg("Added to its tests. Once a fight, a degree buys the first turn."),
        )


def _weapon(arm: Arm, *, held: bool) -> Note:
    place = msg("In hand.") if held else msg("On the floor.") if arm.dropped else ""
    return Note(WEAPON_ICONS[arm.weapon.kind], arm_name(arm), arm_features(arm), detail=(place,))


def _spell(spell: Spell) -> Note:
    text = phrases(spell_effect(spell), metres(spell.range) if spell.range else "", separator=" · ")
    detail = msg(
        "Skill {skill} + {element}. Rounds of preparation: {rounds}.",
        skill=spell.skill,
        element=element_name(spell.element),
        rounds=spell.rounds_to_prepare,
    )
    return Note(ELEMENT_ICONS[spell.element], spell_name(spell), text, detail=(detail,))


def _shield(fighter: Fighter) -> Iterator[Note]:
    if fighter.sheet.shield:
        yield Note("checked-shield", msg("Shield"), detail=(msg("It can parry projectiles."),))
    elif fighter.has_makeshift_shield:
        yield Note(
            "checked-shield", msg("Makeshift shield"), detail=(msg("It can parry projectiles, until a parry fails."),)
        )
