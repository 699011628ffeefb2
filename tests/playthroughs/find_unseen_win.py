"""Record a win of The Reliquary that pulls the lever and never raises the alarm.

Run `python -m tests.playthroughs.find_unseen_win` when a change of rule, map or scenario has outdated the recording.
The player has the careful bot's ideas, but always goes for the lever, and never peeks, drags or ambushes.
When the alarm rings, it goes back a few rounds and tries again, passing over some of its ideas at random.
"""

import json
import math
import sys
from pathlib import Path
from random import Random

from game.core.fixtures import Lever
from game.core.handling import EndTurn, Force, GoTo, Leave, Swing, Use
from game.match.match import Match, Snapshot
from game.stealth.fog import as_known
from game.stealth.heist import Heist, Topic
from game.stealth.options import Move, Pebble, Peek, Pick, TakeDown
from game.stealth.tactics.turn import ideas, party
from game.storage.shelf import find_scenario

RECORDING = Path(__file__).with_name("reliquary_unseen.json")
ALLOWED = (Pick, Move, GoTo, Swing, Use, Force, TakeDown, Pebble, Leave, EndTurn)
SEEDS_TRIED = 50
ROUNDS_TRIED_A_SEED = 120
IDEAS_PASSED_OVER = 0.15
MEAN_ROUNDS_TAKEN_BACK = 2


def next_action(request, chance):
    for idea in ideas(party(as_known(request.state), longest_detour=math.inf)):
        answers = [Swing(answer.door) if isinstance(answer, Peek) else answer for answer in idea]
        if all(isinstance(answer, ALLOWED) for answer in answers) and chance.random() > IDEAS_PASSED_OVER:
            return answers
    return [request.default, EndTurn()]


def play_round(state, seed, chance):
    """The state after one more round, and the keys of its actions; `None` if a guard catches anyone."""
    match, actions = Match(Snapshot(state, seed)), []
    while not match.over and match.checkpoint.rounds_ended == state.rounds_ended:
        request = match.request
        if request and request.why.topic is not Topic.INTRUDER:
            return None
        answers = next_action(request, chance) if request else []
        match.advance(*answers)
        actions += [[answer.key for answer in answers]] if answers else []
        if match.checkpoint.part(Heist).alarm:
            return None
    return match.checkpoint, actions


def unseen_win(start, seed):
    chance, rounds = Random(seed), [(start, [])]
    for _ in range(ROUNDS_TRIED_A_SEED):
        played = play_round(rounds[-1][0], seed, chance)
        if played and not played[0].outcome:
            rounds.append(played)
        elif played and is_won_by_the_lever(played[0]):
            return [keys for _, actions in (*rounds, played) for keys in actions]
        else:
            del rounds[max(1, len(rounds) - int(chance.expovariate(1 / MEAN_ROUNDS_TAKEN_BACK))) :]
    return None


def is_won_by_the_lever(end):
    return end.outcome.winner == end.part(Heist).side and all(lever.pulled for lever in end.fixtures_of(Lever))


def main():
    start = find_scenario("reliquary").start
    for seed in range(SEEDS_TRIED):
        if actions := unseen_win(start, seed):
            lines = ",\n".join(f"    {json.dumps(keys)}" for keys in actions)
            RECORDING.write_text(f'{{\n  "seed": {seed},\n  "actions": [\n{lines}\n  ]\n}}\n', "utf-8")
            print(f"Seed {seed}: {len(actions)} actions, written to {RECORDING.name}")
            return
    sys.exit(f"No unseen win in {SEEDS_TRIED} seeds")


if __name__ == "__main__":
    main()
