"""Malhya: symbol dice, one pool of action points, bought initiative and scripted enemies."""
