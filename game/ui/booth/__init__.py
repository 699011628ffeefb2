"""A booth that runs unattended: an attract loop, short ways to a game, and a menu for the host alone."""
