"""Greece in the sun."""
