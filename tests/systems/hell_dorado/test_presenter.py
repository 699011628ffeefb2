"""What Hell Dorado offers and shows, read from its menus and cues."""

import pytest

from game.core.geometry import Square
from game.core.setup import Phase
from game.match import presenting
from game.match.match import Match, Snapshot
from game.systems.hell_dorado.chances import fates
from game.systems.hell_dorado.options import Activate, Gait, Move, Target, Topic, Turn, Wield
from game.systems.hell_dorado.sheet import Condition, PowerRow, Weapon
from game.text.translator import translator
from game.view.cues import Hold, Lay, Meanwhile
from game.view.dice import Consult, Judge, Reroll, Sort, Throw, ThrowBeside
from game.view.overlays import AimPoint, Arrow, Covered, HeatMap, Link, Ranges, Slide, Template
from game.view.stage import Area, AreaStyle, Floater, Line, Lunge, Tag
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
