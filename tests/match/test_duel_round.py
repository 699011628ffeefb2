"""A whole round, and the variants that it is played from."""

from dataclasses import replace

import pytest

from game.match.duel_round import play_round
from game.match.variants import ROLES
from game.storage.duel import BUNDLED, load_variant, path_for, save_variant
from game.storage.duellists import duellists_for
from game.storage.yaml.kinds import kind_of
from game.systems.nephilim.tables import Defence, Manoeuvre
from game.systems.registry import SYSTEMS
from game.text.translator import translator
from game.view.vocabulary import WORDS
from tests.ui.forms.test_form import words_of

EXAMPLES = sorted(path.stem for path in BUNDLED.glob("*.yaml"))
CALCULATED = [name for name, system in SYSTEMS.items() if system.calculating]
ENGLISH = translator("en")


def example(name, **situation):
    variant = load_variant(BUNDLED / f"{name}.yaml")
    return replace(variant, terms=replace(variant.terms, situation=replace(variant.terms.situation, **situation)))


def told(variant, *rolls):
    """Faces are from 1."""
    played = play_round(variant, 0, [tuple(face - 1 for face in roll) for roll in rolls])
    return [ENGLISH(beat.text) for beat in played.beats]


@pytest.mark.parametrize("name", EXAMPLES)
def test_real_dice_only_ever_add_beats_and_can_be_left_to_chance(name):
    variant, given = example(name), []
    whole = play_round(variant, 5).beats
    while (so_far := play_round(variant, 5, given)).call:
        assert so_far.beats == whole[: len(so_far.beats)]
        assert len(so_far.call.keys) == len(so_far.call.dice) > 0
        given.append(())
    assert so_far.beats == whole


def test_life_lost_is_carried_into_the_answer_and_the_fallen_make_none():
    variant = example("backstab", dice=0)
    lines = told(variant, [6, 6, 1], [1, 1, 1], [6] * 7, [1, 1])
    assert "Barrow guard has 3 life points left." in lines
    assert lines[-2:] == ["Sidonie falls.", "The round is over."]
    assert "Barrow guard attacks Sidonie." not in told(example("backstab"), [6] * 6, [1, 1, 1])


def test_a_fall_that_the_rules_tell_is_told_once():
    variant = example("shot-into-melee", engaged_defences=())
    lines = told(variant.with_sheet("defender", replace(variant.defender.sheet, life=1)), [6, 6, 6])
    assert lines.count("Slag Hound falls.") == 1


def test_a_nephilim_round_goes_by_initiative_and_a_wound_weighs_on_the_answer():
    variant = example("sabre-and-parry", defence=Defence.NONE)
    lines = told(variant, [1, 2])
    assert "First to act: Azrak." in lines
    assert "The Curator suffers: serious consequence." in lines
    assert "consequences\u00a0−4" in lines[-1]
    slow = replace(variant.attacker.sheet, ka=replace(variant.attacker.sheet.ka, water=1))
    assert "First to act: The Curator." in told(variant.with_sheet("attacker", slow))


def test_a_forceful_attack_leaves_no_defence_against_the_answer():
    lines = told(example("sabre-and-parry", manoeuvre=Manoeuvre.FORCE, defence=Defence.NONE), [10, 10])
    assert "The Curator attacks Azrak." in lines
    assert not any(line.startswith("Azrak chooses a defence") for line in lines)


@pytest.mark.parametrize("system", CALCULATED)
def test_every_profile_of_the_library_can_be_shown_fought_and_saved(system):
    start, duellists = example(SYSTEMS[system].calculating.example), duellists_for(SYSTEMS[system])
    for seed, pair in enumerate(zip(duellists, duellists[1:] + duellists[:1], strict=True)):
        variant = replace(start, attacker=pair[0], defender=pair[1]).made_possible()
        assert all(variant.card(role).name for role in ROLES)
        assert not variant.flaws
        assert ENGLISH(play_round(variant, seed).beats[-1].text) == "The round is over."
    save_variant(variant, path_for("last"))
    assert load_variant(path_for("last")) == variant


@pytest.mark.parametrize("system", CALCULATED)
def test_every_key_of_a_situation_and_of_the_rules_has_its_message(system):
    variant = example(SYSTEMS[system].calculating.example)
    words = {word for record in (variant.terms.situation, variant.rules) for word in words_of(kind_of(type(record)))}
    assert words - set(WORDS) == set()
