"""What Hell Dorado offers and shows, read from its menus and cues."""

import re
from dataclasses import replace

import pytest

from game.core.geometry import Square
from game.core.setup import Phase
from game.match import presenting
from game.match.match import Match, Snapshot
from game.systems.hell_dorado.battle import Battle
from game.systems.hell_dorado.chances import fates
from game.systems.hell_dorado.events import Dominated
from game.systems.hell_dorado.options import Activate, Gait, Move, Target, Topic, Turn, Wield
from game.systems.hell_dorado.sheet import Condition, PowerRow, Weapon
from game.text.translator import translator
from game.view.cues import Announce, Hold, Lay, Log, Meanwhile
from game.view.dice import Consult, Judge, Reroll, Sort, Throw, ThrowBeside
from game.view.legend import of_tags
from game.view.message import Tone
from game.view.overlays import AimPoint, Arrow, Covered, HeatMap, Link, Ranges, Slide, Template
from game.view.stage import Area, AreaStyle, Floater, Line, Lunge, Ring, Tag
from tests.contract.shown import check_shown
from tests.systems.hell_dorado.field import AXE, BOMB, BOW, BREATH, afflict, field, on, sheet

english = translator("en")


class Screen:
    """A match with the standing orders that people start with, unless their topics are `asked`."""

    def __init__(self, state, *, seed=1, asked=()):
        state.phase = Phase.COMBAT
        self.state, self.match = state, Match(Snapshot(state, seed))
        topics = [it for order in presenting.standing_orders(state) if order.on_by_default for it in order.topics]
        self.match.standing_orders = {(side, it) for side in state.setup.sides for it in topics if it not in asked}
        self.match.advance()

    @property
    def menu(self):
        return presenting.menu(self.match.request, self.match.peek, ("A",))

    def tool(self, key="act"):
        return next(tool for tool in self.menu.tools if tool.slot.key == key)

    def point(self, name, key="act"):
        return self.tool(key).aim(self.state.figures[name].square)

    def cues(self, deed):
        state, cues = self.match.request.state.copy(), []
        for event in self.match.advance(*deed.answers):
            cues += presenting.narrate(event, state)
            event.apply(state)
        check_shown(cues)
        return cues


def of(kind, records):
    return [record for record in records if isinstance(record, kind)]


def risks(deed):
    return {english(risk.label).partition(" (")[0]: risk.chance for risk in deed.forecast.risks}


def reasons(deed):
    return " | ".join(english(factor.reasons) for factor in deed.forecast.factors).replace("\u00a0", " ")


@pytest.mark.parametrize(
    ("picture", "gait"), [("Aa", None), ("A.a", Gait.WALK), ("A....a", Gait.CHARGE), ("A.....:a", Gait.RUN)]
)
def test_a_click_on_an_enemy_closes_in_the_best_way_and_strikes(picture, gait):
    screen = Screen(field(picture))
    deed = screen.point("a")
    assert of(Move, deed.answers) == ([Move(gait)] if gait else [])
    assert (deed.answers[0], *deed.answers[-2:]) == (Activate("A"), Wield(0), Target("a"))
    assert of(Throw, screen.cues(deed))
    assert screen.match.request is None, "a plain melee asks nothing more"


def test_the_odds_on_show_are_those_of_the_rules():
    state = field("Aa", a=sheet(protection=1))
    afflict(state, "A", life=4)
    afflict(state, "a", life=3)
    deed, exact = Screen(state).point("a"), fates(state, on("a"))
    assert {damage: chance for damage, chance in enumerate(deed.forecast.chances) if chance} == exact["a"].damage
    assert risks(deed) == {"Kills": exact["a"].dies, "Dies of the riposte": exact["A"].dies}


def test_every_modifier_is_named():
    state = field("A...aB", a=sheet(protection=2))
    afflict(state, "A", pain=1)
    afflict(state, "a", knocked_down=True)
    said = reasons(Screen(state).point("a"))
    for modifier in ("Combat 3", "support +1", "charge +1", "pain −1", "Defence when down 2", "Protection 2"):
        assert modifier in said


def test_a_shot_shows_its_bands_its_cover_and_the_reach_of_its_target():
    deed = Screen(field("A.....=a", A=sheet(BOW))).point("a")
    assert [band.limit for band in of(Ranges, deed.marks)[0].bands] == [3, 6, 9]
    assert of(Line, deed.marks)[0].cover == (Square(6, 0),)
    assert of(Area, deed.marks)[0].style is AreaStyle.THREAT
    assert "cover +2" in reasons(deed)


def test_a_shot_past_the_nearest_enemy_says_why_not():
    deed = Screen(field("A...b.a", A=sheet(BOW))).point("a")
    assert not deed.answers
    assert "nearest enemy" in english(deed.hint)


