"""The combat systems, one folder each."""
