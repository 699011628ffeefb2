"""The infiltration phase, which can open a game of any system."""
