"""The rulebook's tables, each row through the rules that use it."""

from dataclasses import replace

import pytest

from game.systems.nephilim.fighter import Fighter
from game.systems.nephilim.options import Attack
from game.systems.nephilim.sheet import Ka, Kind, Sheet, Weapon
from game.systems.nephilim.tables import Ammunition, Armour, Defence, Element, Manoeuvre, Model, Rate
from game.systems.nephilim.terms import total
from tests.systems.nephilim.field import (
    JAVELIN,
    PISTOL,
    SHOOT,
    STANDARD,
    assault,
    field,
    initiate,
    named,
    nephilim,
    npc,
)

ELEMENTS = [element.value for element in Element]


def approaches(score_with):
    """The elements that count, for a Nephilim that has only that one."""
    return {name for name in ELEMENTS if name in named(score_with(Ka(**{name: 3})))}


def damage(weapon, attack=STANDARD, picture="Aa", target=None, **keys):
    state = field(picture, A=nephilim(weapon, **keys), a=target or npc())
    return total(assault(state, attack).impact.reckon())


@pytest.mark.parametrize(
    ("manoeuvre", "elements", "modifier"),
    [
        ("standard", "", 0),
        ("force", "fire earth", +3),
        ("quick", "water air", -2),
        ("powerful", "earth fire", -2),
        ("subtle", "air water", -2),
        ("strange", "moon", -3),
        ("instinctive_shot", "fire", -4),
        ("strike", "fire water", 0),
        ("hold", "water earth", 0),
        ("trip", "fire earth", 0),
        ("throw", "fire", 0),
        ("shoot", "air", 0),
    ],
)
def test_each_attack_has_its_approaches_and_its_modifier(manoeuvre, elements, modifier):
    def score(sheet):
        return assault(field("Aa", A=sheet), Attack(Manoeuvre(manoeuvre))).score

    assert approaches(lambda ka: score(nephilim(PISTOL, ka=ka))) == set(elements.split())
    assert named(score(nephilim(PISTOL))).get("manoeuvre", 0) == modifier
    assert named(score(initiate(PISTOL)))["sun"] == 3
    assert "sun" not in named(score(npc(PISTOL, ka=Ka(sun=3))))


@pytest.mark.parametrize(
    ("manoeuvre", "defence", "elements", "sun"),
    [
        ("standard", "standard", "", True),
        ("standard", "dodge", "water air", True),
        ("standard", "parry", "earth fire", True),
        ("standard", "elaborate", "air water", True),
        ("standard", "disarm", "moon", True),
        ("standard", "counter", "fire earth", True),
        ("standard", "flee", "air water moon", True),
        ("standard", "block", "earth", True),
        ("throw", "parry", "earth", False),
        ("throw", "dodge", "water", True),
        ("shoot", "parry", "earth", True),
    ],
)
def test_each_defence_has_its_approaches(manoeuvre, defence, elements, sun):
    def score(sheet):
        state = field("Aa", A=nephilim(JAVELIN), a=sheet)
        return assault(state, Attack(Manoeuvre(manoeuvre))).against(Defence(defence)).defence_score

    assert approaches(lambda ka: score(nephilim(ka=ka))) == set(elements.split())
    assert ("sun" in named(score(initiate()))) is sun


def test_the_approach_is_the_highest_allowed():
    assert named(assault(field("Aa"), Attack(Manoeuvre.SUBTLE)).score) == {"skill": 4, "air": 3, "manoeuvre": -2}


