"""Fills the panels from the state that is on show, and from the decision at hand."""

from dataclasses import replace

from game.bots.players import Player
from game.core.setup import Phase
from game.core.state import State
from game.core.tape import Request
from game.match import presenting
from game.match.deployment.plan import is_arranging
from game.stealth.heist import Heist
from game.ui.hud import Decision, Hud, Prompt
from game.ui.scenes.play.controls import NEXT_FIGURE, Controls
from game.ui.scenes.play.going_back import tools_of_the_past
from game.ui.session import Session
from game.view.cast import group_name, portrait, tone_of
from game.view.goals import goals
from game.view.menu import Deed, StandingOrder
from game.view.message import Joined, Text, Tone, msg
from game.view.panels import Banner, Slot

UNDO, GROUP, PAUSE, STOP_ASKING, PUT_OFF = "undo", "group", "pause", "stop_asking", "put_off"
_PUT_OFF = Slot(PUT_OFF, "next-button", msg("Not this round"), msg("Ask again in the next one."))
_HANDOVER_SECONDS = 1.3


class Dashboard:
    def __init__(self, hud: Hud, session: Session) -> None:
        self._hud = hud
        self._session = session
        self._side = (session.seating.human_sides or session.scenario.player_sides)[0]
        """Whose objectives are shown: the last person's to have decided."""
        self._state: State | None = None
        self._card_of: str | None = None
        self._last_asked: str | None = None
        self._show_tools(can_undo=False, controls=None)

    def turn_to(self, side: str) -> None:
        """Forget what was shown to whoever had the screen before."""
        self._side, self._state, self._card_of, self._last_asked = side, None, None, side

    def hand_to(self, request: Request) -> None:
        """Say so when the decision passes to another person's side."""
        state, seat, seating = request.state, request.seat, self._session.seating
        if self._last_asked not in (None, seat):
            who = msg("Player {number}", number=seating.person_leading(seat) or 1)
            text = msg("{player}, it is your decision.", player=who)
            self._hud.announce(
                Banner(state.setup.sides[seat].name, text, tone_of(state, seat), "flying-flag"), _HANDOVER_SECONDS
            )
        self._last_asked = seat

    def order_switched_by(self, key: str) -> StandingOrder | None:
        return next((order for order in self._session.orders if order.switch and order.switch.key == key), None)

    def flip(self, order: StandingOrder) -> None:
        """Lift a standing order of the side on show, or give it again."""
        self._session.give_order(self._side, order, not self._session.has_order(self._side, order))

    def show(self, state: State, inspected: str | None) -> None:
        """With nobody inspected, the card is that of the figure in play, or else the last one shown."""
        if changed := state is not self._state:
            self._state, self._track = state, presenting.track(state)
            self._hud.set_goals(self._session.scenario.title, goals(state, self._side), presenting.countdowns(state))
            self._hud.set_track(self._track if state.round else None)
        known = (name for name in (inspected, self._active, self._card_of) if name and name in state.figures)
        figure = next(known, None) or (state.standing(self._side) or [*state.figures.values()])[0].id
        if changed or figure != self._card_of:
            self._card_of = figure
            self._hud.set_card(presenting.card(state, state.figures[figure]))

    def ask(self, controls: Controls, preview: Deed | None) -> None:
        hud, menu, request = self._hud, controls.menu, controls.request
        if request.seat != self._side:
            self._side, self._state = request.seat, None
        slots = tuple(tool.slot for tool in menu.tools)
        decision = self._decision(
            request.state, request.seat, controls.selected or ((menu.figure,) if menu.figure else ())
        )
        if menu.question is None:
            hud.set_prompt(None)
            hud.set_actions(
                slots, controls.tool.slot.key if controls.tool else None, preview.spends if preview else None
            )
            hud.set_decision(replace(decision, text=controls.advice(preview)))
        else:
            if order := self.order_for(controls):
                slots += (_PUT_OFF,) if order.nags else ()
                slots += (Slot(STOP_ASKING, "cancel", msg("Don’t ask again"), order.label),)
            hud.set_prompt(Prompt(replace(decision, text=menu.question), slots, menu.default or slots[0].key))
        hud.set_main(menu.main.slot if menu.main else None)
        self._show_tools(can_undo=self._can_undo(request), controls=controls)

    def close(self, controls: Controls) -> None:
        """With the answer go the banner that asked for it, and a further menu's way back."""
        self._hud.dismiss()
        main = controls.own_menu.main
        self._hud.set_main(main.slot if main else None)

    def watch(self, state: State, to_skip: Text, dealt: tuple[Slot, ...] = ()) -> None:
        """Nobody is being asked. A person's bar stays up through their own moves, so that it does not blink."""
        hud, side = self._hud, self._track.side
        hud.set_prompt(None)
        is_a_person = side is not None and self._acts_in_person(state, side)
        if not is_a_person or state.outcome:
            hud.set_dealt(dealt)
            hud.set_main(None)
            self._show_tools(can_undo=False, controls=None)
        decision = Decision(msg("Round {number}", number=state.round), "", tone=Tone.ACCENT)
        if side is not None:
            in_play = self._active or (self._card_of if is_a_person else None)
            decision = self._decision(
                state, side, (in_play,) if in_play and state.figures[in_play].side == side else ()
            )
        hud.set_decision(replace(decision, text=to_skip))

    def order_for(self, controls: Controls) -> StandingOrder | None:
        return next((order for order in self._session.orders if controls.request.why.topic in order.topics), None)

    @property
    def _active(self) -> str | None:
        return next((turn.figure for turn in self._track.turns if turn.active), None)

    def _acts_in_person(self, state: State, side: str) -> bool:
        """Guards walk by themselves until the alarm, even on a person's side."""
        patrolling = state.round > 0 and presenting.is_sneaking(state) and side != state.part(Heist).side
        return self._session.seating.players.get(side) is Player.HUMAN and not patrolling

    def _can_undo(self, request: Request) -> bool:
        """While people place figures in turn, a slip can still be taken back once the turn has passed."""
        seats = self._session.seating.human_sides if is_arranging(request.state) else [request.seat]
        return any(map(self._session.match.can_undo, seats))

    def _decision(self, state: State, side: str, figures: tuple[str, ...]) -> Decision:
        seating = self._session.seating
        parts: list[Text] = []
        people = dict.fromkeys(filter(None, (seating.person_playing(state, figure) for figure in figures)))
        if leader := seating.person_leading(side):
            people = {leader: None}
        if people:
            parts.append(Joined(tuple(msg("Player {number}", number=person) for person in people)))
        if not figures:
            parts.append(state.setup.sides[side].name)
        if figures:
            parts.append(Joined(tuple(group_name(state, figure) for figure in figures)))
        elif seating.people > 1 and seating.human_sides == [side]:
            parts.append(msg("all players"))
        return Decision(
            Joined(tuple(parts), " · "), "", portrait(state, figures[0]) if figures else None, tone_of(state, side)
        )

    def _show_tools(self, *, can_undo: bool, controls: Controls | None) -> None:
        refusal = None if can_undo else msg("Nothing to take back: dice and discoveries are final.")
        undo = Slot(UNDO, "anticlockwise-rotation", msg("Undo"), msg("Take back your last action."), refusal=refusal)
        tools = tools_of_the_past(self._session, undo)
        selection = controls.menu.selection if controls else None
        if selection and selection.together and len(selection.selectable) > 1:
            tools.append(
                Slot(
                    GROUP,
                    "meeple-group",
                    msg("Together"),
                    msg("Move everyone at once. A long press on a hero adds or removes just that one."),
                )
            )
        elif selection and len(selection.selectable) > 1 and self._track.deck:
            tools.append(Slot(NEXT_FIGURE, "meeple-group", msg("Next hero"), msg("Take up another hero’s hand.")))
        lit = [GROUP] if selection and len(selection.selected) > 1 else []
        for order in self._session.orders if controls and controls.request.state.phase is Phase.COMBAT else ():
            if order.switch:
                tools.append(order.switch)
                lit += [] if self._session.has_order(self._side, order) else [order.switch.key]
        tools.append(Slot(PAUSE, "pause-button", msg("Menu")))
        self._hud.set_tools(tools, lit)
