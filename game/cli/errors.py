"""How a command fails, other than on a file."""

from game.view.message import Text, msg


class CommandError(Exception):
    """The command cannot do its work here."""

    exit_code = 1

    def __init__(self, cause: Text, remedy: Text) -> None:
        super().__init__(cause, remedy)
        self.text = msg("{cause} {remedy}", cause=cause, remedy=remedy)


class UsageError(CommandError):
    """The command line itself is wrong."""

    exit_code = 2
