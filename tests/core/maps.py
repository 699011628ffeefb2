"""Random maps, for the property tests."""

from hypothesis import strategies as st

from game.core.geometry import Footprint, Square


@st.composite
def pictures(draw, signs, smallest=2, largest=7):
    width, height = draw(st.integers(smallest, largest)), draw(st.integers(smallest, largest))
    row = st.lists(st.sampled_from(signs), min_size=width, max_size=width).map("".join)
    return "\n".join(draw(st.lists(row, min_size=height, max_size=height)))


def squares_of(board):
    return [Square(x, y) for y in range(board.height) for x in range(board.width)]


def bases_on(board, size):
    """Every place on the map for a figure of that size, whatever the terrain."""
    return [Footprint(square, size) for square in squares_of(board) if square.moved(size - 1, size - 1) in board]
