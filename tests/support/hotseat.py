"""Two small scenarios for two people, with lists, zones and posts, written on the spot with a designer's edits."""

from game.storage.scenario import load_scenario
from tests.storage.tiled.maps import element
from tests.support.drafts import thing, write_draft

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


OBJECTS = (
    *(thing("spawn", f"west_{row}", 1, row, facing="east") for row in (1, 2, 3)),
    thing("spawn", "east_1", 12, 1, facing="north"),
    thing("spawn", "east_2", 12, 4, facing="east"),
    thing("spawn", "nook", 14, 5, turns="north, west"),
    thing("patrol", "round", 7, 1, element("polyline", points="0,0 32,0")),
    element("object", id=900, name="west_camp", type="zone", x=16, y=16, width=64, height=64),
    element("object", id=901, name="east_camp", type="zone", x=176, y=16, width=64, height=80),
)


def write(folder, scenario, *edits):
    """Each edit is a text and its replacement, in whichever of the three files holds it."""
    folder.mkdir(parents=True, exist_ok=True)
    write_draft(folder, PLAN, OBJECTS, {"hotseat.yaml": scenario, "folk.yaml": LIBRARY}, edits)
    return folder / "hotseat.yaml"


def load(folder, scenario, *edits):
    return load_scenario(write(folder, scenario, *edits))
