"""A position as a scenario file. Wounds, cards and the turn order belong to a saved game, and are left out."""

from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

from game.core import objectives
from game.core.fixtures import Door
from game.core.setup import Objective, Side
from game.core.state import State
from game.core.words import Words
from game.match.free_table.tabletop import RefusedError, by_hand
from game.paths import MAPS, user_folder
from game.stealth.heist import Heist
from game.storage.files import stem_for, write_bytes
from game.storage.free_table.entries import Entries
from game.storage.free_table.moulds import library, library_of, moulds_for, moulds_of, own_file
from game.storage.free_table.profiles import Profiles
from game.storage.scenario import Scenario, load_scenario
from game.storage.scenario.artwork import as_written, written_path
from game.storage.scenario.findings import Findings
from game.storage.scenario.fixtures import read_fixtures
from game.storage.scenario.profiles import keys_of
from game.storage.scenario.schema import (
    FORMAT,
    GoalKind,
    InfiltrationEntry,
    ItemEntry,
    MapKeys,
    ObjectiveEntry,
    SeatKind,
    SideEntry,
    ThresholdEntry,
)
from game.storage.scenario.site import Site
from game.storage.shelf import scenario_paths
from game.storage.yaml import parse
from game.storage.yaml.writer import Plain, plain, plain_keys, yaml_text
from game.view.message import msg

_GOALS = {
    objectives.DefeatAll: GoalKind.DEFEAT_ALL,
    objectives.Defeat: GoalKind.DEFEAT,
    objectives.Steal: GoalKind.STEAL,
    objectives.Hold: GoalKind.HOLD,
    objectives.Survive: GoalKind.SURVIVE,
    objectives.Plunder: GoalKind.PLUNDER,
}
_LONGEST_ID = 40


def save_as_scenario(origin: Scenario, state: State, title: str) -> Path:
    """Among the user's scenarios, under an id that none has yet. Raises `RefusedError`, and `FileError`.

    A file that would not load is never left on the shelf.
    """
    text = yaml_text(_Export(origin, state).document(title)).encode()
    folder, taken = user_folder() / "scenarios", {path.stem for path in scenario_paths()}
    stem = stem_for(title, _LONGEST_ID) or "table"
    name = next(it for number in count(1) if (it := f"{stem}-{number}" if number > 1 else stem) not in taken)
    draft, path = folder / f".{name}.yaml", folder / f"{name}.yaml"
    write_bytes(draft, text)
    try:
        load_scenario(draft)
    finally:
        with suppress(OSError):
            draft.unlink()
    write_bytes(path, text)
    return path


class _Export:
    def __init__(self, origin: Scenario, state: State) -> None:
        self._origin, self._state = origin, state
        self._library = library(origin.system)
        self._site = Site(origin.tiled_map, {}, Findings())
        self._profiles = Profiles(moulds_of(self._library), moulds_for(origin).values())
        heist = state.find_part(Heist)
        self._heist = heist if heist and heist.alarm is None else None
        self._entries = Entries(state, self._heist, self._site, self._profiles)

    def document(self, title: str) -> dict[str, Plain]:
        setup, system = self._state.setup, self._origin.system
        sides = {name: entry for name, side in setup.sides.items() if (entry := self._side(side)).figures}
        if len(sides) < 2:
            raise RefusedError(msg("A game needs figures on two sides."))
        keys: dict[str, Plain] = {
            "format": FORMAT,
            "system": system.id,
            "map": written_path(self._origin.tiled_map.path, MAPS),
            "libraries": library_of(system) if self._profiles.needs_library else None,
            "title": title,
            "briefing": plain(self._origin.briefing, Words),
            "round_limit": setup.round_limit,
            "winner_at_limit": setup.winner_at_limit if setup.winner_at_limit in sides else None,
            "terrain": self._terrain(),
            "doors": self._doors(),
            "loot": list(setup.loot),
            **plain_keys(as_written(by_hand(self._state).rules(self._state))),
            "items": self._items(sides),
            "profiles": self._profiles.written(),
            "infiltration": plain_keys(self._infiltration(self._heist)) if self._heist else None,
            "sides": {name: _figures_last(plain_keys(side)) for name, side in sides.items()},
        }
        return {key: value for key, value in keys.items() if value}

    def _side(self, side: Side) -> SideEntry:
        goals = tuple(filter(None, (self._objective(side, objective) for objective in side.objectives)))
        entry = SideEntry(self._entries.of(side.id), side.name, self._origin.seats.get(side.id, SeatKind.HUMAN))
        return replace(entry, objectives=goals) if goals else entry

    def _objective(self, side: Side, objective: Objective) -> ObjectiveEntry | None:
        entry = ObjectiveEntry(_GOALS[type(objective)], weight=objective.weight, text=objective.text)
        match objective:
            case objectives.Defeat(figure):
                is_an_enemy = figure in self._entries.ids and self._state.figures[figure].side != side.id
                return replace(entry, target=self._entries.ids[figure]) if is_an_enemy else None
            case objectives.Steal(item):
                return replace(entry, target=item)
            case objectives.Hold(zone, rounds):
                return replace(entry, target=zone, rounds=rounds)
            case objectives.Survive(rounds):
                return replace(entry, rounds=rounds)
        return entry

    def _infiltration(self, heist: Heist) -> InfiltrationEntry:
        clock = (
            ThresholdEntry(
                max(1, it.at - heist.clock),
                tuple(dict.fromkeys(self._entries.ids[name] for name in it.patrols if name in self._entries.ids)),
                tuple(torch.name for torch in it.torches),
                it.alarm,
            )
            for it in heist.thresholds
        )
        eventful = tuple(it for it in clock if it.patrols or it.lights or it.alarm)
        return InfiltrationEntry(heist.side, heist.fog, heist.random_starts, clock=eventful)

    def _items(self, sides: dict[str, SideEntry]) -> dict[str, Plain]:
        setup = self._state.setup
        named = {item for side in sides.values() for figure in side.figures for item in figure.carries}
        named |= {item for mould in self._profiles.used.values() for item, _ in mould.carries}
        named |= {getattr(fixture, "key", None) or "" for fixture in self._state.fixtures.values()}
        named |= {*setup.loot, *self._site.prizes}
        bundled = self._library.items if self._profiles.needs_library else {}
        return {
            name: plain_keys(ItemEntry(item.name, item.icon, item.treasure, item.heals))
            for name, item in setup.items.items()
            if name in named and bundled.get(name) != item
        }

    def _doors(self) -> dict[str, Plain]:
        """Those that are not as the map has them."""
        drawn = read_fixtures(self._site, self._library)
        changed = (door for door in self._state.fixtures_of(Door) if door.id in drawn and door != drawn[door.id])
        return {door.id: "open" if door.open else "closed" for door in changed}

    def _terrain(self) -> Plain:
        root = own_file(self._origin)
        return {**parse(root.only(*keys_of(MapKeys)), MapKeys).terrain} if root else None


def _figures_last(side: dict[str, Plain]) -> dict[str, Plain]:
    return dict(sorted(side.items(), key=lambda entry: entry[0] == "figures"))
