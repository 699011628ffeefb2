import pytest

from game import __version__
from game.cli.commands import COMMANDS, load
from tests.cli.running import tocsin


@pytest.mark.parametrize("words", [("--version",), ("play", "--version"), ("--version", "list")])
def test_the_version_needs_no_other_argument(words):
    assert tocsin(*words) == (0, f"tocsin {__version__}\n", "")


def test_help_lists_every_command():
    run = tocsin("--help")
    assert run.code == 0
    assert all(f"\n  {name} " in run.out for name in COMMANDS)


@pytest.mark.parametrize("name", COMMANDS)
def test_a_commands_help_lists_its_flags(name):
    run = tocsin(name, "-h")
    assert run.out.startswith(f"Usage: tocsin {name} ")
    assert all(argument.name in run.out for argument in load(name).ARGUMENTS if argument.is_flag)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("dmeo", "Did you mean “demo”?"),
        ("--json dmeo", "Did you mean “demo”?"),
        ("demo --sed 3", "Did you mean “--seed”?"),
        ("list --seed 3", "no option “--seed”"),
        ("demo one two", "“two” is one word too many"),
        ("demo --seed", "--seed needs a value"),
        ("demo --seed=--", "--seed"),
        ("demo --seed x", "whole number"),
        ("demo --seed -1", "whole number"),
        ("demo --json=yes", "takes no value"),
        ("demo --lang de", "Choose from: en, fr."),
        ("demo --seat bot", "heroes=bot"),
        ("demo --seat heroes=robot", "Did you mean “bot”?"),
        ("demo --seat heros=bot", "Did you mean “heroes”?"),
        ("demo --seat all=human", "Only bots"),
        ("play", "SCENARIO|SAVE is missing"),
        ("play reliquary --size 800x600", "from 1280x720"),
        ("--size large", "width and a height"),
        ("render reliquary", "-o OUT.png is missing"),
        ("render reliquary -o out.jpg", "ends in “.png”"),
        ("simulate reliquary --games 0", "from 1 to"),
        ("simulate reliquary --set life", "a key and its value"),
        ("simulate reliquary --set profiles.guard.lif=3", "--set profiles.guard.lif: The key “lif” is unknown"),
    ],
)
def test_wrong_usage_exits_with_2_and_says_what_to_write(line, words):
    run = tocsin(*line.split())
    assert (run.code, run.out) == (2, "")
    assert words in run.err
