"""The tool that orders an attack: the attacker, the defender, then one of the ways that the rules offer."""

from functools import partial

from game.core.geometry import Square
from game.match.free_table.room import figure_at
from game.match.free_table.skirmish import Skirmish
from game.match.free_table.tabletop import RefusedError
from game.ui.scenes.table.desk import Desk
from game.ui.scenes.table.modes import Choice, Gesture, Mode
from game.view.cast import line, named, ring
from game.view.cues import Bill
from game.view.menu import Deed, Menu
from game.view.message import Tone, msg


def attacking(desk: Desk) -> Mode:
    def aim(square: Square) -> Gesture | None:
        if (figure := figure_at(desk.state, square)) and figure.standing:
            return Gesture(partial(desk.enter, partial(_aiming, desk, figure.id)), marks=(ring(figure, Tone.ACCENT),))
        return None

    return Mode(msg("Choose the attacker."), aim)


def _aiming(desk: Desk, name: str) -> Mode:
    state, attacker = desk.state, desk.state.figures[name]

    def aim(square: Square) -> Gesture | None:
        defender = figure_at(state, square)
        if defender is None or defender == attacker:
            return Gesture(desk.leave)
        marks = line(attacker, defender, Tone.DANGER), ring(defender, Tone.DANGER)
        try:
            skirmish = Skirmish(desk.session.match, attacker, defender)
            if skirmish.is_automatic:
                hint = msg(
                    "{who} follows its script, and goes for {whom}.",
                    who=named(state, name),
                    whom=named(state, defender.id),
                )
                return Gesture(partial(_fight, desk, skirmish, Deed(())), hint, marks, weighty=True)
            menu = skirmish.ways()
        except RefusedError as error:
            return Gesture(None, error.reason, (line(attacker, defender, Tone.MUTED),), refused=True)
        first = _choices(desk, skirmish, menu)[0].gesture
        if len(menu.tools) == 1:
            return first
        return Gesture(
            partial(desk.enter, partial(_choosing, desk, skirmish, menu)), menu.question or "", marks, first.bill
        )

    instruction = msg("Choose whom {who} attacks.", who=named(state, name))
    return Mode(instruction, aim, marks=(ring(attacker, Tone.ACCENT),), figure=name)


def _choosing(desk: Desk, skirmish: Skirmish, menu: Menu) -> Mode:
    choices = _choices(desk, skirmish, menu)
    return Mode(
        menu.question or "", choices=choices, default=menu.default, marks=menu.marks, figure=skirmish.attacker.id
    )


def _choices(desk: Desk, skirmish: Skirmish, menu: Menu) -> tuple[Choice, ...]:
    def gesture(deed: Deed) -> Gesture:
        bill = Bill(deed.billing, deed.forecast) if deed.billing else None
        if deed.answers:
            return Gesture(partial(_fight, desk, skirmish, deed), deed.hint, deed.marks, bill, weighty=True)
        if opens := deed.opens:
            return Gesture(lambda: desk.enter(partial(_choosing, desk, skirmish, opens())), deed.hint, deed.marks, bill)
        return Gesture(None, deed.hint, refused=True)

    return tuple(
        Choice(it.slot, gesture(it.deed() if it.deed and not it.slot.refusal else Deed(()))) for it in menu.tools
    )


def _fight(desk: Desk, skirmish: Skirmish, deed: Deed) -> None:
    desk.unwind()
    desk.fight(skirmish, deed.answers)
