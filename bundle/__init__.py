"""Makes a folder that runs on a machine with no Python: `python -m bundle`."""
