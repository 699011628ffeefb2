"""The lots that players with real dice draw for themselves."""

from game.core.tape import Toss
from game.systems.hell_dorado.options import Topic
from game.systems.hell_dorado.reckoning import Victim
from game.view.cast import named, side_named
from game.view.message import msg
from game.view.pile import Pile


def pile(toss: Toss) -> Pile:
    state = toss.state
    if toss.why.topic is Topic.DOMINATION_DRAW:
        sides = tuple(side_named(state, str(side)) for side in toss.pile)
        return Pile(msg("Domination"), msg("The sides are tied: draw lots for the one that dominates."), sides)
    victims = tuple(named(state, victim.figure) for victim in toss.pile if isinstance(victim, Victim))
    return Pile(msg("Stray shot"), msg("Draw lots for the fighter that the shot hits."), victims)
