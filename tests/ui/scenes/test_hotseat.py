import pytest

from game.bots.players import Player
from game.core.geometry import Square
from game.core.setup import Phase
from game.storage import shelf
from game.storage.lists import keep_list, kept_list
from game.ui.input import Command
from game.ui.scenes.briefing import BriefingScene
from game.ui.scenes.muster import MusterScene
from game.ui.scenes.play import PlayScene
from game.ui.scenes.play.curtain import CurtainScene
from game.ui.session import Seating
from tests.end_to_end.mouse import Mouse
from tests.support.hotseat import RAID, SKIRMISH, load
from tests.ui.scenes.menus import Visitor, ended

HUMAN, BOT = Player.HUMAN, Player.BOT


class Pair(Visitor, Mouse):
    def start(self, scenario, west=HUMAN, east=HUMAN):
        self.flow.show_scenarios()
        self.flow.start(scenario, Seating({"west": west, "east": east}))

    def click_square(self, x, y):
        self.click(self.bring_into_view(Square(x, y)))

    def reads(self, text):
        return self.app.translate(text)

    @property
    def pieces(self):
        return {piece.id: piece.square for piece in self.scene.playback.stage.pieces}

    @property
    def strip(self):
        return self.reads(self.scene.hud._decision.who)


@pytest.fixture
def pair(user_folder, monkeypatch):
    monkeypatch.setattr(shelf, "SCENARIOS", user_folder / "nothing")
    pair = Pair()
    yield pair
    pair.app.window.close()


@pytest.fixture
def skirmish(user_folder):
    return load(user_folder / "scenarios", SKIRMISH)


@pytest.fixture
def raid(user_folder):
    return load(user_folder / "scenarios", RAID)


def test_one_click_takes_the_scenarios_lists_and_places(pair, skirmish):
    pair.start(skirmish)
    pair.press("remove:spear", "accept", "begin")
    state = pair.await_question().state
    assert (state.phase, state.figures) == (Phase.COMBAT, skirmish.start.figures)


def test_each_person_picks_in_turn_and_going_back_loses_nothing(pair, skirmish):
    pair.start(skirmish)
    pair.press("remove:spear", "add:giant", "ready")
    assert pair.scene.side == "east"
    pair.press("back")
    assert pair.scene.draft.picks == ("spear", "giant")
    pair.press("ready", "remove:ogre", "ready")
    assert isinstance(pair.scene, BriefingScene)
    assert set(pair.scene.session.scenario.start.figures) == {"chief", "spear_1", "giant", "spear_3"}


def test_a_bot_has_no_muster_and_deploys_by_itself(pair, skirmish):
    pair.start(skirmish, west=BOT)
    pair.press("ready", "begin")
    request = pair.await_question()
    assert (request.seat, request.state.phase) == ("east", Phase.DEPLOYMENT)


def test_a_refused_button_says_why_and_changes_nothing(pair, skirmish):
    pair.start(skirmish)
    pair.press("add:giant", "remove:chief")
    assert (pair.scene.draft.is_own, pair.scene.shown) == (True, "chief")
    assert pair.reads(pair.scene.find("add:giant").refusal) == "That is 10 points over the budget."
    assert pair.reads(pair.scene.find("remove:chief").refusal) == "The scenario needs this figure."


def test_a_kept_list_is_offered_again(pair, skirmish):
    pair.start(skirmish)
    pair.press("remove:spear", "add:ogre", "keep")
    pair.start(skirmish)
    assert pair.scene.draft.picks == ("spear", "ogre")
    pair.press("reset")
    assert pair.scene.draft.is_own
    pair.press("recall")
    assert pair.scene.draft.is_kept


def test_a_kept_list_that_no_longer_fits_says_so_and_stays(pair, skirmish):
    keep_list(skirmish, "west", ["dragon"])
    pair.start(skirmish)
    assert "no longer fits. “dragon” is not on offer." in pair.reads(pair.scene.draft.status)
    pair.press("recall", "ready")
    assert kept_list(skirmish, "west") == ("dragon",)