def test_a_shot_into_melee_warns_of_the_friend_and_sorts_its_dice():
    screen = Screen(field("A....aB", A=sheet(BOW)))
    deed = screen.point("a")
    assert 0 < risks(deed)["Strays onto a friend"] < 1
    cues = screen.cues(deed)
    (sort,), faces = of(Sort, cues), of(Throw, cues)[0].handfuls[0].faces
    assert sort.right.dice == tuple(die for die, face in enumerate(faces) if face % 2 == 0)


def test_a_cone_lights_and_tags_its_victims_or_says_why_it_cannot_be_laid():
    dial = Screen(field("A.B.a", A=sheet(BREATH))).tool("weapon_1").dial
    laid, astray = dial.aim(dial.start), dial.aim(270)
    assert laid.answers[-1] == Turn(90)
    assert [mark.ally for mark in of(Covered, laid.marks)] == [True, False]
    assert len(of(Tag, laid.marks)) == 2
    assert not astray.answers
    assert not of(Template, astray.marks)[0].legal
    assert "must cover an enemy" in english(astray.hint)


def test_the_usual_click_lays_no_template_over_a_friend():
    assert Wield(0) in Screen(field("A...a", A=sheet(BREATH))).point("a").answers
    assert Wield(0) not in Screen(field("A.B.a", A=sheet(BREATH))).point("a").answers


def test_a_blast_shows_where_it_may_land_then_slides_and_leaves_its_aim_point():
    screen = Screen(field("A.......a", A=sheet(BOMB)))
    deed = screen.point("a", "weapon_1")
    assert sum(chance for _, chance in of(HeatMap, deed.marks)[0].landings) == pytest.approx(1)
    cues = screen.cues(deed)
    (direction,), (slide,) = of(ThrowBeside, cues), of(Slide, cues)
    assert len(direction.handful.dice[0].faces) == 12
    assert cues.index(direction) < cues.index(slide)
    left = of(Lay, cues[cues.index(slide) :])[0].marks
    assert of(AimPoint, left) == [AimPoint((8.5, 0.5))]
    assert of(Arrow, left)[0].end == slide.landed.origin
    assert cues[-1] != Lay(left)


def test_both_sides_roll_before_anything_shows_and_their_blows_land_together():
    screen = Screen(field("Aa", A=sheet(combat=10), a=sheet(combat=5)))
    cues = screen.cues(screen.point("a"))
    steps = [type(cue) for cue in cues if isinstance(cue, Throw | ThrowBeside | Judge | Reroll | Lunge)]
    assert steps == [Throw, Judge, Reroll, ThrowBeside, Judge, Lunge]
    assert [step.handful for step in of(Consult, cues) if step.hits] == [0, -1]
    wounds = [index for index, cue in enumerate(cues) if isinstance(cue, Meanwhile) and isinstance(cue.effect, Floater)]
    assert len(wounds) == 2
    assert cues.index(of(Lunge, cues)[0]) < wounds[0]
    assert not of(Hold, cues[wounds[0] : wounds[1]])


def test_links_count_support():
    assert [link.support for link in of(Link, presenting.stage(field("AaB")).marks)] == [1, 1]
    assert [link.support for link in of(Link, presenting.stage(field("Aa.B")).marks)] == [0]


def test_a_card_shows_power_tables_and_the_turns_that_a_state_has_left():
    state = field("A.a")
    afflict(state, "A", pain=2)
    card = presenting.card(state, state.figures["A"])
    assert [entry.text for entry in card.notes[0].table] == ["2", "4", "6", "8", "10"]
    assert [badge.count for badge in card.badges] == [2]


def test_a_large_base_can_be_sent_to_every_square_in_its_reach():
    screen = Screen(field(".......\n..AA...\n..AA...\n.......\n......a", A=sheet(move=2)))
    walk = screen.tool("walk")
    deeds = filter(None, map(walk.aim, screen.state.setup.board.passable))
    offered = screen.match.peek(Activate("A"), Move(Gait.WALK)).options.values()
    assert {deed.answers[-1] for deed in deeds if deed.answers} >= set(offered)


def test_with_no_standing_order_every_question_of_a_melee_has_its_menu():
    flail = Weapon((PowerRow(1, Condition.STUNNED), 2, 3, 4, 5), damage_types=("blunt", "fire"))
    screen = Screen(field("Aa", command=2, A=sheet(flail, combat=7), a=sheet(AXE, flail)), asked=tuple(Topic))
    screen.cues(screen.point("a"))
    topics = set()
    while request := screen.match.request:
        menu = screen.menu
        check_shown(menu)
        offered = [tool.deed().answers for tool in menu.tools if tool.slot.refusal is None]
        assert offered == [(option,) for option in request.options.values()]
        topics.add(request.why.topic)
        screen.match.advance(request.default)
    assert topics >= {Topic.DAMAGE_TYPE, Topic.RIPOSTE_WEAPON, Topic.VAE_IN_ATTACK, Topic.VAE_IN_DEFENCE, Topic.REROLL}
    assert Topic.ROW_OR_STATE in topics