@pytest.mark.parametrize(
    ("model", "manoeuvre", "degrees", "takes_bonus"),
    [
        ("fists", "strike", 1, True),
        ("claws", "standard", 2, True),
        ("dagger", "standard", 1, True),
        ("sword", "standard", 2, True),
        ("machete", "standard", 2, True),
        ("axe", "standard", 2, True),
        ("war_hammer", "standard", 3, True),
        ("sling", "throw", 1, True),
        ("throwing_axe", "throw", 2, True),
        ("javelin", "throw", 2, True),
        ("hunting_bow", "shoot", 2, False),
        ("crossbow", "shoot", 3, False),
        ("handgun", "shoot", 2, False),
        ("long_gun", "shoot", 4, False),
    ],
)
def test_each_weapon_has_its_damage(model, manoeuvre, degrees, takes_bonus):
    weapon, attack = Weapon(model=Model(model), range=9), Attack(Manoeuvre(manoeuvre))
    assert damage(weapon, attack, "A.a") == degrees
    assert damage(weapon, attack, "A.a", ka=Ka(fire=10)) == degrees + 2 * takes_bonus


@pytest.mark.parametrize(
    ("ammunition", "metres", "extra"),
    [
        ("jacketed", 2, 2),
        ("hollow_point", 2, 4),
        ("armour_piercing", 2, 4),
        ("explosive", 2, 4),
        ("shotshell", 10, 3),
        ("shotshell", 11, 1),
        ("assault_rifle", 2, 4),
    ],
)
def test_each_ammunition_adds_its_damage(ammunition, metres, extra):
    assert damage(replace(PISTOL, ammunition=Ammunition(ammunition)), SHOOT, f"A{'.' * (metres - 1)}a") == 2 + extra


@pytest.mark.parametrize(
    ("model", "ammunition", "rate", "degrees"),
    [
        pytest.param("handgun", "hollow_point", "single", 6, id="Sig Sauer"),
        pytest.param("long_gun", "assault_rifle", "continuous_burst", 13, id="AK-47"),
        pytest.param("long_gun", "shotshell", "single", 7, id="12-gauge at 5 m"),
        pytest.param("long_gun", "assault_rifle", "controlled_burst", 10, id="FAMAS"),
    ],
)
def test_the_rulebooks_four_firearms(model, ammunition, rate, degrees):
    gun = Weapon(model=Model(model), ammunition=Ammunition(ammunition), range=25)
    assert damage(gun, Attack(Manoeuvre.SHOOT, Rate(rate)), "A....a") == degrees


@pytest.mark.parametrize(
    ("armour", "degrees"),
    [
        ("leather", 1),
        ("heavy_leather", 2),
        ("vest", 2),
        ("heavy_vest", 3),
        ("combat_suit", 3),
        ("heavy_combat_suit", 4),
    ],
)
def test_each_armour_takes_off_its_protection(armour, degrees):
    assert damage(Weapon(damage=9), target=npc(armour=Armour(armour))) == 9 - degrees


@pytest.mark.parametrize(("weapon", "degrees"), [(1, 0), (2, 1)])
def test_a_weapon_of_two_degrees_gets_one_through_any_armour(weapon, degrees):
    assert damage(Weapon(damage=weapon), target=npc(armour=9), ka=Ka(fire=5)) == degrees


@pytest.mark.parametrize(("earth", "extra"), [(4, 0), (5, 1), (9, 1), (10, 2), (20, 2)])
def test_earth_gives_a_nephilim_more_boxes(earth, extra):
    fighter = Fighter.fresh(nephilim(ka=Ka(earth=earth)))
    assert fighter.physical.boxes == fighter.magical.boxes == (1,) * extra + (1, 2, 3)


@pytest.mark.parametrize(
    ("sheet", "value"),
    [
        (nephilim(ka=Ka(water=4, fire=9)), 8),
        (npc(threat=3), 3),
        (initiate(threat=3, ka=Ka(sun=6)), 3),
        (Sheet(Kind.CREATURE, threat=2, ka=Ka(sun=7)), 7),
        (Sheet(Kind.CREATURE, threat=2, ka=Ka(moon=6)), 6),
    ],
)
def test_initiative_and_move_come_from_the_kind_of_fighter(sheet, value):
    assert Fighter.fresh(sheet).initiative == value
