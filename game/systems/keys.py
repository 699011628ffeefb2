"""The schema of a system that adds nothing to some part of a file."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class NoKeys:
    pass
