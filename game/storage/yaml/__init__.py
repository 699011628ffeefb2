"""Reads a designer's YAML into plain dataclasses, and says what is wrong with it line by line."""

from game.storage.yaml.node import Node
from game.storage.yaml.schema import parse
from game.storage.yaml.spelling import shown, suggestion
from game.storage.yaml.tree import read_yaml

__all__ = ["Node", "parse", "read_yaml", "shown", "suggestion"]
