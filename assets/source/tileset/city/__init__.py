"""The present day: a museum and a harbour."""
