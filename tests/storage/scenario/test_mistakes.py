import pytest

from tests.storage.scenario.workshop import line_of, problems, wording

# The text replaced, the mistake, and words of the one message that it earns on its own line.
MISTAKES = [
    ("format: 1", "format: 2", "Update Tocsin"),
    ("system: malhya", "system: malya", "Did you mean “malhya”?"),
    ("map: map.tmx", "map: gone.tmx", "no file “gone.tmx”"),
    ("map: map.tmx", "mapp: map.tmx", "Did you mean “map”?"),
    ("libraries: folk.yaml", "libraries: gone.yaml", "no file “gone.yaml”"),
    ("libraries: folk.yaml", "libaries: folk.yaml", "Did you mean “libraries”?"),
    ("round_limit: 4", "round_limit: 0", "1 or more"),
    ("round_limit: 4", "terrain: {wals: wall}", "Did you mean “walls”?"),
    ("round_limit: 4", "dice: {red: {kind: melee_attack, faces: [H, H, H, H, H, S]}}", "cannot show “S”"),
    ("winner_at_limit: watch", "winner_at_limit: wach", "Did you mean “watch”?"),
    ("{icon: key}", "{icon: keyy}", "Did you mean “key”?"),
    ("{treasure: true}", "{treasure: maybe}", "yes or no"),
    ("loot: [ring]", "loot: [ring, rings]", "“rings” is not an item"),
    ("intruders: thieves", "intruders: thiefs", "“thiefs” is not a side"),
    ("intruders: thieves", "intruders: watch", "cannot be scripted"),
    ("lights: lamp", "lights: lump", "Did you mean “lamp”?"),
    ("patrols: late", "patrols: [late, thief]", "“thief” is not the id of a guard"),
    ("{at: 3, alarm: true}", "{at: 3}", "Nothing happens"),
    ("{at: 3, alarm: true}", "{at: soon, alarm: true}", "whole number"),
    ("steal, target: idol", "steal, target: idle", "“idle” is not an item"),
    ("{goal: steal, target: idol}", "{goal: steal}", "needs the key “target”"),
    ("goal: plunder,", "goal: plunder, target: ring,", "no use for “target”"),
    ("goal: plunder,", "goal: survive,", "needs the key “rounds”"),
    ("target: shrine", "target: shine", "Did you mean “shrine”?"),
    ("target: late", "target: thief", "not the id of an enemy figure"),
    ("profile: thief", "profile: theif", "Did you mean “thief”?"),
    ("at: start", "at: strat", "Did you mean “start”?"),
    ("at: start", "at: [3, 1]", "At column 3, row 1, this figure is in a wall"),
    ("at: start", "at: [3, 2]", "closed door"),
    ("at: start", "at: [30, -1]", "Column 30, row -1 is off the map"),
    ("at: start", "at: start, patrol: round", "not clear where"),
    ("at: post", "at: [2, 1]", "Another figure already stands"),
    ("seat: scripted", "seat: scriptd", "Did you mean “scripted”?"),
    ("carries: iron_key", "carries: iron_kee", "Did you mean “iron_key”?"),
    ("patrol: round", "patrol: rond", "Did you mean “round”?"),
    ("id: late", "idd: late", "Did you mean “id”?"),
    ("arrives: 2", "id: late", "Two figures have the id"),
    ("carries: potion", "carries: portion", "Did you mean “potion”?"),
    ("life: 2", "life: none", "whole number"),
    ("life: 2", "live: 2", "Did you mean “life”?"),
    ("size: 1", "image: gone.png", "no file “gone.png”"),
    ("dice: [green]", "dice: [blue]", "no attack die called “blue”"),
    ("cost: 3", "cost: 0", "for ever"),
    ('value="iron_key"', 'value="iron_kye"', "The key “iron_kye” is not an item of the scenario. Did you mean"),
    ('"locked" value="true"', '"locked" value="shut"', "yes or no"),
    ('value="handle"', 'value="handel"', "no lever called “handel”"),
    ('value="east, south"', 'value="east, sout"', "Did you mean “south”?"),
    ('"radius" value="3"', '"radius" value="wide"', "Write a number"),
    ("0,0 32,0", "0,0 320,0", "runs into a wall"),
    ('x="72" y="40"', 'x="8" y="8"', "runs into a wall"),
    ('x="24" y="56"', 'x="-90" y="56"', "off the map"),
]


