"""What the screen offers and says in a Nephilim fight."""

from random import Random

import pytest

from game.core.events import Rolled
from game.core.geometry import Square
from game.core.handling import GoTo
from game.core.tape import TapeRanOut, TapeTable
from game.match.match import Match, Snapshot
from game.match.presenting import card, menu, narrate, stage, track
from game.systems.nephilim.attack_events import Strayed
from game.systems.nephilim.attack_events import Tested as Read
from game.systems.nephilim.battle import Battle
from game.systems.nephilim.combat import act
from game.systems.nephilim.events import TurnBegan
from game.systems.nephilim.fighter import Aiming, Arm, Casting, Track
from game.systems.nephilim.options import Aim, Attack, Cast, Concede, Declare, Draw, Move, Pace, Reload, Target, Topic
from game.systems.nephilim.results import Harm
from game.systems.nephilim.round_events import Deferred, InitiativeRolled
from game.systems.nephilim.sheet import (
    Absorption,
    Approaching,
    Creature,
    Initiative,
    Mode,
    NonLethal,
    Rules,
    Spell,
    Stupor,
    Weapon,
)
from game.systems.nephilim.tables import Manoeuvre
from game.systems.nephilim.turn import fighter_acts
from game.text.translator import translator
from game.view.cast import named
from game.view.cues import Log
from game.view.dice import Verdict
from game.view.message import Tone
from game.view.overlays import Link
from game.view.stage import Line, Ring, Tag
from tests.contract.games import pick, start_of
from tests.contract.shown import check_shown
from tests.contract.test_presenting import deeds_of
from tests.systems.nephilim.field import (
    MAUL,
    PISTOL,
    RIFLE,
    STANDARD,
    afflict,
    duel,
    field,
    hurt,
    nephilim,
    npc,
    unopened,
)

say = translator("en")


def asked(state, *answers):
    """The menu that follows these answers in A's turn."""
    state, left = state.copy(), list(answers)
    TurnBegan("A").apply(state)
    with pytest.raises(TapeRanOut) as pause:
        fighter_acts(TapeTable(state, (), 0, lambda _: left.pop(0) if left else None), state.figures["A"])
    return menu(pause.value.request, None)


def tool(state, key):
    return next(it for it in asked(state).tools if it.slot.key == key)


def click(state, name="a"):
    return tool(state, "act").aim(state.figures[name].square)


def row(shown, label):
    slot = next(it.slot for it in shown.tools if say(it.slot.label) == label)
    return say(slot.refusal) if slot.refusal else [say(cell.text).replace("\u00a0", " ") for cell in slot.cells]


def test_a_click_on_an_enemy_walks_up_to_it_and_strikes_without_giving_up_the_defence():
    state = field("A..a")
    *move, attack, target = click(state).answers
    assert (move, target) == ([Move(Pace.WALK), GoTo(Square(2, 0))], Target("a"))
    assert attack.manoeuvre not in (Manoeuvre.FORCE, Manoeuvre.QUICK)
    assert asked(state, *move, attack, target).question


def test_a_click_aims_a_poor_shot_then_fires_it_and_reloads_an_empty_weapon():
    state = field("A.....a", A=npc(PISTOL))
    assert click(state).answers == (Aim(), Target("a"))
    afflict(state, "A", aiming=Aiming("a", 1))
    assert click(state).answers[0].manoeuvre is Manoeuvre.SHOOT
    arm = state.part(Battle).fighters["A"].arm
    afflict(state, "A", arms=(type(arm)(PISTOL, fired=6),), aiming=None)
    assert click(state).answers == (Reload(),)


def test_a_click_casts_the_spell_that_is_ready():
    state = field("A...a", A=nephilim(spells=(Spell(range=9, magical=3),)))
    afflict(state, "A", casting=Casting(0, 1))
    assert click(state).answers == (Cast(0), Target("a"))


def test_the_manoeuvre_menu_starts_with_what_a_click_would_do_and_shows_each_sum_and_price():
    state = duel()
    shown = tool(state, "melee").deed().opens()
    assert shown.default == shown.tools[0].slot.key == click(state).answers[0].key
    score, terms, _, _, price = row(shown, "Forceful attack")
    assert (score, terms, price) == ("11", "skill 4, Fire +4, manoeuvre +3", "Costs all defence.")


def test_the_defence_menu_puts_first_what_costs_nothing_and_says_why_the_rest_is_refused():
    shown = asked(duel(nephilim(None)), STANDARD, Target("a"))
    assert shown.default == shown.tools[0].slot.key
    assert say(shown.tools[0].slot.label) == "Dodge"
    assert row(shown, "Disarm") == "The attacker has no weapon to lose."
    assert "Costs the next action." in row(shown, "Elaborate defence")[-1]


def test_fleeing_and_a_double_move_spell_out_what_they_cost():
    assert "Leaves the fight for good." in row(asked(duel(), STANDARD, Target("a")), "Flee")[-1]
    far = tool(field("A" + "." * 20 + "a"), "act")
    hints = {say(far.aim(Square(x, 0)).hint) for x in range(1, 20)}
    assert "Double move. Only an attack can follow, and it costs all defence." in hints


