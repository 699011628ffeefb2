"""Where a visit begins. Each place opens a screen in the app."""

from functools import partial

from game.bots.players import Player, decide
from game.core.difficulty import Difficulty
from game.storage.booth.loading import booth_of
from game.storage.booth.setup import SetupFile
from game.storage.saves import read_save
from game.storage.saves.folder import saves_folder
from game.storage.shelf import find_scenario, lesson_paths, scenario_paths
from game.ui.booth.flow import BoothFlow
from game.ui.flow import Flow
from game.ui.saving import save_session
from game.ui.scenes.choice.seats import suggested_seating
from game.ui.scenes.lessons import offer_first_lesson
from game.ui.scenes.saves.opening import watch
from game.ui.session import Seating, Session

MENUS = ("title", "choice", "replay", "calculator")
_HEAD_STARTS = (0, 0, 0, 10, 30, 60)
"""In actions. Random inputs alone would seldom reach the end of a game."""
_IDLE_SECONDS = 3


def scenario_names():
    """The lessons are scenarios too."""
    return [path.stem for path in (*scenario_paths(), *lesson_paths())]


def places():
    """By name. The scenarios come first."""
    others = title, choice, real_dice, replay, free_table, calculator, booth
    return {name: partial(game, name) for name in scenario_names()} | {place.__name__: place for place in others}


def game(name, app, random):
    _flow(app, random).begin(_session(name, random))


def title(app, random):
    _save(random)
    flow = _flow(app, random)
    flow.show_title()
    offer_first_lesson(app, flow)


def choice(app, random):
    _flow(app, random).show_scenarios()


def real_dice(app, random):
    session = _session(_any_scenario(random), random)
    session.match.use_real_dice(session.seating.human_sides)
    _flow(app, random).begin(session)


def replay(app, random):
    flow = _flow(app, random)
    flow.show_title()
    watch(app, flow, read_save(_save(random)))


def free_table(app, random):
    _flow(app, random).open_table(_session(_any_scenario(random), random))


def calculator(app, random):
    _flow(app, random).show_calculator()


def booth(app, random):
    _save(random)
    muster, deployment, hotseat = (random.random() < 0.3 for _ in range(3))
    setup = SetupFile(idle=_IDLE_SECONDS, muster=muster, deployment=deployment, hotseat=hotseat)
    BoothFlow(app, booth_of(setup), random.randrange(1000)).show_title()


def _flow(app, random):
    return Flow(app, random.randrange(1000))


def _any_scenario(random):
    return random.choice(scenario_paths()).stem


def _session(name, random):
    """A person has one seat at least, and the game may be well under way."""
    scenario = find_scenario(name, difficulty=random.choice(list(Difficulty)))
    own = random.choice(scenario.player_sides)
    others = (Player.HUMAN, Player.SIMPLE, Player.RANDOM)
    players = {side: Player.HUMAN if side == own else random.choice(others) for side in scenario.player_sides}
    if scenario.lesson:
        return Session(scenario, suggested_seating(scenario), random.randrange(1000))
    session = Session(scenario, Seating(players, random.choice((1, 1, 3))), random.randrange(1000))
    match, actions = session.match, random.choice(_HEAD_STARTS)
    while len(match.history) < actions and not match.over:
        match.advance(*(decide(Player.SIMPLE, match, match.request) if match.request else ()))
    return session


def _save(random):
    path = saves_folder() / "earlier.json"
    save_session(path, _session(_any_scenario(random), random), "Earlier")
    return path