def logged(cues):
    return [english(cue.text).replace("\u00a0", " ") for cue in of(Log, cues)]


def test_a_shooter_with_no_line_of_sight_walks_to_a_shot_rather_than_into_a_melee():
    screen = Screen(field("A.#...a\n..#....\n.......", A=sheet(BOW, AXE), a=sheet(combat=6)))
    deed = screen.point("a")
    assert english(deed.hint).startswith("Walk to get a shot")
    screen.cues(deed)
    screen.match.advance()
    shot = screen.point("a")
    assert shot.answers[-2:] == (Wield(0), Target("a"))
    assert shot.forecast == deed.forecast


@pytest.mark.parametrize("picture", ["Aa", "A....a"])
@pytest.mark.parametrize(("life", "warned"), [(2, True), (12, False)])
def test_the_hint_warns_of_a_deadly_riposte(picture, life, warned):
    state = field(picture)
    afflict(state, "A", life=life)
    assert ("Risk of dying" in english(Screen(state).point("a").hint)) is warned


def test_a_click_that_makes_no_attack_says_why():
    unloaded = field("A............a", A=sheet(BOW))
    afflict(unloaded, "A", unloaded=(0,))
    assert "reloaded" in english(Screen(unloaded).point("a").hint)
    assert "A friend is too near" in english(Screen(field("A.B.a", A=sheet(BREATH))).point("a").hint)
    assert "cannot be attacked from here" in english(Screen(field("A............a")).point("a").hint)


def test_a_move_that_stops_short_says_so():
    deed = Screen(field("A............a")).tool().aim(Square(11, 0))
    assert english(deed.hint) == "Run as near as you can."
    assert english(of_tags(deed.marks)[0]).endswith("would move")


def test_the_instruction_offers_only_what_can_be_chosen():
    assert "Choose a fighter" in english(Screen(field("AB...a")).tool().instruction)
    assert "Choose a fighter" not in english(Screen(field("A...a")).tool().instruction)
    screen = Screen(field("A.....a", A=sheet(BREATH)))
    screen.cues(screen.tool().aim(Square(2, 0)))
    screen.match.advance()
    assert "enemy" not in english(screen.tool().instruction)


def test_targets_are_not_ringed_in_their_own_red():
    assert [mark.tone for mark in of(Ring, Screen(field("A...a")).tool().marks())] == [Tone.ACCENT]


def test_the_victims_of_a_template_share_a_line_of_the_tooltip_and_are_named_in_the_log():
    screen = Screen(field("A.abc", A=sheet(BREATH)))
    deed = screen.tool("weapon_1").dial.aim(90)
    assert len(of_tags(deed.marks)) == 1
    lines = logged(screen.cues(deed))
    assert sum(bool(re.match(r"\d hits? on ", line)) for line in lines) == 3
    assert not any("inflicted" in line for line in lines), "nothing was taken off"


def test_ranges_are_not_written_in_code():
    state = field("A.....a", A=sheet(replace(BOW, range_limit=3), BOW))
    notes = presenting.card(state, state.figures["A"]).notes
    assert [english(note.text) for note in notes] == ["Range 3 (max. 9)", "Range 3 (no max.)"]
    assert "range 4+" in reasons(Screen(state).point("a"))


def test_the_fallen_show_no_state():
    state = field("A.a")
    afflict(state, "A", pain=2, life=0)
    assert not presenting.card(state, state.figures["A"]).badges


def test_the_hint_warns_of_a_shot_that_may_kill_a_friend():
    state = field("A....aB", A=sheet(BOW))
    afflict(state, "B", life=1)
    assert "Kills a friend" in english(Screen(state).point("a").hint)


def test_disengaging_shows_the_odds_of_the_worst_parting_blow():
    state = field(".Aa\n..b", b=sheet(combat=5))
    afflict(state, "A", life=8)
    screen = Screen(state)
    deed = screen.tool("disengage").deed()
    assert risks(deed)["Kills"] == fates(state, replace(on("A", "b"), parting=True))["A"].dies
    assert "Risk of dying" in english(deed.hint)
    assert any("disengages" in line for line in logged(screen.cues(deed)))


def test_the_round_of_an_ambush_announces_who_starts():
    state = field("A.a")
    state.part(Battle).ambushers = state.figures["A"].side
    other = state.figures["a"].side
    (announce,) = of(Announce, presenting.narrate(Dominated(other, ((other, 1),), by_kills=False), state))
    assert "Ambush" in repr(announce)


def test_after_a_move_a_click_on_a_friend_or_a_square_says_why_nothing_happens():
    screen = Screen(field("BA....a", A=sheet(BOW)))
    assert screen.point("B") is None, "it can still be selected"
    screen.cues(screen.tool().aim(Square(2, 0)))
    screen.match.advance()
    assert english(screen.point("B").hint) == "End this activation first."
    assert "Already moved" in english(screen.tool().aim(Square(3, 0)).hint)
