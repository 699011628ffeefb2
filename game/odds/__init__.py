"""Exact odds, found by running the rules themselves."""
