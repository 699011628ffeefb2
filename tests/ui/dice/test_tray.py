from itertools import combinations

import pygame
import pytest

from game.text.translator import translator
from game.ui.dice import DiceTray
from game.ui.dice.scatter import LANDED_SECONDS, scatter
from game.ui.dice.sprites import resting
from game.view.dice import Chips, Discard, Fire, Grant, PairOff, Send, Throw, Verdict, Void
from game.view.message import Tone
from tests.ui.dice.throws import ATTACK, BLUE, DAMAGE, DODGE, HIT, PIPS, RED, SHIELD, SPECIAL, handful

RECT = pygame.Rect(200, 10, 222, 270)
TARGET = (40, 200)
STEPS = (
    ATTACK,
    Grant(Chips(0, DAMAGE), 1),
    Fire(Chips(0, SPECIAL), (HIT,), "One more hit"),
    Fire(Chips(1, SPECIAL), (), "Nothing"),
    PairOff(Chips(1, SHIELD), Chips(0, HIT), 2),
    Discard(1, 1),
    Void((Chips(0, HIT),)),
    Verdict("Hit!", Tone.GOOD),
    Send(Chips(0, DAMAGE), "orc"),
)


def new_tray(on_bounce=lambda strength: None):
    tray = DiceTray(translator("en"), on_bounce)
    tray.place(RECT, 1)
    return tray


def seen(tray, area=(0, 0, 440, 300)):
    screen = pygame.Surface((440, 300))
    tray.draw(screen)
    tray.draw_flying(screen)
    return pygame.image.tobytes(screen.subsurface(area), "RGB")


def watch(tray, step):
    tray.play(step, TARGET)
    while tray.busy:
        seen(tray)
        tray.update(0.06)


def test_the_rolled_faces_end_on_top_whether_watched_or_skipped():
    throw = Throw((handful(RED, *range(6)), handful(PIPS, 5, 0)))
    watched, skipped = new_tray(), new_tray()
    watch(watched, throw)
    skipped.play(throw)
    skipped.skip()
    assert watched.top_faces == skipped.top_faces == ((0, 1, 2, 3, 4, 5), (5, 0))


def test_skipping_a_step_leaves_the_same_picture_as_watching_it():
    watched, skipped = new_tray(), new_tray()
    for step in STEPS:
        watch(watched, step)
        skipped.play(step, TARGET)
        assert skipped.busy
        skipped.skip()
        assert not skipped.busy
        assert seen(watched) == seen(skipped)


@pytest.mark.parametrize("counts", [*((n,) for n in range(1, 21)), (3, 2), (5, 3), (1, 9), (10, 10), (4, 0, 2)])
def test_resting_dice_lie_on_the_felt_and_never_overlap(counts):
    felt = pygame.FRect(12, 11, 198, 153)
    for seed in range(3):
        lying = []
        for flight in scatter([handful(PIPS, *[0] * count) for count in counts], felt, seed).values():
            picture = resting(flight.die, flight.edge)
            rect = picture.get_rect(center=flight.ground(1))
            assert felt.inflate(2, 2).contains(picture.get_bounding_rect(128).move(rect.topleft))
            lying.append((pygame.mask.from_surface(picture), pygame.Vector2(rect.topleft)))
        assert len(lying) == sum(counts)
        assert not any(one.overlap(other, there - here) for (one, here), (other, there) in combinations(lying, 2))


def test_each_handful_has_its_own_part_of_the_tray():
    flights = scatter([handful(RED, *[0] * 5), handful(BLUE, 0, 0, 0)], pygame.FRect(0, 0, 198, 153), 1)
    assert max(flights[0, die].end.y for die in range(5)) < min(flights[1, die].end.y for die in range(3))


def test_the_tally_gives_nothing_away_before_the_dice_land():
    tallies = set()
    for face in (2, 5):
        tray = new_tray()
        tray.play(Throw((handful(RED, face),)))
        tray.update(LANDED_SECONDS - 0.01)
        tallies.add(seen(tray, (RECT.left, RECT.top + 175, RECT.width, 95)))
    assert len(tallies) == 1


def test_bounces_are_reported_and_die_away():
    strengths = []
    watch(new_tray(strengths.append), Throw((handful(PIPS, 0),)))
    assert len(strengths) >= 3
    assert strengths == sorted(strengths, reverse=True)
    assert 0 < strengths[-1] < strengths[0] <= 1


def test_only_sent_chips_are_drawn_outside_the_rectangle():
    tray, board = new_tray(), (0, 0, RECT.left, 300)
    for step in STEPS:
        tray.play(step, TARGET)
        tray.update(0.35)
        assert any(seen(tray, board)) == isinstance(step, Send)


def test_a_step_that_names_absent_chips_takes_no_time():
    tray = new_tray()
    tray.play(Send(Chips(0, DAMAGE), "orc"))
    assert not tray.busy
    assert tray.empty
    tray.play(ATTACK)
    tray.play(Fire(Chips(1, DODGE), (), "Dodged"))
    assert not tray.busy


def test_clearing_in_mid_throw_leaves_a_bare_tray():
    tray = new_tray()
    tray.play(ATTACK)
    tray.update(0.3)
    assert not tray.empty
    tray.clear()
    assert tray.empty
    assert not tray.busy
    assert seen(tray) == seen(new_tray())


def test_resizing_in_mid_throw_changes_nothing_else():
    steady, resized = new_tray(), new_tray()
    for tray in (steady, resized):
        tray.play(ATTACK)
        tray.update(0.3)
    for rect, scale in ((pygame.Rect(0, 0, 333, 405), 1.5), (pygame.Rect(0, 0, 30, 30), 1), (RECT, 1)):
        resized.place(rect, scale)
        seen(resized)
    assert seen(resized) == seen(steady)


def test_a_throw_in_the_middle_of_warming_up_works():
    tray = new_tray()
    warming = tray.warm_up()
    next(warming, None)
    watch(tray, ATTACK)
    before = seen(tray)
    for _ in warming:
        pass
    assert seen(tray) == before


@pytest.mark.parametrize("text", ["", " ", "\0", "\u200b", "two\nlines", "x" * 300, "many words " * 40])
def test_any_text_and_a_throw_of_no_dice_can_be_shown(text):
    tray = new_tray()
    for step in (Throw((handful(RED, label=text),)), Grant(Chips(0, HIT), 40), Verdict(text, Tone.PLAIN)):
        watch(tray, step)
    assert tray.top_faces == ((),)
