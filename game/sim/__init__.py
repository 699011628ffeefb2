"""Games that bots play with no screen, one at a time or in batches."""
