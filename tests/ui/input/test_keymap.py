import pygame
from hypothesis import given
from hypothesis import strategies as st

from game.ui.input import Command
from game.ui.input.keymap import FIXED, SCANCODES, Keymap, printed_labels

USES = list(Keymap().keys)


@given(st.lists(st.tuples(st.sampled_from(USES), st.sampled_from(["E", "Q", "W", "TAB", "F5", "SPACE"]))))
def test_any_rebinding_leaves_each_use_a_key_of_its_own_and_is_restored(steps):
    keymap = Keymap()
    for use, key in steps:
        keymap = keymap.rebound(use, key)
    assert [keymap.use_of(SCANCODES[keymap.keys[use]]) for use in USES] == USES
    assert Keymap.restored(keymap.changes) == keymap


def test_a_file_cannot_take_the_keys_that_work_the_menus():
    assert set(FIXED).isdisjoint(SCANCODES.values())
    keymap = Keymap.restored({"undo": "RETURN", "cancel": "X", "dance": "Y", "pause": "F5"})
    assert keymap == Keymap().rebound(Command.PAUSE, "F5")


def test_labels_are_those_of_the_systems_layout(monkeypatch):
    azerty = {"a": pygame.KSCAN_Q, "z": pygame.KSCAN_W, "ù": pygame.KSCAN_APOSTROPHE}
    places = [azerty.get(chr(code), 0) for code in range(256)]
    monkeypatch.setattr(pygame.key, "ScancodeWrapper", lambda scancodes: places)
    assert [printed_labels()[key] for key in ("Q", "W", "APOSTROPHE", "F11")] == ["A", "Z", "Ù", "F11"]
