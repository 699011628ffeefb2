"""What every rule system shares: the table, dice, events, the board and its figures."""
