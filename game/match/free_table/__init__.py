"""The free table: what a hand may do to a position. Each edit gives a new state, and no rule knows of it."""