@pytest.mark.parametrize(("old", "new", "words"), MISTAKES)
def test_one_mistake_earns_one_problem_on_its_line(tmp_path, old, new, words):
    (problem,) = problems(tmp_path, (old, new))
    assert words in wording(problem)
    assert new in line_of(problem)


@pytest.mark.parametrize(
    ("edits", "line", "words"),
    [
        ([("target: idol", "target: ring"), ("loot: [ring]", ""), ("plunder", "defeat_all")], "steal", "nowhere"),
        ([('type="exit"', 'type="rug"')], "steal", "no way out"),
        ([("{treasure: true}", "{}")], "plunder", "no treasure"),
        ([('type="chest"', 'type="rug"')], "loot", "no chest"),
        ([("at: start", "at: start, arrives: 1")], "intruders", "No intruder"),
        ([("patrols: late", "patrols: [guard_1, late, guard_3]")], "clock", "Every guard waits"),
        ([("    action_points: 6\n", "")], "thief:", "no action points"),
    ],
)
def test_what_could_not_be_played_is_refused(tmp_path, edits, line, words):
    (problem,) = problems(tmp_path, *edits)
    assert words in wording(problem)
    assert line in line_of(problem)


def test_mistakes_of_shape_and_of_reference_in_three_files_come_at_once_and_in_order(tmp_path):
    edits = [
        ("life: 5", "life: lots"),
        ("dice: [green]", "dice: [grene]"),
        ('value="handle"', 'value="handel"'),
        ("round_limit: 4", "round_limit: never"),
        ("winner_at_limit: watch", "winner_at_limit: wach"),
        ("goal: plunder", "goal: plonder"),
        ("at: start", "at: strat"),
        ("at: post", "at: post, facing: up"),
        ("patrol: round", "patrol: rond"),
    ]
    found = problems(tmp_path, *edits)
    assert all(new in line_of(problem) for (_, new), problem in zip(edits, found, strict=True))


def test_a_misshapen_side_hides_nothing_in_the_library_or_the_map(tmp_path):
    found = problems(tmp_path, ("seat: scripted", "seat: dog"), ("life: 5", "life: 0"), ("orthogonal", "isometric"))
    assert [problem.path.name for problem in found] == ["folk.yaml", "map.tmx", "vault.yaml"]


def test_enemies_left_to_a_player_are_told_of_the_missing_seat(tmp_path):
    assert all("“watch” the key “seat: scripted”" in wording(it) for it in problems(tmp_path, ("seat: scripted", "")))


def test_a_forgotten_library_is_suggested(tmp_path):
    assert all("“libraries”" in wording(it) for it in problems(tmp_path, ("libraries: folk.yaml", "")))


def test_a_portrait_must_be_a_picture(tmp_path):
    (problem,) = problems(tmp_path, ("size: 1", "image: map.tmx"))
    assert "not a PNG" in wording(problem)


def test_too_many_figures_are_refused_by_the_limit(tmp_path):
    crowd = "      - {profile: guard, at: post}\n" * 500
    (problem,) = problems(
        tmp_path, ("    seat: scripted\n    figures:\n", f"    seat: scripted\n    figures:\n{crowd}")
    )
    assert "500" in wording(problem)


def test_the_list_of_problems_has_an_end(tmp_path):
    crowd = "      - {profile: nobody, at: nowhere}\n" * 200
    found = problems(tmp_path, ("    seat: scripted\n    figures:\n", f"    seat: scripted\n    figures:\n{crowd}"))
    assert len(found) == 101
    assert "more problems" in wording(found[-1])
