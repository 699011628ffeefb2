"""The bag of tokens, for those who draw from a real one."""

from collections import Counter

from game.core.tape import Toss
from game.view.cast import side_named
from game.view.message import Joined, msg
from game.view.pile import Pile


def pile(toss: Toss) -> Pile:
    names = tuple(side_named(toss.state, str(side)) for side in toss.pile)
    tokens = Joined(tuple(Joined((name, f"×{count}"), "\u00a0") for name, count in Counter(names).items()))
    return Pile(msg("Token"), msg("Draw a token from the bag: {tokens}.", tokens=tokens), names)
