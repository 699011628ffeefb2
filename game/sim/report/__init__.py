"""A study put into words, into a page, and into data for other programs."""
