from itertools import combinations

import pygame
import pytest

from game.text.translator import translator
from game.ui.dice import DiceTray
from game.ui.dice.poses import RELANDED_SECONDS
from game.ui.dice.scatter import LANDED_SECONDS, penned, pens, scatter
from game.ui.dice.sprites import resting
from game.ui.dice.tally import Tally
from game.view.dice import HIT, Chips, Consult, Entry, Group, Judge, Reroll, Send, Sort, Throw, ThrowBeside
from tests.ui.dice.throws import D10, D12, PIPS, RED, handful

TABLE = (Entry("3"), Entry("4", "blood"), Entry("6"), Entry("8"), Entry("10", "knockout"))
BLOW = Throw((handful(PIPS, 2, 3, 1, 5, 0),))
"""3, 4, 2, 6 and 1."""
MELEE = (
    *(BLOW, Judge(3), Reroll((2, 4), (4, 0))),
    *(ThrowBeside(handful(PIPS, 4, 0, 5)), Judge(5), Consult(TABLE, 4, 0), Consult(TABLE, 2)),
)
PARITY = Sort(Group("Even", (1, 2, 3)), Group("Odd", (0, 4)), 0)
TALLY_AREA = (0, 175, 222, 95)
FELT = pygame.FRect(12, 11, 198, 153)


def after(*steps):
    tally = Tally()
    for step in steps:
        tally = tally.after(step)
    return tally


def hitting_dice(tally, index=0):
    return sorted(chip.die for chip in tally.live(Chips(index, HIT)))


def tray_after(*steps, on_bounce=lambda strength: None):
    tray = DiceTray(translator("en"), on_bounce)
    for step in steps:
        tray.play(step)
    return tray


def seen(tray, area=(0, 0, 222, 270)):
    screen = pygame.Surface((222, 270))
    tray.draw(screen)
    return pygame.image.tobytes(screen.subsurface(area), "RGB")


def watch(tray, step, tick=0.07):
    tray.play(step)
    seconds = 0
    while tray.busy:
        seen(tray)
        tray.update(tick)
        seconds += tick
    return seconds


def assert_apart_and_inside(flights):
    lying = []
    for flight in flights.values():
        picture = resting(flight.die, flight.edge)
        rect = picture.get_rect(center=flight.end)
        assert FELT.inflate(2, 2).contains(picture.get_bounding_rect(128).move(rect.topleft))
        lying.append((pygame.mask.from_surface(picture), pygame.Vector2(rect.topleft)))
    assert not any(one.overlap(other, there - here) for (one, here), (other, there) in combinations(lying, 2))


def test_each_die_that_meets_the_need_lifts_one_hit():
    assert hitting_dice(after(BLOW)) == []
    assert hitting_dice(after(BLOW, Judge(3))) == [0, 1, 3]
    assert hitting_dice(after(BLOW, Judge(3), Judge(4))) == [1, 3]


def test_rerolled_dice_are_judged_as_they_land():
    tally = after(*MELEE[:3])
    assert hitting_dice(tally) == [0, 1, 2, 3]
    assert tally.after(Judge(3)) == tally


def test_a_reroll_onto_the_same_face_is_still_shown():
    assert tray_after(BLOW, Reroll((4,), (0,))).busy


def test_a_handful_thrown_beside_leaves_the_others_their_hits():
    tally = after(*MELEE)
    assert (hitting_dice(tally, 0), hitting_dice(tally, 1)) == ([0, 1, 2, 3], [0, 2])


@pytest.mark.parametrize(
    "step",
    [
        Judge(3, 1),
        Reroll((), ()),
        Reroll((5,), (0,)),
        Sort(Group("Even", (0,)), Group("Odd", (1,))),
        Consult(TABLE, 1, -2),
    ],
)
def test_a_step_that_names_absent_dice_changes_nothing(step):
    assert after(BLOW, step) == after(BLOW)
    assert after(step) == Tally()


@pytest.mark.parametrize("die", [PIPS, D10, D12])
@pytest.mark.parametrize("skipped", [False, True])
def test_every_face_ends_on_top_after_a_throw_and_after_a_reroll(die, skipped):
    faces = tuple(range(len(die.faces)))
    tray = tray_after()
    for step, expected in (
        (Throw((handful(die, *faces),)), (faces,)),
        (ThrowBeside(handful(die, *faces)), (faces, faces)),
        (Reroll(faces, faces[::-1], 0), (faces[::-1], faces)),
    ):
        if skipped:
            tray.play(step)
            tray.skip()
        else:
            watch(tray, step, 0.3)
        assert tray.top_faces == expected


def test_skipping_leaves_the_same_picture_as_watching():
    watched, skipped = tray_after(), tray_after()
    for step in (*MELEE, PARITY, Send(Chips(0, HIT), "orc"), ThrowBeside(handful(D12, 8))):
        before = seen(watched)
        watch(watched, step)
        skipped.play(step)
        skipped.skip()
        assert seen(watched) == seen(skipped) != before


def test_a_melee_with_a_reroll_takes_about_four_seconds():
    tray = tray_after()
    assert 3 < sum(watch(tray, step, 0.05) for step in MELEE) < 4.2


@pytest.mark.parametrize(
    ("steps", "landing"),
    [
        ([Reroll((2,), (face,)) for face in (0, 5)], RELANDED_SECONDS),
        ([ThrowBeside(handful(RED, face)) for face in (2, 5)], LANDED_SECONDS),
    ],
)
def test_the_tally_gives_nothing_away_before_the_dice_land(steps, landing):
    trays = [tray_after(BLOW, Judge(3), step) for step in steps]
    for seconds, pictures in (landing - 0.01, 1), (9, 2):
        for tray in trays:
            tray.update(seconds)
        assert len({seen(tray, TALLY_AREA) for tray in trays}) == pictures


def test_only_steps_that_throw_dice_are_heard():
    strengths = []
    tray = tray_after(on_bounce=strengths.append)
    for step in (*MELEE, PARITY):
        strengths.clear()
        watch(tray, step)
        assert bool(strengths) == isinstance(step, Throw | ThrowBeside | Reroll)


@pytest.mark.parametrize("die", [D10, D12])
@pytest.mark.parametrize("count", [1, 2, 5, 12])
def test_other_solids_rest_apart(die, count):
    assert_apart_and_inside(scatter([handful(PIPS, 0, 0, 0), handful(die, *[0] * count)], FELT, count))


@pytest.mark.parametrize("beside", [(), (handful(PIPS, 0, 0, 0),)])
@pytest.mark.parametrize("even", range(6))
def test_sorted_dice_rest_apart_and_in_their_own_pens(even, beside):
    sort = Sort(Group("Even", tuple(range(even))), Group("Odd", tuple(range(even, 5))), 0)
    flights = penned(scatter([*BLOW.handfuls, *beside], FELT, even), sort, FELT)
    assert_apart_and_inside(flights)
    for pen in pens(flights, sort, FELT):
        assert all(pen.floor.collidepoint(flights[0, die].end) for die in pen.group.dice)


@pytest.mark.parametrize("text", ["", "\0", "x" * 300])
@pytest.mark.parametrize("size", [(222, 270), (30, 30)])
def test_any_table_and_any_label_can_be_shown_at_any_size(text, size):
    tray = tray_after(BLOW)
    tray.place(pygame.Rect((0, 0), size), 1)
    sort = Sort(Group(text, ()), Group(text, tuple(range(5))))
    for step in Consult((Entry(text, "blood"),) * 30, 99), Judge(0), sort, Consult((), 1):
        watch(tray, step, 0.2)