def test_the_instruction_does_not_call_for_an_attack_that_cannot_be_made():
    assert say(tool(field("A" + "." * 20 + "a"), "act").instruction).startswith("No attack from here")
    assert say(tool(duel(), "act").instruction).startswith("Choose an enemy")


def test_a_click_on_a_square_that_is_cut_off_says_so():
    deed = tool(field("Aa.."), "act").aim(Square(3, 0))
    assert (deed.answers, say(deed.hint)) == ((), "There is no getting any nearer at this pace.")


def test_a_click_on_a_friend_says_why_it_does_not_take_over():
    deed = click(field("AB.a"), "B")
    assert (deed.answers, say(deed.hint)) == ((), "Fighters act in the order shown at the top.")


def test_a_ready_spell_rings_its_targets_and_leaves_no_tag_over_the_neighbours():
    state = field("A...a" + "." * 9 + "b", A=nephilim(spells=(Spell(range=9, magical=3),)))
    assert "1 turn preparing it, then cast it" in say(tool(state, "spell_1").slot.hint)
    afflict(state, "A", casting=Casting(0, 1))
    assert [it.square for it in tool(state, "act").marks() if isinstance(it, Ring)] == [Square(4, 0)]
    assert not any(isinstance(it, Tag) for it in stage(state).marks)


def test_a_spell_under_way_is_recalled_and_takes_a_second_press_to_throw_away():
    state = field("A...a", A=nephilim(spells=(Spell(preparation=2, summons=Creature(1)),)))
    assert not asked(state).main.confirms
    afflict(state, "A", casting=Casting(0, 1))
    ending = asked(state).main
    assert ending.confirms
    assert say(ending.slot.hint).endswith("Costs the spell.")
    assert say(tool(state, "act").instruction).startswith("Pick Invocation again")
    assert tool(state, "spell_1").slot.tone is Tone.ACCENT
    afflict(state, "A", casting=Casting(0, 2))
    assert "cast it now" in say(tool(state, "act").instruction)


def test_an_aim_is_recalled_and_takes_a_second_press_to_throw_away():
    state = field("A..a.b", A=npc(PISTOL))
    afflict(state, "A", aiming=Aiming("a", 1))
    assert say(tool(state, "act").instruction).startswith("The aim is on a:")
    assert asked(state).main.confirms


def test_the_initiative_of_a_crowd_takes_one_line_of_the_log():
    line = narrate(InitiativeRolled(tuple((name, 1) for name in "abcde")), field("Aabcde"))[0]
    assert (say(line.text), len(line.working)) == ("Initiative is rolled for 5 fighters.", 5)


def test_the_tag_gives_the_chance_to_fell_only_if_most_blows_that_land_do():
    sturdy, frail = (click(duel(defender=npc(boxes=(box,), consequences=()))) for box in (8, 1))
    assert sturdy.forecast.risks[1].chance > 0.005
    assert (sturdy.marks[-1].icon, frail.marks[-1].icon) == ("drop", "death-skull")


def test_the_odds_name_the_highest_roll_that_succeeds():
    deed = tool(field("A..a", A=nephilim(PISTOL)), "shoot").deed().opens().tools
    single = next(it for it in deed if it.slot.key == Attack(Manoeuvre.SHOOT).key).deed()
    assert say(single.forecast.risks[0].label) == "Needs a roll of 30 or less"


def test_a_weapon_to_draw_reads_as_it_does_on_the_card():
    state = duel()
    afflict(state, "A", arms=(Arm(MAUL), Arm(PISTOL, fired=2)))
    slot, note = tool(state, "weapons").deed().opens().tools[0].slot, card(state, state.figures["A"]).notes[1]
    assert (say(slot.label), say(slot.hint)) == (say(note.title), say(note.text))
    assert say(slot.label).endswith("4/6")


def test_the_log_names_the_victims_of_stray_bullets_and_of_a_wound_that_waits():
    state = field("A.ab")
    for event in (Strayed("A", "a", 1, (("b", ()),)), Deferred(Harm("b", "A", 2, Track.PHYSICAL))):
        line = next(cue for cue in narrate(event, state) if isinstance(cue, Log))
        assert say(named(state, "b")) in say(line.text).rstrip(".").split()


def test_an_attack_of_several_blows_says_that_its_odds_are_those_of_the_first():
    shown = tool(duel(), "melee").deed().opens()
    quick = next(it for it in shown.tools if it.slot.key == Attack(Manoeuvre.QUICK).key).deed()
    for text in (row(shown, "Quick attack")[-1], say(quick.hint), say(quick.marks[-1].detail)):
        assert "Odds for the first of 2." in text


def test_the_approaches_on_offer_say_what_they_add():
    shown = asked(duel(rules=Rules(approach=Approaching.CHOSEN)), Attack(Manoeuvre.STRIKE), Target("a"))
    assert [say(it.slot.label) for it in shown.tools] == ["Fire", "Water", "No approach"]
    assert say(shown.tools[1].slot.hint) == "It adds 2 to the score."


