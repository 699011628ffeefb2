"""What ails or helps a fighter, as badges for its card and its token."""

from collections.abc import Iterator

from game.core.state import State
from game.systems.nephilim.fighter import Fighter
from game.systems.nephilim.presenter.wording import AIM_ICON, EXPOSED_ICON, SPELL_ICON, spell_name
from game.systems.nephilim.sheet import Stupor
from game.view.cast import named
from game.view.message import Text, msg, nmsg
from game.view.panels import Badge

STUPOR_ICONS = {Stupor.STUN: "knocked-out-stars", Stupor.SLEEP: "sleepy"}


def badges(state: State, fighter: Fighter) -> tuple[Badge, ...]:
    """The most pressing first, since a token has room for few."""
    arm = fighter.arm
    flags: tuple[tuple[object, str, Text], ...] = (
        (fighter.unaware, "semi-closed-eye", msg("Unaware: no defence, and any blow in melee is a critical.")),
        (fighter.exposed, EXPOSED_ICON, msg("No defence until its next turn.")),
        (fighter.prone, "falling", msg("Prone: −2 in melee, and attacked at +2.")),
        (fighter.owes_action, "shield-reflect", msg("The next action has gone to an elaborate defence.")),
        (arm and arm.jammed, "reload-gun-barrel", msg("The weapon is jammed: reload it.")),
        (arm and arm.left == 0, "reload-gun-barrel", msg("The weapon is empty.")),
        (fighter.drawing, "switch-weapon", msg("The weapon just drawn is not ready until the next round.")),
        (fighter.fumbled, "hazard-sign", msg("Fumbled: −2 to its next test.")),
        (fighter.unsettled, "moon", msg("Unsettled: −2 to its tests this round.")),
        (fighter.unsettled_next, "moon", msg("Unsettled: −2 to its tests next round.")),
        (fighter.cruxim, "pentacle", msg("Cruxim: if one more element is drained, it falls into Narcosis.")),
    )
    return (
        *_lasting(state, fighter),
        *(Badge(icon, label) for applies, icon, label in flags if applies),
        *_defences(fighter),
    )


def _lasting(state: State, fighter: Fighter) -> Iterator[Badge]:
    if fighter.agony:
        yield Badge("death-skull", msg("In agony: the body is dying."), fighter.agony)
    if fighter.held_by:
        yield Badge("grab", msg("Held by {who}: helpless until it breaks free.", who=named(state, fighter.held_by)))
    if stupor := fighter.stupor:
        asleep = stupor.effect is Stupor.SLEEP
        label = msg("Asleep: helpless, until a wound wakes it.") if asleep else msg("Stunned: it loses its turn.")
        yield Badge(STUPOR_ICONS[stupor.effect], label, stupor.turns)
    if aiming := fighter.aiming:
        yield Badge(
            AIM_ICON, msg("Aiming at {who}: +{bonus}.", who=named(state, aiming.target), bonus=2 * aiming.rounds)
        )
    if casting := fighter.casting:
        spell = fighter.sheet.spells[casting.spell]
        progress = f"{casting.rounds}/{spell.rounds_to_prepare}"
        yield Badge(SPELL_ICON, msg("Preparing {spell}: {progress}.", spell=spell_name(spell), progress=progress))
    if poisoning := fighter.poisoning:
        label = msg("Poisoned: virulence {virulence}.", virulence=poisoning.poison.virulence)
        yield Badge("poison-bottle", label, poisoning.poison.duration - poisoning.elapsed)
    if curse := fighter.curse:
        yield Badge("brain", msg("Cursed: −{amount} to its tests.", amount=curse.amount), curse.rounds + 1)
    if ward := fighter.ward:
        yield Badge("breastplate", msg("Warded: {amount} less damage.", amount=ward.amount), ward.rounds + 1)


def _defences(fighter: Fighter) -> Iterator[Badge]:
    if fighter.defences and not fighter.composed:
        label = nmsg(
            "{n} defence made this round: −{penalty} to the next.",
            "{n} defences made this round: −{penalty} to the next.",
            fighter.defences,
            penalty=2 * fighter.defences,
        )
        yield Badge("checked-shield", label)