def test_a_long_offer_has_pages(pair, user_folder):
    more = "".join(f"  extra_{number}: {{<<: *spear}}\n" for number in range(6))
    pair.start(load(user_folder / "scenarios", SKIRMISH, ("  chief: {", more + "  chief: {")))
    assert pair.scene.find("add:giant") is None
    pair.press("next")
    assert pair.scene.find("add:giant")


@pytest.mark.parametrize("device", ["keyboard", "gamepad"])
def test_lists_and_places_need_no_mouse(pair, skirmish, device):
    press = getattr(pair, device)
    pair.start(skirmish, east=BOT)
    press(*[Command.LEFT], *[Command.UP] * 4, Command.RIGHT, Command.RIGHT, Command.CONFIRM)
    assert pair.scene.draft.picks == ("spear",) * 3
    press(*[Command.DOWN] * 4, Command.RIGHT, Command.CONFIRM, Command.CONFIRM)
    pair.await_question(skipping=False)
    press(Command.NEXT, Command.RIGHT, Command.CONFIRM)
    pair.await_question(skipping=False)
    assert pair.pieces["spear_1"] == (2, 2)
    press(Command.END_TURN)
    assert pair.await_question().state.phase is Phase.COMBAT


def test_two_people_deploy_in_turn_and_can_take_a_slip_back(pair, skirmish):
    pair.start(skirmish)
    pair.press("ready", "ready", "begin")
    pair.await_question()
    pair.click_square(1, 2)
    pair.click_square(8, 2)
    assert pair.strip == "Player 1 · Spear\u00a01"
    pair.click_square(3, 3)
    pair.await_question()
    assert (pair.pieces["spear_1"], pair.strip) == ((3, 3), "Player 2 · Ogre")
    pair.press("undo")
    assert (pair.await_question().seat, pair.pieces["spear_1"]) == ("west", (1, 2))


def test_the_guards_are_posted_behind_a_curtain(pair, raid):
    pair.start(raid)
    pair.press("accept", "begin")
    assert isinstance(pair.scene, CurtainScene)
    pair.press("reveal")
    pair.await_question()
    pair.click_square(8, 1)
    pair.await_question()
    pair.press("exchange")
    pair.click_square(12, 4)
    pair.await_question()
    assert (pair.pieces["ogre"], pair.pieces["spear"]) == ((12, 4), (7, 1))
    pair.press("accept")
    assert isinstance(pair.scene, CurtainScene)
    pair.press("reveal")
    assert (pair.await_question().seat, list(pair.pieces)) == ("west", ["chief"])
    assert list(map(pair.reads, pair.scene.playback.log)) == ["The guards have their orders."]
    assert pair.scene.find("undo").refusal


def test_a_bots_posts_are_never_on_screen(pair, raid):
    pair.start(raid, east=BOT)
    pair.flow.begin(pair.scene.session)
    assert list(pair.pieces) == ["chief"]


def test_a_lone_person_posts_the_guards_with_no_curtain(pair, raid):
    pair.start(raid, west=BOT)
    pair.press("accept", "begin")
    assert pair.await_question().state.phase is Phase.POSTS
    pair.press("accept")
    assert isinstance(pair.scene, PlayScene)


def test_a_game_can_be_conceded_from_behind_the_curtain(pair, raid):
    pair.start(raid)
    pair.press("accept", "begin")
    pair.keyboard(Command.CANCEL)
    pair.press("concede", "concede:east")
    pair.wait(0.2)
    assert pair.scene.report.outcome.winner == "west"


def test_swapping_exchanges_the_people_and_leaves_the_lists(pair, skirmish):
    pair.start(skirmish)
    pair.press("remove:spear", "ready", "ready")
    pair.flow.show_result(ended(pair.scene.session, "west"))
    pair.press("swap")
    request = pair.await_question()
    assert (request.seat, pair.strip, len(request.state.standing("west"))) == ("west", "Player 2 · Chief", 2)


def test_people_can_swap_on_the_set_up_screen(pair, skirmish):
    pair.flow.show_scenarios()
    pair.press("swap", "start")
    assert isinstance(pair.scene, MusterScene)
    pair.press("accept")
    assert pair.scene.session.seating.person_leading("east") == 1
