"""Games to save, and ways to tamper with a save."""

import json

from game.bots.players import Player, decide
from game.match.match import Match, Snapshot
from game.storage.saves import Seats, read_save, write_save
from game.storage.saves.envelope import sealed, unsealed
from game.text.translator import translator


def act(match, player=Player.SIMPLE):
    match.advance(*(decide(player, match, match.request) if match.request else ()))


def play(match, actions=10**9, player=Player.SIMPLE):
    last = len(match.history) + actions
    while not match.over and len(match.history) < last:
        act(match, player)
    return match


def started(scenario, actions=0, seed=1):
    return play(Match(Snapshot(scenario.start, seed)), actions)


def people(scenario):
    return Seats(dict.fromkeys(scenario.player_sides, Player.HUMAN))


def reloaded(path, scenario, match):
    write_save(path, scenario, people(scenario), match)
    return read_save(path)


def forge(path, change):
    """Change a save's keys, and give it the checksum that they then need."""
    document = unsealed(path)
    change(document)
    path.write_bytes(
        sealed({key: json.dumps(it, sort_keys=True, separators=(",", ":")) for key, it in document.items()})
    )


def worded(problems):
    return "\n".join(translator("en")(problem.text) for problem in problems)
