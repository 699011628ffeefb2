"""What a command accepts, and the reading of its words.

argparse sorts the words. Its own complaints are English only, so every refusal is worded here.
"""

from argparse import ArgumentError, ArgumentParser, Namespace
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from game.cli.errors import UsageError
from game.storage.yaml import shown, suggestion
from game.view.message import Text, msg


@dataclass(frozen=True, slots=True)
class Argument:
    """A flag such as `--seed`, or a positional word such as `scenario`. With no `placeholder`, it is a switch."""

    name: str
    help: Text
    placeholder: str | None = None
    read: Callable[[str], object] = str
    """Turns the typed word into a value, or raises `BadValueError`."""
    default: object = None
    required: bool = False
    repeats: bool = False
    """The value is then a list."""
    short: str | None = None

    @property
    def is_flag(self) -> bool:
        return self.name.startswith("-")

    @property
    def key(self) -> str:
        """Its attribute among the options that a command is given."""
        return self.name.lstrip("-").replace("-", "_")

    @property
    def spellings(self) -> tuple[str, ...]:
        return (self.short, self.name) if self.short else (self.name,)

    @property
    def synopsis(self) -> str:
        return f"{self.spellings[0] if self.is_flag else ''} {self.placeholder or ''}".strip()


class BadValueError(Exception):
    def __init__(self, remedy: Text) -> None:
        super().__init__(remedy)
        self.remedy = remedy


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(word: str) -> int:
        try:
            if least <= int(word) <= most:
                return int(word)
        except ValueError:
            pass
        raise BadValueError(msg("Write a whole number from {least} to {most}.", least=least, most=most))

    return read


def one_of(choices: Collection[str]) -> Callable[[str], str]:
    def read(word: str) -> str:
        if word.lower() not in choices:
            raise BadValueError(suggestion(word, choices))
        return word.lower()

    return read


def read_options(arguments: Sequence[Argument], words: Sequence[str]) -> tuple[Namespace, list[str]]:
    """The value of every argument, and the words that belong to none. Raises `UsageError`."""
    parser = ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
    for argument in arguments:
        if not argument.is_flag:
            parser.add_argument(argument.name, nargs="*" if argument.repeats else "?")
        elif argument.placeholder:
            parser.add_argument(*argument.spellings, action="append" if argument.repeats else "store")
        else:
            parser.add_argument(*argument.spellings, action="store_true")
    try:
        # Intermixed, or a flag before an optional positional word would make argparse skip that word.
        typed, strays = parser.parse_known_intermixed_args(words)
    except ArgumentError as error:
        raise _misused(next(it for it in arguments if "/".join(it.spellings) == error.argument_name)) from None
    return Namespace(**{it.key: _value(it, getattr(typed, it.key)) for it in arguments}), strays


def check_required(arguments: Sequence[Argument], options: Namespace) -> None:
    for argument in arguments:
        if argument.required and getattr(options, argument.key) in (None, []):
            raise UsageError(msg("{argument} is missing.", argument=argument.synopsis), argument.help)


def _value(argument: Argument, typed: str | list[str] | bool | None) -> object:
    match typed:
        case None:
            return [] if argument.repeats else argument.default
        case bool():
            return typed
        case list() if argument.repeats:
            return [_value(argument, word) for word in typed]
        case list():  # What argparse makes of `--flag=--`.
            raise _misused(argument)
    try:
        return argument.read(typed)
    except BadValueError as error:
        cause = msg("“{word}” does not suit {argument}.", word=shown(typed), argument=argument.name)
        raise UsageError(cause, error.remedy) from None


def _misused(argument: Argument) -> UsageError:
    name = argument.name
    cause = (
        msg("{flag} needs a value.", flag=name) if argument.placeholder else msg("{flag} takes no value.", flag=name)
    )
    return UsageError(cause, msg("Write “{synopsis}”.", synopsis=argument.synopsis))
