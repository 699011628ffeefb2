import pygame
import pytest

from game.text.translator import translator
from game.ui.input import Clicked, Command, PointerMoved
from game.ui.widgets import Box, Button, Group, Segmented, Style, Tip, Toggle

STYLE = Style((1920, 1080), translator("en"))


@pytest.fixture
def heard():
    return []


@pytest.fixture
def group(heard):
    group = Group(lambda sound: None, heard.append)
    group.arrange(menu(heard), focus="play")
    return group


def menu(heard):
    def button(key, x, y, **options):
        return Button(STYLE, Box(x, y, 200, 40), key, lambda: heard.append(key), key=key, **options)

    return [
        button("play", 0, 0),
        button("load", 220, 0, refusal="No save yet"),
        Toggle(STYLE, Box(0, 60, 200, 40), "Sound", False, heard.append, key="sound"),
        Segmented(STYLE, Box(0, 120, 300, 40), [(1, "One"), (2, "Two"), (3, "Three")], 1, heard.append, key="seats"),
        button("quit", 1080, 680, tip=Tip("Quit", ("Leave the game. " * 20,))),
    ]


def obey(group, *commands):
    for command in commands:
        group.handle(command)


def picture(group):
    surface = pygame.Surface(STYLE.size, pygame.SRCALPHA)
    group.draw(surface)
    return surface


def test_a_click_presses_what_is_under_it_and_nothing_else(group, heard):
    assert group.handle(Clicked(group.find("play").rect.center))
    assert not group.handle(Clicked((900, 500)))
    assert heard == ["play"]


def test_a_refused_button_gives_its_reason(group, heard):
    obey(group, Command.RIGHT, Command.CONFIRM)
    assert heard == ["No save yet"]


def test_arrows_move_the_focus_by_position_and_stop_at_the_edge(group):
    obey(group, Command.UP, Command.LEFT)
    assert group.focused.key == "play"
    obey(group, Command.DOWN, Command.DOWN, Command.DOWN)
    assert group.focused.key == "quit"


def test_values_change_by_key_and_by_click(group, heard):
    obey(group, Command.DOWN, Command.CONFIRM, Command.DOWN, Command.RIGHT)
    group.handle(Clicked(group.find("seats").rect_of(3).center))
    obey(group, Command.CONFIRM)
    assert heard == [True, 2, 3, 1]


def test_the_focus_outlives_a_new_layout(group, heard):
    obey(group, Command.DOWN)
    group.arrange(menu(heard), focus="play")
    assert group.focused.key == "sound"


def test_a_tooltip_comes_after_a_moment_and_stays_on_screen(group):
    corner = pygame.Rect(1000, 500, 920, 500)
    group.handle(PointerMoved(group.find("quit").rect.center))
    assert not picture(group).subsurface(corner).get_bounding_rect()
    group.update(1)
    tooltip = picture(group).subsurface(corner).get_bounding_rect()
    assert 0 < tooltip.left < tooltip.right < corner.width
