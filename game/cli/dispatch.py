"""From a command line to the command that it names, and from that command's failure to an exit code."""

from collections.abc import Sequence
from contextlib import suppress

from game import __version__
from game.cli import commands
from game.cli.arguments import Argument, check_required, read_options
from game.cli.commands import BARE, COMMANDS
from game.cli.console import Console, OutputError
from game.cli.errors import CommandError, UsageError
from game.cli.flags import EVERYWHERE, LANG
from game.cli.help import print_help
from game.storage.problems import FileError
from game.storage.settings import preferred_language
from game.storage.yaml import shown, suggestion
from game.view.message import msg


def dispatch(words: Sequence[str]) -> int:
    console = Console(_language(words))
    try:
        run_command(*_split(words), console)
    except FileError as error:
        for problem in error.problems:
            console.note(problem.text)
        return 1
    except CommandError as error:
        console.note(error.text)
        return error.exit_code
    except OutputError as error:
        # A reader such as `head` closes the pipe once it has all that it wants.
        if not isinstance(error.reason, BrokenPipeError):
            console.note(msg("The output cannot be written ({reason}).", reason=str(error.reason.strerror)))
            return 1
    return 0


def _language(words: Sequence[str]) -> str:
    """Read ahead of the rest, so that a mistake in the rest is reported in that language."""
    with suppress(UsageError):
        return str(read_options((LANG,), words)[0].lang or preferred_language())
    return preferred_language()


def _split(words: Sequence[str]) -> tuple[str, list[str]]:
    """The command, and the words on both sides of it."""
    for index, word in enumerate(words):
        if word in COMMANDS:
            return word, [*words[:index], *words[index + 1 :]]
        may_be_a_value = index > 0 and words[index - 1].startswith("-")
        if not (word.startswith("-") or may_be_a_value):
            raise _unknown_command(word)
    return BARE, list(words)


def run_command(name: str, words: list[str], console: Console) -> None:
    command = commands.load(name)
    arguments = command.ARGUMENTS + EVERYWHERE
    options, strays = read_options(arguments, words)
    if options.help:
        print_help(name, arguments, console)
    elif options.version:
        console.say(f"tocsin {__version__}")
    elif strays:
        raise _unexpected(strays, name, arguments)
    else:
        check_required(arguments, options)
        command.run(options, console)


def _unknown_command(word: str) -> UsageError:
    return UsageError(msg("“{word}” is not a command.", word=shown(word)), suggestion(word, COMMANDS))


def _unexpected(strays: list[str], name: str, arguments: Sequence[Argument]) -> UsageError:
    if flag := next((word.partition("=")[0] for word in strays if word.startswith("-")), None):
        known = [argument.name for argument in arguments if argument.is_flag]
        return UsageError(msg("This command has no option “{flag}”.", flag=shown(flag)), suggestion(flag, known))
    if name == BARE:
        return _unknown_command(strays[0])
    cause = msg("“{word}” is one word too many.", word=shown(strays[0]))
    return UsageError(cause, msg("Remove it, or put a path that holds spaces in quotes."))
