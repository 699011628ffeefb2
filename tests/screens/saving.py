"""The walks through saving, loading and replaying."""

from game.storage.saves.folder import saves_folder
from game.ui.scenes.saves.opening import OpeningScene
from tests.storage.saves.games import play


def saves(usher):
    usher.flow.show_title()
    usher.press("load")
    yield "load-nothing"
    session = usher.session("reliquary")
    play(session.match, 45)
    usher.begin(session)
    usher.post()
    usher.flow.pause(session)
    usher.press("save")
    usher.press("new")
    yield "typing"
    usher.press("done")
    yield "save"
    usher.press("overwrite")
    yield "overwrite"
    (saves_folder() / "0.json").write_text("{")
    usher.flow.show_title()
    yield "title-continue"
    usher.press("load")
    yield "load"
    usher.press("replay")
    yield "opening"
    while isinstance(usher.scene, OpeningScene):
        usher.scene.update(0.0)
    usher.press("alarm")
    usher.press("next-round")
    usher.scene.theatre.board.settle()
    usher.scene.update(0.0)
    yield "replay"
