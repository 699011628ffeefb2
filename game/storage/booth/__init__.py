"""A booth's files: its set-up, and the figures of its days."""
