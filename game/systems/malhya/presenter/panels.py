"""The board, the cards and the initiative track of a Malhya combat."""

from game.core.figures import Figure
from game.core.state import State
from game.systems.malhya.battle import Battle, Fighter
from game.systems.malhya.presenter.wording import dice_looks, row_effects, row_name, special, trait, weapon_icon
from game.systems.malhya.sheet import AttackRow, DefenceRow, Reach
from game.view.cast import item_badges, on_board, piece_with_life, portrait, turn_ring
from game.view.message import Joined, Text, Tone, msg, nmsg, pmsg
from game.view.offers import points
from game.view.panels import Badge, FigureCard, Gauge, Note, Stat, Track, Turn
from game.view.scenery import landmarks, props
from game.view.stage import Piece, Stage

STUN_ICON = "knocked-out-stars"
_MOST_STATS = 4
_POINTS = msg("They pay for actions, defences and initiative, and come back when the round ends.")
_TRAIT = msg("Some attacks and defences ask for enough of it.")


def stage(state: State) -> Stage:
    marks = (*landmarks(state), *turn_ring(state, state.part(Battle).active))
    return Stage(tuple(_piece(state, figure) for figure in on_board(state)), props(state), marks)


def card(state: State, figure: Figure) -> FigureCard:
    fighter, look = state.part(Battle).fighters[figure.id], state.setup.looks[figure.id]
    sheet = fighter.sheet
    gauges = [Gauge("hearts", msg("Life"), fighter.life, sheet.life, Tone.DANGER, msg("At 0, the figure falls."))]
    stats = [Stat("hourglass", msg("Initiative"), str(fighter.initiative), detail=msg("The highest acts first."))]
    if state.is_scripted(figure):
        stats.append(
            Stat(
                "walking-boot",
                pmsg("stat", "Move"),
                str(sheet.move),
                detail=msg("How many squares it walks in a round."),
            )
        )
        stunned = msg("Stunned: loses its next attack.")
    else:
        gauges.append(
            Gauge("star-formation", msg("Action points"), fighter.points, sheet.action_points, Tone.FRIEND, _POINTS)
        )
        stunned = msg("Stunned: gets back only half its points next round.")
    stats += [Stat(*trait(name), str(value), detail=_TRAIT) for name, value in sheet.traits]
    badges = (Badge(STUN_ICON, stunned),) * fighter.stunned + item_badges(state, figure.carrying)
    heading = portrait(state, figure.id), look.name, look.role
    return FigureCard(*heading, tuple(gauges), tuple(stats[:_MOST_STATS]), _notes(state, fighter), badges)


def track(state: State) -> Track:
    battle = state.part(Battle)

    def place(figure: Figure) -> tuple[bool, bool, bool, int, bool]:
        fighter = battle.fighters[figure.id]
        waits_for_ambush = battle.ambushers not in (None, figure.side)
        return (
            fighter.acted,
            figure.id != battle.active,
            waits_for_ambush,
            -fighter.initiative,
            state.is_scripted(figure),
        )

    def turn(name: str) -> Turn:
        fighter = battle.fighters[name]
        return Turn(
            name,
            portrait(state, name),
            state.setup.looks[name].name,
            fighter.initiative,
            name == battle.active,
            fighter.acted,
        )

    turns = tuple(turn(figure.id) for figure in sorted(state.standing(), key=place))
    return Track(
        state.round, turns, state.figures[battle.active].side if battle.active else None, counts=msg("Initiative")
    )


def _piece(state: State, figure: Figure) -> Piece:
    fighter = state.part(Battle).fighters[figure.id]
    return piece_with_life(state, figure, fighter.life, fighter.sheet.life, (STUN_ICON,) * fighter.stunned)


def _notes(state: State, fighter: Fighter) -> tuple[Note, ...]:
    weapon, armour, stun = fighter.sheet.weapon, fighter.sheet.armour, fighter.sheet.ability.stun_on_hits
    features: list[Text] = [msg("Range {squares}", squares=weapon.range)] * (weapon.kind is Reach.RANGED)
    features += [special(weapon.special)] * bool(weapon.special)
    features += [nmsg("Stuns with {n} hit", "Stuns with {n} hits", stun)] * bool(stun)
    pools = msg(
        "Dice: {melee} in melee, then {ranged} against shots.", melee=len(armour.melee), ranged=len(armour.ranged)
    )
    return (
        Note(
            weapon_icon(weapon),
            weapon.name or msg("Weapon"),
            Joined(tuple(features), " · "),
            dice_looks(state, weapon.dice),
            _rows(weapon.rows),
        ),
        Note(
            "checked-shield",
            armour.name or msg("Defence"),
            special(armour.special) if armour.special else "",
            dice_looks(state, armour.melee + armour.ranged),
            (pools, *_rows(armour.rows)),
        ),
    )


def _rows(rows: tuple[AttackRow | DefenceRow, ...]) -> tuple[Text, ...]:
    lines: list[Text] = []
    for index, row in enumerate(rows):
        price = Joined((points(row.cost), *(Joined((trait(name)[1], str(least)), " ") for name, least in row.needs)))
        lines.append(msg("{row} ({price}): {effects}", row=row_name(row, index), price=price, effects=row_effects(row)))
    return tuple(lines)
