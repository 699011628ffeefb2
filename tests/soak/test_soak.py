"""The short form of `python -m tests.soak`, and proof that it can fail."""

from random import Random

import pytest

from game.ui.scenes.parts.page import Page
from game.ui.scenes.play import PlayScene
from game.ui.scenes.play.reception import Reception
from tests.soak.exits import DEVICES, TrappedError, reach_a_board_or_the_title
from tests.soak.places import game, places
from tests.soak.visits import Soak, SoakError, Visit, itinerary


class Oubliette(Page):
    def compose(self):
        return ()

    def back(self):
        pass


@pytest.mark.parametrize(("place", "inputs"), [("heist", 500), ("free_table", 250), ("booth", 250)])
def test_random_inputs_break_nothing_and_leave_a_way_out(place, inputs):
    Soak(seed=1).pay(Visit(place, range(1, inputs + 1)))


def test_the_itinerary_goes_everywhere_and_numbers_each_input_once():
    visits = list(itinerary(3000, 100))
    assert {visit.place for visit in visits} == set(places())
    assert [number for visit in visits for number in visit.inputs] == list(range(1, 3001))


def test_a_failure_names_its_input_and_comes_back_at_the_same_one(monkeypatch):
    monkeypatch.setattr(Reception, "press", lambda self, key: 1 / 0)
    soak, reports = Soak(seed=7), set()
    for _ in range(2):
        with pytest.raises(SoakError, match=r"Seed 7, input 5\d\d, on a visit to heist") as failure:
            soak.pay(Visit("heist", range(501, 600)))
        reports.add(str(failure.value))
    assert len(reports) == 1


@pytest.mark.parametrize("device", DEVICES)
def test_a_screen_with_no_way_out_is_caught(device):
    app = Soak(seed=1).app
    app.wants_picture = lambda: False
    app.push(Oubliette(app))
    with pytest.raises(TrappedError, match="Oubliette"):
        reach_a_board_or_the_title(app, device)


def test_a_board_that_never_asks_is_caught(monkeypatch):
    monkeypatch.setattr(PlayScene, "update", lambda self, seconds: None)
    app = Soak(seed=1).app
    app.wants_picture = lambda: False
    game("heist", app, Random(1))
    with pytest.raises(TrappedError, match="neither asks"):
        reach_a_board_or_the_title(app, "keyboard")
