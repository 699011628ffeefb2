"""`tocsin` alone: the title screen, a build's own booth, or a demonstration where there is no display."""

from argparse import Namespace

from game.cli.arguments import read_options
from game.cli.commands import demo
from game.cli.console import Console
from game.cli.flags import FULLSCREEN, JSON, SEED, SIZE
from game.paths import designer_folder
from game.storage.booth.setup import SETUP_NAME
from game.view.message import msg

ARGUMENTS = (SEED, SIZE, FULLSCREEN, JSON)


def run(options: Namespace, console: Console) -> None:
    # Imported late, so that `--help` and `--version` do not wait for the interface.
    from game.ui.launch import Display, open_title
    from game.ui.window import NoDisplayError

    if (folder := designer_folder()) and (folder / SETUP_NAME).is_file():
        from game.cli.commands import fair

        fair.run_beside(folder / SETUP_NAME, options, console)
        return
    try:
        open_title(Display(console.language, options.size, options.fullscreen), options.seed)
    except NoDisplayError:
        console.note(msg("There is no display to open a window on, so bots will play a game here instead."))
        usual, _ = read_options(demo.ARGUMENTS, [])
        demo.run(Namespace(**vars(usual) | vars(options)), console)
