"""The free table’s files: a bare map to open, the profiles on offer, and a position saved as a scenario."""
