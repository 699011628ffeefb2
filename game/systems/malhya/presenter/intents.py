"""Whom a scripted enemy goes for, and why (MA-7)."""

import math

from game.core.events import Placed
from game.core.figures import Figure
from game.core.geometry import Square
from game.core.state import State
from game.systems.malhya.hunt import Hunt, Pursuit
from game.view import intent
from game.view.cast import named
from game.view.cues import Cue, Log
from game.view.intent import Candidate, Intent
from game.view.message import Joined, Text, Tone, msg
from game.view.stage import Mark


def explained(state: State, enemy: Figure) -> list[Cue]:
    """A tie has no path yet, since the players are about to settle it."""
    hunt = Hunt(state)
    if not (chases := hunt.pursuits(enemy)):
        return []
    candidates = tuple(_candidate(hero, far, chases) for hero, far in hunt.distances(enemy).items())
    plan, attacks = Intent(enemy.id, candidates), any(chase.attacks for chase in chases)
    who, targets = named(state, enemy.id), Joined(tuple(named(state, chase.target) for chase in chases))
    line = msg("{who} hesitates between: {targets}.", who=who, targets=targets)
    if len(chases) == 1:
        plan = Intent(enemy.id, candidates, hunt.path(enemy, chases[0]), chases[0].target if attacks else None)
        line = msg("{who} goes for {target}.", who=who, target=targets)
    log = Log(line, "MA-7")
    if attacks:
        return [*intent.weighed(state, plan), *intent.decided(state, plan, log)]
    return [intent.in_passing(state, plan, log)]


def threats(state: State, hero: Figure, square: Square) -> tuple[Mark, ...]:
    """A tag on each enemy that would go for the hero there, if nobody else moved first."""
    state = state.copy()
    Placed(hero.id, square).apply(state)
    hunt, tags = Hunt(state), []
    base = hero.at(square)
    near = (enemy for enemy in state.enemies_of(hero) if max(enemy.footprint.gap(base)) <= intent.HORIZON)
    for enemy in filter(state.is_scripted, near):
        chases = hunt.pursuits(enemy)
        if chase := next((chase for chase in chases if chase.target == hero.id), None):
            tags.append(_threat(enemy, chase, named(state, hero.id), tied=len(chases) > 1))
    return tuple(tags)


def _threat(enemy: Figure, chase: Pursuit, hero: Text, *, tied: bool) -> Mark:
    if tied:
        return intent.threat(enemy, msg("Tie"), Tone.WARNING, msg("{hero} would be one of its nearest", hero=hero))
    if chase.attacks:
        detail = msg("{hero} would be its nearest, and within its reach", hero=hero)
        return intent.threat(enemy, msg("Attacks"), Tone.DANGER, detail)
    detail = msg("{hero} would be its nearest, but out of its reach", hero=hero)
    return intent.threat(enemy, msg("Follows"), Tone.MUTED, detail, "boot-prints")


def _candidate(hero: str, distance: float, chases: list[Pursuit]) -> Candidate:
    if any(chase.target == hero for chase in chases):
        return Candidate(hero, msg("nearest"), kept=True)
    is_farther = chases[0].distance < distance < math.inf
    return Candidate(hero, msg("farther") if is_farther else msg("no way through"))
