import pytest
import yaml

from game.storage.problems import FileError
from game.storage.yaml import read_yaml, tree

TEXTS = dict[str, str]


@pytest.fixture(autouse=True, params=[tree.LOADER, yaml.BaseLoader], ids=["fastest", "python"])
def parser(request, monkeypatch):
    monkeypatch.setattr(tree, "LOADER", request.param)


def test_text_is_kept_as_typed(load):
    assert load("a: no\nb: 010\nc: 2:1\nd: ''", TEXTS) == {"a": "no", "b": "010", "c": "2:1", "d": ""}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_any_editor_may_save_the_file(load, encoding, newline):
    root = load(f"a: 1{newline}\t{newline}name: Maëlle’s œil…{newline}".encode(encoding))
    assert (root.at("name").content, root.at("name").line) == ("Maëlle’s œil…", 3)


def test_no_break_spaces_are_layout_except_in_prose(load):
    text = "hero_:\n__name_:_Halte_!_\n__dice:\n__-_red\n__-_{a:_1,_b: 2}_# note\n__cry: |\n____«_Qui_?_»\n"
    hero = load(text.replace("_", "\xa0")).at("hero")
    assert hero.at("name").content == "Halte\xa0!"
    assert hero.at("dice", 0).content == "red"
    assert hero.at("dice", 1, "b").content == "2"
    assert hero.at("cry").content == "«\xa0Qui\xa0?\xa0»"


def test_own_keys_win_over_merged_ones_and_earlier_over_later(load):
    text = "a: &a {life: 1, move: 1}\nb: &b {move: 2, size: 2}\nc: {Life: 3, <<: [*a, *b]}"
    assert load(text, dict[str, dict[str, int]])["c"] == {"Life": 3, "move": 1, "size": 2}


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("", 1, "empty"),
        ("---\n# nothing yet\n", 1, "empty"),
        ("a: 1\nb: 2\na: 3", 3, "lines 1 and 3"),
        ("a:\n\tb: 1", 2, "tab"),
        ("a:\n  b: 1\n\tc: 2", 3, "tab"),
        ("a: 1\ncolour: #ff0000\nb: 2", 2, "# starts a comment"),
        ("a:\n- #ff0000\n", 2, "# starts a comment"),
        ("a: {colour: #ff0000}\nb: 2\n", 1, "# starts a comment"),
        ("name: Guard #2", 1, "stops at “Guard”"),
        ("a: 1\nb: *\n", 2, "“special” or “unlimited”"),
        ("a: [1, *]", 1, "“special” or “unlimited”"),
        ("a: &guard 1\nb: *gaurd", 2, "Did you mean “guard”?"),
        ("a: &a [*a]", 1, "No anchor"),
        ("a: {<<: guard}", 1, "merged"),
        ("a: {range: 1,5}", 1, "decimals with a point"),
        ("a: [1, 2\nb: 3\n", 1, "close the bracket"),
        ('a: "Halt\nb: 3\n', 1, "never closed"),
        ("a: 1\nb: Beware: guards", 2, "colon"),
        ("a: 1\nb:2\nc: 3", 2, "a colon and a space"),
        ("a:\n    b: 1\n  c: 2", 3, "Line it up"),
        ('map: "maps\\crypt.tmx"', 1, "backslash"),
        ('map: "maps\\bridge.tmx"', 1, "backslash"),
        ('a: "\\UFFFFFFFF"', 1, "backslash"),
        ("a: !Alarm now", 1, "exclamation"),
        ("[a]: 1", 1, "must be a word"),
        ("a: 1\n---\nb: 2", 3, "second document"),
        ("a: 1\nb: \x1b[2J", 2, "U+001B"),
        ("[" * 5000, 1, "50 levels"),
        ("a: &a " + "[" * 30 + "]" * 30 + "\nb: " + "[" * 30 + "*a" + "]" * 30, 2, "50 levels"),
        ("- &n0 x\n" + "".join(f"- &n{n + 1} [{f'*n{n}, ' * 10}]\n" for n in range(9)), 7, "200000"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_mistake_is_named_at_its_line(faults, text, line, words):
    [fault] = faults(text)
    assert fault.startswith(f"{line}: ")
    assert words in fault


def test_a_huge_or_missing_file_is_refused(faults, tmp_path):
    assert "5 MB" in faults("#" * 6_000_000)[0]
    with pytest.raises(FileError):
        read_yaml(tmp_path / "absent.yaml")


def test_a_route_leads_to_the_deepest_node_that_exists(load):
    root = load("format: 1\nSides:\n  - name: a\n  - name: b\n    Figures:\n      on-spawn: x\n")
    assert root.at("sides", 1, "figures", 0, "on_spawn").line == 6
    assert root.at("sides", 1, "absent", "name").line == 4
    assert root.at("sides", 7).line == 2


def test_a_mapping_splits_in_two(load):
    root = load("Name: a\nlife: 2")
    assert list(root.only("name").content) == ["Name"]
    assert list(root.without("name").content) == ["life"]
