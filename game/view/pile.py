"""Cards or tokens that a player draws by hand."""

from dataclasses import dataclass

from game.view.message import Text


@dataclass(frozen=True, slots=True)
class Pile:
    title: Text
    prompt: Text
    """What to draw, and from where."""
    names: tuple[Text, ...]
    """One for each of `Toss.pile`, in its order. Copies are offered once."""
