import pygame
import pytest

from game.storage.yaml.kinds import Form, fields_of, kind_of
from game.storage.yaml.values import blank, fixed_words, spelt
from game.systems.hell_dorado.sheet import PowerRow
from game.systems.malhya.sheet import Rules, Sheet, Weapon
from game.systems.registry import SYSTEMS
from game.ui.app import App
from game.ui.forms import Draft, FormScene
from game.ui.input import Command
from game.ui.scene import Scene
from game.view.vocabulary import WORDS
from tests.ui.hands import Hands

GUARD = Sheet(life=3, weapon=Weapon(("red",)))


@pytest.fixture
def edit():
    app, done = App(size=(1280, 720)), []
    app.push(Scene(app))

    def open_form(value, *checking):
        app.push(FormScene(app, "Sheet", Draft(value, *checking), done.append))
        return Hands(app), done

    yield open_form
    app.window.close()


def as_an_enemy(sheet):
    return SYSTEMS["malhya"].check_sheet(sheet, Rules(), True)


def test_a_number_keeps_within_its_bounds(edit):
    hands, done = edit(GUARD)
    hands.gamepad(*[Command.LEFT] * 5)
    hands.click(hands.app.scene.find("field:life").arrow(1).center)
    hands.click("done")
    assert [sheet.life for sheet in done] == [2]


def test_a_list_offers_only_the_words_that_the_check_accepts(edit):
    hands, done = edit(GUARD, as_an_enemy, ("blue", "red", "black", "yellow"))
    for key in "field:weapon", "field:weapon.dice", "add":
        hands.click(key)
    hands.keyboard(Command.RIGHT)
    hands.click("done")
    assert done[0].weapon.dice == ("red", "yellow")


def test_a_flaw_holds_the_form_open_until_it_is_mended(edit):
    hands, done = edit(GUARD, as_an_enemy)
    for key in "field:weapon", "field:weapon.kind", "done":
        hands.click(hands.app.scene.find(key).arrow(1).center if key.endswith("kind") else key)
    assert not done
    hands.click("field:weapon.range")
    hands.post(pygame.Event(pygame.TEXTINPUT, text="6000"))
    hands.click("done")
    hands.click("done")
    assert done[0].weapon.range == 99


def test_a_union_is_written_another_way_with_a_gamepad_alone(edit):
    hands, done = edit(blank(kind_of(SYSTEMS["hell_dorado"].sheet)))
    hands.gamepad(*[Command.DOWN] * 8, *[Command.CONFIRM] * 6, Command.END_TURN)
    assert done[0].weapons[0].power == (PowerRow(), 0, 0, 0, 0)


def test_cancelling_changes_nothing(edit):
    hands, done = edit(GUARD)
    hands.keyboard(Command.RIGHT, Command.CANCEL)
    assert not done
    assert not isinstance(hands.app.scene, FormScene)


def words_of(kind):
    yield from map(spelt, fixed_words(kind))
    for key, field in fields_of(kind.bare).items() if kind.form is Form.RECORD else ():
        yield key
        yield from words_of(field.kind)
    for part in kind.parts:
        yield from words_of(part)


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_word_of_a_sheet_has_its_message(system):
    assert set(words_of(kind_of(SYSTEMS[system].sheet))) - set(WORDS) == set()
