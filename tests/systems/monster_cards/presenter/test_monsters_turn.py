"""The monsters' turn as it is watched: their cards, their reasons, and how long it takes."""

import pytest

from game.core.geometry import Square
from game.systems.monster_cards.sheet import Criterion, MonsterCard
from game.ui.input import Command
from game.view.stage import Route, Tag
from tests.systems.monster_cards.presenter.sittings import cast, english, seated, sitting

FRAME = 1 / 60
FINISH_OFF, WEAK_SPOT = (MonsterCard((Criterion.LOWEST_LIFE,)),), (MonsterCard((Criterion.LOWEST_DEFENCE,)),)
MELEE = {"speed": 4, "range": 1, "cone": False}


def watch(session):
    """Ends the heroes' turn with every standing order given, and yields the playback at each frame until the next."""
    for order in session.orders:
        session.give_order(session.scenario.player_sides[0], order, True)
    mouse = seated(session)
    mouse.keyboard(Command.END_TURN)
    while not mouse.scene.controls:
        mouse.scene.update(FRAME)
        yield mouse.scene.playback


def reasons_shown(session):
    """Each set of tags that was laid, as {x: words}."""
    laid = ({mark.square.x: english(mark.text) for mark in it.laid if isinstance(mark, Tag)} for it in watch(session))
    return [dict(tags) for tags in dict.fromkeys(tuple(tags.items()) for tags in laid) if tags]


def example(deck, monster, places):
    lives = {f"hero {index}": {"life": life * 10, "defence": 3 - index} for index, life in enumerate((6, 3, 2))}
    return sitting(places, sheets={"monster 0": monster, **lives}, deck=deck)


def test_each_dropped_hero_says_why():
    places = {"monster 0": (12, 5), "hero 0": (9, 6), "hero 1": (8, 5), "hero 2": (3, 5)}
    assert reasons_shown(example(FINISH_OFF, MELEE, places)) == [
        {8: "lowest life (30)", 9: "more life (60)", 3: "out of reach"}
    ]


def test_an_archer_shows_its_change_of_target():
    places = {"monster 0": (15, 5), "hero 0": (9, 6), "hero 1": (8, 5), "hero 2": (1, 5)}
    assert reasons_shown(example(WEAK_SPOT, {"speed": 3, "range": 5}, places)) == [
        {1: "lowest defence (1)", 9: "more defence (3)", 8: "more defence (2)"},
        {8: "lowest defence (2)", 9: "more defence (3)", 1: "out of range"},
    ]


def test_the_card_is_turned_over_before_the_path_is_drawn():
    session = example(FINISH_OFF, MELEE, {"monster 0": (12, 5), "hero 0": (8, 5)})
    seen = (
        (tuple(english(slot.label) for slot in it.dealt), any(isinstance(mark, Route) for mark in it.laid))
        for it in watch(session)
    )
    assert [it for it in dict.fromkeys(seen) if it[0] or it[1]] == [(("Finish Off",), False), (("Finish Off",), True)]


@pytest.mark.parametrize("kind", [MELEE, {**MELEE, "range": 3}], ids=["melee", "ranged"])
def test_six_monsters_walk_and_attack_in_under_fifteen_seconds(kind):
    """Each walks as far as it can, the hero discards while it has cards, and both sides always roll."""
    gap = 4 + kind["range"]
    starts = [(8 - gap, 5), (8 - gap, 6), (8 + gap, 5), (8 + gap, 6), (9 - gap, 4), (7 + gap, 4)]
    places = {"hero 0": (8, 5), "hero 1": (8, 6)} | {f"monster {index}": at for index, at in enumerate(starts)}
    sheets = {role: {"life": 99} if "hero" in role else {**kind, "attack": 9} for role in places}
    session = sitting(places, sheets=sheets, deck=(MonsterCard((Criterion.NEAREST,), speed=1),))
    playbacks = list(watch(session))
    assert sum(" attacks " in english(line.text) for line in playbacks[-1].lines) == 6
    assert len(playbacks) * FRAME < 15


def breath():
    """A cone over two heroes, and over a monster that has no defence die."""
    places = {"monster 0": (9, 5), "hero 0": (6, 5), "hero 1": (7, 5), "monster 1": (8, 5)}
    sheets = {
        "monster 0": {"cone": True, "range": 4, "speed": 0, "attack": 12},
        "monster 1": {"defence": 0, "life": 99},
        "hero 0": {"life": 99},
        "hero 1": {"life": 99},
    }
    return sitting(places, sheets=sheets, deck=(MonsterCard((Criterion.FARTHEST,)),))


def test_the_tray_shows_the_odds_of_each_hero_who_is_asked_to_discard():
    mouse = seated(breath())
    mouse.keyboard(Command.END_TURN)
    for _ in range(2):
        mouse.scene.settle()
        menu = mouse.scene.controls.menu
        card = menu.tool_named(menu.default)
        assert mouse.scene.playback.bill.billing.target == card.deed().billing.target
        mouse.scene.controls.press(menu.default)
    assert "Risk of a wound: " in english(menu.question)


def test_a_victim_with_no_defence_die_has_its_own_heading_in_the_tray():
    session = breath()
    name = english(session.scenario.start.setup.looks[cast()["monster 1"]].name)
    assert name in {english(it.bill.billing.target[1]) for it in watch(session) if it.bill}


def test_a_sweep_on_four_monsters_is_quick_and_the_next_attack_is_at_the_usual_pace():
    around = {f"monster {index}": at for index, at in enumerate([(7, 5), (9, 5), (7, 6), (9, 6)])}
    sheets = {role: {"life": 99} for role in around} | {"hero 0": {"attack": 9}}
    mouse = seated(sitting({"hero 0": (8, 5), **around}, hands={"hero 0": ["Cleave", "Challenge"]}, sheets=sheets))

    def seconds():
        mouse.scene.controls.click(Square(9, 5), adding=False)
        frames = 0
        while not mouse.scene.controls:
            mouse.scene.update(FRAME)
            frames += 1
        return frames * FRAME

    sweep, single = seconds(), seconds()
    assert sweep < 8
    assert single > 2
