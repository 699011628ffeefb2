"""A designer’s own game: its dice, cards, tokens and counters, a turn order, and no rules."""
