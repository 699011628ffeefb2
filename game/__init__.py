"""Tocsin. The command line is the public interface; every module of this package is internal."""

__version__ = "0.1.0"
