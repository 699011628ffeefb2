"""Players for any seat."""
