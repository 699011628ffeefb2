"""A figure's card."""

from collections.abc import Iterator

from game.core.figures import Figure
from game.core.state import State
from game.systems.muthos.battle import ACTIONS, Battle, activation_of, fighter_of, group_of, members
from game.systems.muthos.engagement import engagement
from game.systems.muthos.presenter.log import ARMOURS
from game.systems.muthos.presenter.wording import BRAVERY_ICON, SAVE_ICON, SUPPORT_ICON
from game.systems.muthos.sheet import Armour, Contact, Sheet, Trait, capacity
from game.view.cast import item_badges, portrait
from game.view.message import Joined, Text, Tone, msg, nmsg, pmsg
from game.view.panels import Badge, FigureCard, Gauge, Note, Stat

_TRAITS = {
    Trait.INVULNERABLE: Note("star-formation", msg("Invulnerability"), msg("Saves each hit that is left on 4+")),
    Trait.MIGHT: Note("muscle-up", msg("Might"), msg("The enemy’s numbers count for nothing")),
}
_ROOM: dict[Contact, Text] = {
    Contact.RESISTANCE: msg("Twice its Resistance. Each opponent takes up its own Resistance, and one always fits."),
    Contact.HEADCOUNT: msg("Twice its Resistance. Each opponent takes up 1."),
}


def card(state: State, figure: Figure) -> FigureCard:
    look, sheet = state.setup.looks[figure.id], fighter_of(state, figure).sheet
    subtitle: Text = look.role
    if look.group:
        subtitle = Joined((look.group, nmsg("{n} figure", "{n} figures", len(members(state, group_of(figure))))), " · ")
    badges = item_badges(state, figure.carrying)
    if figure.id in engagement(state).supporters:
        badges += (Badge(SUPPORT_ICON, msg("In support: it fights nobody, but lends its weight to the group’s dice.")),)
    gauges, stats, notes = _gauges(state, figure), _stats(state, figure), tuple(_notes(sheet))
    return FigureCard(portrait(state, figure.id), look.name, subtitle, gauges, stats, notes, badges)


def _gauges(state: State, figure: Figure) -> tuple[Gauge, ...]:
    fighter, group = fighter_of(state, figure), group_of(figure)
    left = 0 if group in state.part(Battle).acted or figure.fallen else activation_of(state, group).actions
    life, actions = msg("The wounds that it can still take."), msg("Those that its group has left in this round.")
    return (
        Gauge("hearts", msg("Resistance"), fighter.life, fighter.sheet.resistance, Tone.DANGER, life),
        Gauge("hourglass", msg("Actions"), left, ACTIONS, Tone.ACCENT, actions),
    )


def _stats(state: State, figure: Figure) -> tuple[Stat, ...]:
    sheet, load = fighter_of(state, figure).sheet, engagement(state).loads.get(figure.id)
    room = f"{load.used}/{load.capacity}" if load else str(capacity(sheet))
    attack = msg("Its dice, which hit on 4+ and are shared among its opponents.")
    bravery = msg("The face that its group needs to stand firm after losing a melee.")
    return (
        Stat("crossed-swords", msg("Attack"), str(sheet.attack or "–"), detail=attack),
        Stat(BRAVERY_ICON, msg("Bravery"), f"{max(1, sheet.bravery)}+", detail=bravery),
        Stat("walking-boot", pmsg("stat", "Move"), str(sheet.move), detail=msg("Squares in one action.")),
        Stat(SUPPORT_ICON, msg("Capacity"), room, detail=_ROOM[state.part(Battle).options.contact]),
    )


def _notes(sheet: Sheet) -> Iterator[Note]:
    if sheet.range:
        reach = nmsg("{n} square; hits on 5+ against cover", "{n} squares; hits on 5+ against cover", sheet.range)
        yield Note("bow-arrow", msg("Shooting"), reach)
    if sheet.armour is not Armour.NONE:
        saves: Text = msg("Saves on 4+, with a die for each hit")
        if extra := sheet.armour.extra_dice:
            saves = msg("Saves on 4+, with a die for each hit and {extra} more", extra=extra)
        yield Note(SAVE_ICON, ARMOURS[sheet.armour], saves)
    yield from (_TRAITS[trait] for trait in sheet.traits)
