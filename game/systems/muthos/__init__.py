"""Muthos: groups, simultaneous melee, support and bravery."""
