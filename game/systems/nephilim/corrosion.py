"""Orichalcum and poisons: tests of a degree against a Ka (NE-14, NE-18)."""

from game.core.figures import Figure
from game.core.table import Table, Why
from game.systems.nephilim.battle import fighter_of, roller_of
from game.systems.nephilim.fighter import Fate, Poisoning, Track
from game.systems.nephilim.options import Topic
from game.systems.nephilim.resolving import oppose, take_test
from game.systems.nephilim.result_events import KaDrained, OrichalcumWorn, PoisonSpread
from game.systems.nephilim.results import Harm
from game.systems.nephilim.scores import dominant_score, orichalcum_score, stamina_score
from game.systems.nephilim.terms import Cause, Term
from game.systems.nephilim.wounds import doom, suffer


def touch_with_orichalcum(table: Table, wielder: Figure, arm: int, victim: Figure) -> None:
    state = table.state
    nephilim, degree = fighter_of(state, victim), fighter_of(state, wielder).arms[arm].orichalcum
    if not degree:
        return
    score = orichalcum_score(fighter_of(state, wielder), degree)
    metal = take_test(table, roller_of(state, wielder), Why(Topic.ORICHALCUM_TEST, wielder.id, victim.id), score)
    why = Why(Topic.RESISTANCE_TEST, victim.id, wielder.id)
    if oppose(table, roller_of(state, victim), why, dominant_score(nephilim), metal).holds:
        if victim.standing:
            suffer(table, Harm(victim.id, wielder.id, 1, Track.MAGICAL))
    elif metal.succeeds:
        left = max(0, nephilim.ka.of(nephilim.dominant) - 1)
        table.emit(OrichalcumWorn(wielder.id, arm, degree - 1))
        table.emit(KaDrained(victim.id, nephilim.dominant, left))
        if nephilim.cruxim and not left:
            doom(table, victim, Fate.NARCOSIS)


def spread_poison(table: Table, victim: Figure, poisoning: Poisoning) -> None:
    """One round passes."""
    poison, elapsed = poisoning.poison, poisoning.elapsed + 1
    table.emit(PoisonSpread(victim.id, elapsed, over=elapsed >= poison.duration))
    if elapsed % poison.period:
        return
    roller, stamina = roller_of(table.state, victim), stamina_score(fighter_of(table.state, victim))
    venom = take_test(table, roller, Why(Topic.POISON_TEST, victim.id), (Term(Cause.VIRULENCE, poison.virulence),))
    resisted = oppose(table, roller, Why(Topic.RESISTANCE_TEST, victim.id), stamina, venom).holds
    if venom.succeeds and not resisted:
        suffer(table, Harm(victim.id, victim.id, poison.virulence))
