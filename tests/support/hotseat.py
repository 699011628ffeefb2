"""Two small scenarios for two people, with lists, zones and posts, written on the spot with a designer's edits."""

from game.storage.scenario import load_scenario
from tests.storage.tiled.maps import element, layer, properties, tileset, write_map

SKIRMISH = """\
format: 1
system: malhya
map: map.tmx
libraries: folk.yaml
round_limit: 3
sides:
  west:
    deploy: west_camp
    muster: {points: 60, most_figures: 5, company: Les Bleus, unique: chief}
    figures:
      - {profile: chief, at: west_1}
      - {profile: spear, at: west_2}
      - {profile: spear, at: west_3}
  east:
    deploy: east_camp
    muster: {points: 40, profiles: [spear, ogre]}
    objectives: [{goal: defeat, target: chief}]
    figures:
      - {profile: ogre, at: east_1}
      - {profile: spear, at: east_2}
"""

RAID = """\
format: 1
system: malhya
map: map.tmx
libraries: folk.yaml
round_limit: 4
infiltration:
  intruders: west
  random_starts: false
  posts: [east_1, east_2, nook, round]
sides:
  west:
    deploy: west_camp
    figures:
      - {profile: chief, at: west_1}
  east:
    muster: {points: 90, profiles: [spear, ogre]}
    figures:
      - {profile: ogre, at: east_1}
      - {profile: spear, at: east_2}
"""

LIBRARY = """\
format: 1
profiles:
  spear: &spear
    name: Spear
    company: {en: The Blues, fr: Les Bleus}
    points: 10
    life: 3
    action_points: 6
    weapon: {dice: [red], rows: [{cost: 3}]}
  chief: {<<: *spear, name: Chief, points: 20, life: 7}
  ogre: {<<: *spear, name: Ogre, points: 25, size: 2}
  giant: {<<: *spear, name: Giant, points: 30, size: 3}
"""

PLAN = (
    "################",
    "#....#.........#",
    "#....#.........#",
    "#....#....#....#",
    "#....#.........#",
    "#..............#",
    "################",
)


def _thing(kind, name, x, y, *children, **values):
    place = {"x": x * 16 + 8, "y": y * 16 + 8}
    return element("object", *children, properties(**values), id=y * 20 + x, name=name, type=kind, **place) + "\n"


OBJECTS = (
    *(_thing("spawn", f"west_{row}", 1, row, facing="east") for row in (1, 2, 3)),
    _thing("spawn", "east_1", 12, 1, facing="north"),
    _thing("spawn", "east_2", 12, 4, facing="east"),
    _thing("spawn", "nook", 14, 5, turns="north, west"),
    _thing("patrol", "round", 7, 1, element("polyline", points="0,0 32,0")),
    element("object", id=900, name="west_camp", type="zone", x=16, y=16, width=64, height=64),
    element("object", id=901, name="east_camp", type="zone", x=176, y=16, width=64, height=80),
)


def write(folder, scenario, *edits):
    """Each edit is a text and its replacement, in whichever of the three files holds it."""
    folder.mkdir(parents=True, exist_ok=True)
    floor = layer(*(1 for row in PLAN for _ in row), name="ground")
    walls = layer(*(2 * (square == "#") for row in PLAN for square in row), name="walls")
    objects = element("objectgroup", "\n", *OBJECTS, name="things")
    tiled = write_map(folder, tileset(), floor, walls, objects, width=len(PLAN[0]), height=len(PLAN))
    texts = {"hotseat.yaml": scenario, "folk.yaml": LIBRARY, tiled.name: tiled.read_text(encoding="utf-8")}
    for old, new in edits:
        name = next(name for name, text in texts.items() if old in text)
        texts[name] = texts[name].replace(old, new, 1)
    for name, text in texts.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder / "hotseat.yaml"


def load(folder, scenario, *edits):
    return load_scenario(write(folder, scenario, *edits))
