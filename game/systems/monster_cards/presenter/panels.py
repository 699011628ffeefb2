"""The board, the figures' cards and the track of a game of monster cards."""

from collections import Counter

from game.core.figures import Figure
from game.core.state import State
from game.systems.monster_cards.battle import PLAYS as MOST_PLAYS
from game.systems.monster_cards.battle import Battle, Fighter, heroes_to_play, queue
from game.systems.monster_cards.clash import BLOCKS_ON, HITS_ON
from game.systems.monster_cards.presenter.deck import deck
from game.systems.monster_cards.presenter.wording import ATTACK, DEFENCE, LIFE, PLAYS, RANGE, SPEED, TAUNT, TRAP
from game.view.cast import item_badges, named, on_board, piece_with_life, portrait, turn_ring
from game.view.message import Joined, Text, Tone, msg, nmsg, pmsg
from game.view.overlays import Token
from game.view.panels import Badge, FigureCard, Gauge, Note, Stat, Track, Turn
from game.view.scenery import landmarks, props
from game.view.stage import Mark, Piece, Stage, Tag


def stage(state: State) -> Stage:
    marks = (*landmarks(state), *turn_ring(state, state.part(Battle).active), *_traps(state))
    return Stage(tuple(_piece(state, figure) for figure in on_board(state)), props(state), marks)


def card(state: State, figure: Figure) -> FigureCard:
    fighter, look = state.part(Battle).fighters[figure.id], state.setup.looks[figure.id]
    sheet, is_hero = fighter.sheet, not state.is_scripted(figure)
    at_zero = (
        msg("At 0, a hero falls unconscious and discards its hand.") if is_hero else msg("At 0, the figure falls.")
    )
    gauges = [Gauge(LIFE, msg("Life"), fighter.life, sheet.life, Tone.DANGER, at_zero)]
    if is_hero and state.round > state.rounds_before_combat:
        moves = msg("Squares left to move in this turn. A door costs one.")
        plays = msg("Cards left to play in this turn.")
        gauges += [
            Gauge(SPEED, pmsg("stat", "Move"), fighter.moves, max(1, fighter.moves, sheet.speed), Tone.FRIEND, moves),
            Gauge(PLAYS, msg("Cards"), fighter.plays, max(fighter.plays, MOST_PLAYS), Tone.ACCENT, plays),
        ]
    notes = (_own_deck(fighter),) if is_hero else (_temper(fighter),)
    badges = _badges(state, fighter) + item_badges(state, figure.carrying)
    return FigureCard(portrait(state, figure.id), look.name, look.role, tuple(gauges), _stats(fighter), notes, badges)


def track(state: State) -> Track:
    battle = state.part(Battle)

    def turn(figure: Figure) -> Turn:
        fighter, name = battle.fighters[figure.id], state.setup.looks[figure.id].name
        plays = None if state.is_scripted(figure) or fighter.done else fighter.plays
        spent = fighter.done or (plays == 0 and not fighter.moves)
        return Turn(figure.id, portrait(state, figure.id), name, plays, figure.id == battle.active, spent)

    turns = tuple(map(turn, sorted(state.standing(), key=state.is_scripted)))
    side = next((figure.side for figure in heroes_to_play(state) or queue(state)), None)
    return Track(state.round, turns, side, counts=msg("Cards left to play"), deck=deck(state))


def _piece(state: State, figure: Figure) -> Piece:
    fighter = state.part(Battle).fighters[figure.id]
    signs = tuple(badge.icon for badge in _badges(state, fighter))
    return piece_with_life(state, figure, fighter.life, fighter.sheet.life, signs)


def _traps(state: State) -> list[Mark]:
    detail = msg("a trap: its damage to the first enemy to enter, who stops there")
    snares = state.part(Battle).snares
    return [
        mark
        for square, snare in snares.items()
        for mark in (Token(square, TRAP), Tag(square, str(snare.damage), Tone.ACCENT, TRAP, detail=detail))
    ]


def _badges(state: State, fighter: Fighter) -> tuple[Badge, ...]:
    badges = []
    if fighter.shield:
        label = nmsg(
            "Shielded: {n} more defence die until the heroes’ next turn.",
            "Shielded: {n} more defence dice until the heroes’ next turn.",
            fighter.shield,
        )
        badges.append(Badge(DEFENCE, label, fighter.shield))
    if fighter.taunted_by:
        who = named(state, fighter.taunted_by)
        badges.append(Badge(TAUNT, msg("Taunted: it prefers {who}, whatever its card.", who=who)))
    return tuple(badges)


def _stats(fighter: Fighter) -> tuple[Stat, ...]:
    sheet = fighter.sheet
    hits, blocks = (
        msg("Dice that hit on {least}+.", least=HITS_ON),
        msg("Dice that block on {least}+.", least=BLOCKS_ON),
    )
    return (
        Stat(ATTACK, msg("Attack"), str(sheet.attack), detail=hits),
        Stat(DEFENCE, msg("Defence"), str(fighter.defence), detail=blocks),
        Stat(SPEED, pmsg("stat", "Move"), str(sheet.speed), detail=msg("How many squares it walks in a round.")),
        Stat(RANGE, msg("Range"), str(sheet.range), detail=msg("How far its attack carries. At 1, it needs contact.")),
    )


def _own_deck(fighter: Fighter) -> Note:
    left: list[Text] = [
        Joined((f"{copies} ×", fighter.sheet.deck[card].name), " ")
        for card, copies in sorted(Counter(fighter.pile).items())
    ]
    text = msg("In hand: {hand}. To draw: {pile}.", hand=len(fighter.hand), pile=len(fighter.pile))
    if not (fighter.hand or fighter.played or fighter.discards):
        text = msg("Drawn when the fight begins.")
    return Note("card-draw", msg("Cards"), text, detail=tuple(left))


def _temper(fighter: Fighter) -> Note:
    if fighter.sheet.cone:
        return Note("fire-breath", msg("Cone"), msg("Its attack strikes everyone in a cone, even its allies."))
    if fighter.sheet.ranged:
        return Note("bow-arrow", msg("Ranged"), msg("Picks a target, moves to shoot, and failing that picks another."))
    return Note(ATTACK, msg("Melee"), msg("Attacks the hero in reach that its card picks."))
