"""What the screen shows, as plain data that needs no pygame."""
