"""The text of `--help`."""

import shutil
import textwrap
from collections.abc import Mapping, Sequence

from game.cli.arguments import Argument
from game.cli.commands import BARE, COMMANDS
from game.cli.console import Console
from game.view.message import Text, msg

_WIDEST_PAGE = 110
_NARROWEST_COLUMN = 30


def print_help(name: str, arguments: Sequence[Argument], console: Console) -> None:
    console.say(usage(name, arguments))
    console.say()
    if name == BARE:
        console.say(msg("Sneak past the guards, then fight with dice. With no command, the title screen opens."))
        _print_section(msg("Commands:"), COMMANDS, console)
    else:
        console.say(COMMANDS[name])
    _print_section(msg("Arguments:"), {_label(argument): argument.help for argument in arguments}, console)
    if name == BARE:
        console.say()
        console.say(msg("“tocsin COMMAND --help” describes a command."))


def usage(name: str, arguments: Sequence[Argument]) -> Text:
    words = [it.synopsis if it.required else f"[{it.synopsis}]" for it in arguments if it.required or not it.is_flag]
    line = " ".join(("tocsin", "[COMMAND]" if name == BARE else name, *words, "[OPTIONS]"))
    return msg("Usage: {line}", line=line)


def _label(argument: Argument) -> str:
    spellings = ", ".join(argument.spellings) if argument.is_flag else ""
    return f"{spellings} {argument.placeholder or ''}".strip()


def _print_section(heading: Text, entries: Mapping[str, Text], console: Console) -> None:
    console.say()
    console.say(heading)
    indent = max(map(len, entries)) + 4
    width = max(min(shutil.get_terminal_size().columns, _WIDEST_PAGE) - indent, _NARROWEST_COLUMN)
    for label, text in entries.items():
        for index, line in enumerate(textwrap.wrap(console.translate(text), width, break_on_hyphens=False)):
            console.say(("" if index else f"  {label}").ljust(indent) + line)
