"""Tocsin. The command line is the public interface; every module of this package is internal."""

import os

__version__ = "0.1.0"

# pytmx imports pygame, whose banner would corrupt `--json` output.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
