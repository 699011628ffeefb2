"""A whole game: its phases, its tape and its history."""
