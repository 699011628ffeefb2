"""The column of each fighter: its card, and the buttons that change it."""

from collections.abc import Iterator
from functools import partial

from game.match.variants import Duellist, Variant
from game.storage.duellists import duellists_for
from game.systems.system import ATTACKER, DEFENDER
from game.ui.app import App
from game.ui.hud.card import card_panel
from game.ui.hud.controls import ToolButton
from game.ui.scenes.calculator.bench import Bench
from game.ui.scenes.calculator.editing import edit_sheet, rename
from game.ui.scenes.calculator.picking import Pick, PickScene
from game.ui.scenes.parts.page import band, columns
from game.ui.widgets import Box, ButtonKind, Frame, Heading, Tip, Widget
from game.view.message import Joined, msg, pmsg

_HEAD = 104
_TITLES = {ATTACKER: msg("Attacker"), DEFENDER: msg("Defender")}


def fighter_column(app: App, bench: Bench, role: str, box: Box) -> Iterator[Widget]:
    style, variant, head = app.style, bench.variant, band(box, 0, _HEAD)
    inner = head.inflate(-28, -24)
    yield Frame(style, head)
    yield Heading(style, band(inner, 0, 36), _TITLES[role], 19)
    flaws = [Joined((flaw.cause, flaw.remedy), " ") for flaw in variant.sheet_flaws(role)]
    buttons = (
        ("pick", "meeple-group", pmsg("a fighter’s", "Profile"), Tip(msg("Pick a profile")), _pick),
        (
            "edit",
            "pencil-ruler",
            pmsg("a fighter’s", "Sheet"),
            Tip(msg("Edit the sheet"), tuple(flaws[:3])),
            edit_sheet,
        ),
        ("rename", "quill-ink", pmsg("sheet", "Name"), Tip(msg("Rename")), rename),
    )
    for (key, icon, label, tip, action), place in zip(buttons, columns(band(inner, 38, 42), 3, gap=6), strict=True):
        kind = ButtonKind.RED if key == "edit" and flaws else ButtonKind.DARK
        press = partial(action, app, bench, role)
        yield ToolButton(style, place, label, press, icon=icon, kind=kind, key=f"{role}:{key}", tip=tip, narrow=True)
    room = band(box, _HEAD + 8, box.height - _HEAD - 8)
    panel = card_panel(style, room, variant.card(role))
    rise = room.top - panel[0].box.top
    for widget in panel:
        widget.box, widget.key = widget.box.move(0, rise), widget.key and f"{role}:{widget.key}"
        yield widget


def _pick(app: App, bench: Bench, role: str) -> None:
    def cast(variant: Variant) -> None:
        bench.change(variant.made_possible())

    def offer(duellist: Duellist) -> Pick:
        variant, look = bench.variant.casting(role, duellist), duellist.look
        return Pick(look.name, look.role, variant.portrait(role), partial(cast, variant), partial(variant.card, role))

    note = msg("The library’s profiles, with those of your own scenarios and duels.")
    app.push(PickScene(app, _TITLES[role], [offer(it) for it in duellists_for(bench.variant.system)], note))
