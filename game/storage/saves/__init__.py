"""Saved games: one JSON file that holds a game's state, and its history beside it."""

from game.storage.saves.envelope import is_save
from game.storage.saves.reading import SavedGame, read_save, save_problems
from game.storage.saves.records import Label, Seats
from game.storage.saves.writing import write_save

__all__ = ["Label", "SavedGame", "Seats", "is_save", "read_save", "save_problems", "write_save"]