def test_further_targets_can_be_clicked_on_the_board():
    state = field("A...a\n....b", A=npc(RIFLE))
    attack, target = tool(state, "spread").aim(Square(4, 0)).opens().tools[0].deed().answers
    assert target == Target("a")
    assert asked(state, attack, target).tools[0].aim(Square(4, 1)).answers == (Target("b"),)


def test_a_shot_names_its_range_and_its_modifiers():
    deed = tool(field("A" + "." * 11 + "a", A=nephilim(PISTOL)), "shoot").deed()
    factors = " ".join(say(it.headline) + " " + say(it.reasons) for it in deed.forecast.factors).replace("\u00a0", " ")
    assert all(words in factors for words in ("unaimed −4", "long range −4", "12 m range 10 m"))


def test_the_card_shows_the_five_ka_and_ticks_its_boxes():
    state = duel(nephilim(boxes=(3,), consequences=()))
    hurt(state, "A", 2)
    shown = card(state, state.figures["A"])
    assert [(ray.value, ray.foremost) for ray in shown.star][:2] == [(4, True), (2, False)]
    assert [[tick.ticked for tick in ticks.boxes] for ticks in shown.ticks] == [[True], [], [False], []]
    assert not card(state, state.figures["a"]).star


def test_the_board_shows_engagement_and_aim_and_the_track_puts_the_aimer_first():
    state = field("Aa...b", b=npc(PISTOL, threat=1))
    afflict(state, "b", aiming=Aiming("A", 1))
    assert {Link, Line} <= set(map(type, stage(state).marks))
    assert [turn.figure for turn in track(state).turns] == ["b", "a", "A"]


def test_the_number_on_a_turn_has_a_label_that_it_can_follow():
    assert say(track(duel()).counts) == "Initiative"


def test_no_result_is_told_before_the_dice_have_landed():
    state = field("A..a", A=nephilim(PISTOL))
    TurnBegan("A").apply(state)
    left = [Attack(Manoeuvre.SHOOT), Target("a")]
    table = TapeTable(state.copy(), (), 0, lambda request: left.pop(0) if left else request.default)
    fighter_acts(table, table.state.figures["A"])
    for event in table.events:
        cues = narrate(event, state)
        if isinstance(event, Read):
            break
        assert not any(isinstance(cue, Verdict) for cue in cues)
        assert not (isinstance(event, Rolled) and any(isinstance(cue, Log) for cue in cues))
        event.apply(state)
    assert say(cues[0].text).startswith(f"Attack: {event.reading.number:02} (max 30).")


@pytest.mark.parametrize(
    "rules",
    [
        Rules(Mode.SIMPLIFIED),
        Rules(absorb=Absorption.COMBINED, initiative=Initiative.VARIABLE, approach=Approaching.CHOSEN),
    ],
)
def test_the_docks_can_be_played_from_the_menus_with_other_options(rules):
    start = start_of("docks").copy()
    start.part(Battle).rules = rules
    match, shown = Match(Snapshot(start, seed=1)), start.copy()
    while not match.over and match.checkpoint.round < 3:
        offered = deeds_of(match, menu(match.request, match.peek)) if match.request else [()]
        for event in match.advance(*pick(match, offered)):
            check_shown(narrate(event, shown))
            event.apply(shown)


def test_the_rare_questions_and_events_can_be_shown():
    """Masters of every manoeuvre brawl at random, with a stun gun and an invocation."""
    master = nephilim(skill=12, spells=(Spell(skill=9, preparation=1, summons=Creature(1)),), boxes=(9,) * 6)
    stunner = nephilim(Weapon(damage=12, non_lethal=NonLethal(Stupor.STUN)), skill=12)
    topics, events, dice = set(), set(), Random(1)

    def answer(request):
        if request.why.topic not in (Topic.ACTION, Topic.SQUARE, Topic.TARGET):
            shown = menu(request, None)
            check_shown((shown, [it.deed() for it in shown.tools if it.slot.refusal is None]))
        topics.add(request.why.topic)
        lively = [it for it in request.options.values() if not isinstance(it, Concede | Move | Declare | Draw)]
        return dice.choice(lively or [request.default])

    for seed in range(8):
        state = unopened("....\n.Aa.\n.bB.\n....", A=master, a=stunner, B=stunner, b=master)
        table = TapeTable(state.copy(), (), seed, answer)
        while table.state.round < 4:
            act(table)
        for event in table.events:
            check_shown(narrate(event, state))
            event.apply(state)
            events.add(type(event).__name__)
        check_shown([card(state, figure) for figure in state.figures.values()])
    assert {Topic.ATTACK_MARGIN, Topic.DEFENCE_MARGIN} <= topics
    assert {"MarginSpent", "Summoned", "Overcome", "TurnLost", "KnockedDown", "Disarmed"} <= events
