"""Opening and saving duel files."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.storage.duel import BUNDLED, duel_paths, load_variant, path_for, save_variant
from game.storage.problems import FileError
from game.systems.system import ATTACKER, DEFENDER
from game.ui.app import App
from game.ui.scenes.calculator.bench import Bench
from game.ui.scenes.calculator.picking import Pick, PickScene
from game.ui.scenes.dialogues import Answer, ProblemsScene, QuestionScene
from game.ui.scenes.typing import TypingScene
from game.view.message import Joined, Text, msg, pmsg
from game.view.stage import Portrait


def offer_files(app: App, bench: Bench) -> None:
    note = msg("Your duels come first, then the examples. Any duel file can be dropped on the window.")
    app.push(PickScene(app, msg("Open a duel"), [_offer(app, bench, path) for path in duel_paths()], note))


def ask_to_save(app: App, bench: Bench, on_saved: Callable[[Text], object]) -> None:
    def write(path: Path) -> None:
        try:
            save_variant(bench.variant, path)
        except FileError as error:
            app.push(ProblemsScene(app, msg("The duel was not saved"), error.problems))
        else:
            bench.entitle(path.stem)
            on_saved(msg("Saved as “{name}”, among your duels.", name=path.stem))

    def named(title: str) -> None:
        if (path := path_for(title)) not in duel_paths():
            write(path)
            return
        question = msg("You already have a duel called “{name}”.", name=path.stem)
        answer = Answer("confirm", pmsg("a duel file", "Replace"), partial(write, path))
        app.push(QuestionScene(app, msg("Save the duel"), question, [answer], msg("Cancel")))

    title = bench.spread.title or app.translate(Joined(tuple(bench.variant.duel.names.values()), " - "))
    app.push(TypingScene(app, msg("Save the duel"), title, named, confirm=pmsg("button: a duel", "Save")))


def _offer(app: App, bench: Bench, path: Path) -> Pick:
    try:
        variant = load_variant(path)
    except FileError as error:
        explain = partial(app.push, ProblemsScene(app, msg("This file cannot be opened"), error.problems))
        return Pick(path.stem, msg("This file cannot be opened"), Portrait("hazard-sign", 1), explain)
    names = variant.duel.names
    name = (
        msg("{who} against {target}", who=names[ATTACKER], target=names[DEFENDER])
        if path.parent == BUNDLED
        else path.stem
    )
    detail = variant.system.name if path.parent != BUNDLED else msg("{system}, an example", system=variant.system.name)
    return Pick(name, detail, variant.portrait(ATTACKER), partial(bench.open, variant, path.stem))
