"""The walk through the calculator."""

from game.storage.duel import BUNDLED, load_variant
from game.systems.registry import SYSTEMS
from game.ui.input import Command


def open_example(usher, name):
    usher.flow.calculator.show(load_variant(BUNDLED / f"{name}.yaml"))
    return usher.scene


def counted(scene):
    while scene.bench.reckoner.busy:
        scene.update(0.0)
    return scene


def calculator(usher):
    for system in (system for system in SYSTEMS.values() if system.calculating):
        scene = open_example(usher, system.calculating.example)
        scene.handle(Command.NEXT)
        counted(scene)
        yield f"calculator-{system.id}"
    scene = open_example(usher, "aimed-burst")
    usher.press("variant")
    usher.press("attack")
    counted(scene)
    yield "calculator-odds"
    for key in "situation", "rules":
        usher.press(key)
        yield f"calculator-{key}"
        usher.app.pop()
    scene.handle(Command.PREVIOUS)
    usher.press("rest")
    usher.press("rest")
    yield "calculator-round"
    for key in "attacker:pick", "open":
        usher.press(key)
        yield f"calculator-{key.split(':')[-1]}"
        usher.app.pop()
