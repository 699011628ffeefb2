"""Saving a game, and opening one."""
