"""The doors, chests, levers and objectives of a map."""

from game.core.fixtures import Chest, Door, Fixture, Lever, Pedestal
from game.storage.scenario.catalogue import Catalogue
from game.storage.scenario.site import Site
from game.storage.tiled import MapObject
from game.storage.tiled.model import plain_word
from game.storage.yaml import shown, suggestion
from game.view.message import msg

_YES, _NO = ("true", "yes", "1", "vrai", "oui"), ("false", "no", "0", "faux", "non")


def read_fixtures(site: Site, catalogue: Catalogue) -> dict[str, Fixture]:
    return {name: _fixture(site, catalogue, name, thing) for name, thing in site.fixtures.items()}


def _fixture(site: Site, catalogue: Catalogue, name: str, thing: MapObject) -> Fixture:
    square = thing.square
    if square not in site.board or (thing.kind == "door" and square not in site.board.passable):
        site.report(
            thing, msg("“{name}” is in a wall or off the map.", name=shown(name)), msg("Move it onto the floor.")
        )
    match thing.kind:
        case "door":
            is_open, locked = _is_set(site, thing, "open"), _is_set(site, thing, "locked")
            return Door(name, square, is_open, locked, _key(site, catalogue, thing))
        case "chest":
            return Chest(name, square, locked=_is_set(site, thing, "locked"), key=_key(site, catalogue, thing))
        case "lever":
            return Lever(name, square)
    return Pedestal(name, square, (name,), warded=_is_set(site, thing, "warded"), lever=_lever(site, thing))


def _is_set(site: Site, thing: MapObject, flag: str) -> bool:
    word = plain_word(thing.properties.get(flag, "false"))
    if word not in _YES + _NO:
        site.report(thing, msg("“{key}” cannot be “{text}”.", key=flag, text=shown(word)), msg("Write yes or no."))
    return word in _YES


def _key(site: Site, catalogue: Catalogue, lock: MapObject) -> str | None:
    key = lock.properties.get("key", "").strip()
    if key and catalogue.whole and key not in catalogue.items:
        remedy = suggestion(key, catalogue.items) if catalogue.items else msg("Add it to the scenario’s “items”.")
        site.report(lock, msg("The key “{name}” is not an item of the scenario.", name=shown(key)), remedy)
    return key or None


def _lever(site: Site, objective: MapObject) -> str | None:
    """The property holds the lever's name, or its id when it was picked in Tiled as an object (0 for none)."""
    wanted = objective.properties.get("lever", "").strip()
    levers = {name: thing for name, thing in site.fixtures.items() if thing.kind == "lever"}
    found = next((name for name, lever in levers.items() if wanted in (name, str(lever.id))), None)
    if wanted not in ("", "0") and found is None:
        cause = msg("There is no lever called “{name}”.", name=shown(wanted))
        site.report(objective, cause, suggestion(wanted, levers) if levers else msg("Add one first."))
    return found
