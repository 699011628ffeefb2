"""The program of a build."""

import multiprocessing
import sys

from game.cli import main

if __name__ == "__main__":
    multiprocessing.freeze_support()  # The workers of `simulate` start as this same program.
    sys.exit(main())
