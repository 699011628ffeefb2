"""The log opens, the recap catches up, and everything has a tooltip."""

import pytest

from game.bots.players import Player, decide
from game.core.handling import EndTurn
from game.ui.input import Command
from game.ui.scenes.log import LogScene, RecapScene
from game.ui.scenes.play import PlayScene
from game.ui.scenes.rulebook import RulebookScene
from game.ui.session import Seating
from game.ui.widgets import Button, Picture
from game.view.dice import Handful
from game.view.recap import Fate
from tests.contract.games import BUNDLED
from tests.ui.scenes.play.stagehand import Stagehand


def played_until(hand, done):
    while (request := hand.await_question()) and not done(hand.scene):
        hand.scene._director.answer(decide(Player.SIMPLE, hand.match, request))
    assert request, "the game ended first"
    return hand


def has_dice(line):
    return any(isinstance(step, Handful) for step in line.working)


def after_a_roll():
    return played_until(Stagehand("crossroads"), lambda scene: any(map(has_dice, scene.playback.lines)))


def test_a_click_opens_the_line_under_it_and_then_its_rule():
    hand = after_a_roll()
    lines, log = hand.scene.playback.lines, hand.scene.find("log").rect
    chosen = []
    for y in (log.top + 2, log.bottom - 2):
        hand.click((log.centerx, y))
        chosen.append(hand.scene.chosen)
        hand.click("back")
    assert chosen[0] < chosen[1] == len(lines) - 1

    hand.click((log.centerx, log.bottom - 2))
    hand.click("rule")
    assert isinstance(hand.scene, RulebookScene)
    assert hand.scene.place == lines[-1].rule


@pytest.mark.parametrize("device", ["keyboard", "gamepad"])
def test_every_line_can_be_read_without_a_mouse(device):
    hand = after_a_roll()
    press, digest = getattr(hand, device), hand.match.digest
    hand.scene.hud._group.focus("log")
    press(Command.CONFIRM)
    assert isinstance(hand.scene, LogScene)
    press(*[Command.UP] * len(hand.scene.lines))
    assert hand.scene.chosen == 0
    press(Command.RIGHT, *[Command.DOWN] * 12, Command.CONFIRM)
    assert isinstance(hand.scene, RulebookScene)
    press(Command.CANCEL, Command.CANCEL)
    assert isinstance(hand.scene, PlayScene)
    assert hand.match.digest == digest


def test_the_recap_holds_what_followed_the_last_decision():
    hand = Stagehand("crossroads")
    hand.await_question()
    assert hand.scene.find("recap") is None
    while not hand.scene.recap.changes:
        request, written = hand.scene.controls.request, hand.scene.playback.written
        hand.scene._director.answer((EndTurn() if EndTurn().key in request.options else request.default,))
        hand.await_question()
    since = hand.scene.playback.lines[written:]
    assert hand.scene.find("log").new == len(since)
    hand.click("recap")
    assert isinstance(hand.scene, RecapScene)
    assert hand.scene.lines[1:] == since
    assert Fate.MOVED in {change.fate for change in hand.scene.changes}


def test_people_who_share_a_side_each_have_their_own_recap():
    hand = Stagehand("reliquary", people=2)
    hand.await_question()
    first = hand.scene.controls.menu.figure
    hand.click_square(hand.a_square_to_go_to())
    hand.await_question()
    hand.keyboard(Command.NEXT)
    assert hand.scene.controls.menu.figure != first
    hand.click_square(hand.a_square_to_go_to())
    hand.await_question()
    own = [change.name for change in hand.scene.recap.changes if change.fate is Fate.MOVED]
    hand.click(f"turn:{first}")
    assert len([change for change in hand.scene.recap.changes if change.fate is Fate.MOVED]) == len(own) + 1


@pytest.mark.parametrize("name", BUNDLED)
def test_every_picture_of_the_panels_is_under_a_tooltip(name):
    hand = Stagehand(name)
    first, *others = hand.session.seating.players
    hand.session.seating = Seating({first: Player.HUMAN} | dict.fromkeys(others, Player.SIMPLE))
    played_until(hand, lambda scene: scene.playback.state.round)
    hand.point((0, 0))  # Off the board, where no forecast takes the tray's place.
    hud = hand.scene.hud
    widgets = hud._arrangement()
    explained = [widget for widget in widgets if widget.key and (widget.tip or isinstance(widget, Button))]
    says = hand.app.translate
    assert all(says(it.tip.title) or any(map(says, it.tip.lines)) for it in explained if it.tip)
    bare = [it for it in widgets if isinstance(it, Picture) and it.rect.collidelist([it.rect for it in explained]) < 0]
    # Those left hold only words: the scenario's title, the log's, and the strip that says what to do.
    assert len(bare) <= 3, [widget.box for widget in bare]
    assert hud.find("tray").rect.contains(hud.tray_rect)


def test_a_forecast_and_its_dice_are_explained():
    hud = after_a_roll().scene.hud
    assert hud.find("forecast").tip.lines
    assert len(hud.find("tray").tip.lines) > 2


def test_the_odds_over_a_target_are_explained():
    hand = played_until(Stagehand("crossroads"), lambda scene: not scene.controls.menu.question)
    controls = hand.scene.controls
    squares = (figure.square for figure in controls.request.state.standing())
    hand.point(hand.bring_into_view(next(it for it in squares if (deed := controls.deed_at(it)) and deed.forecast)))
    assert any("% · the chance that" in hand.app.translate(line) for line in hand.scene.legend.tip.lines)


def test_resting_on_a_square_explains_it_and_leaving_the_board_does_not():
    hand = Stagehand("reliquary")
    hand.await_question()
    stage = hand.scene.playback.stage
    door = next(prop for prop in stage.props if prop.square in stage.fog.explored)
    hand.point(hand.bring_into_view(door.square))
    assert hand.scene.legend.tip.lines
    hand.point("log")
    assert hand.scene.legend.tip is None
