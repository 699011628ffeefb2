"""The walk through the panels that a dropped file brings up."""

from pathlib import Path
from tempfile import TemporaryDirectory

from game.paths import SCENARIOS

_MISTAKES = {"minutes:": "minuts:", "hero_1": "hero_l", "seat: scripted": "seat: robot", "at: foe_": "where: foe_"}


def dropped_files(usher):
    good = SCENARIOS / "crossroads.yaml"
    text = good.read_text(encoding="utf-8")
    for right, wrong in _MISTAKES.items():
        text = text.replace(right, wrong)
    usher.flow.show_title()
    with TemporaryDirectory() as folder:
        (broken := Path(folder, "ambush.yaml")).write_text(text, encoding="utf-8")
        usher.app.on_drop(broken)
    yield "dropped-broken-file"
    usher.begin(usher.session("crossroads"))
    usher.app.on_drop(good)
    yield "dropped-during-a-game"
