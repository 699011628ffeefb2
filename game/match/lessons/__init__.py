"""Lessons: steps that lead a player through a match, whatever its system."""
