"""The tools for loose dice and for cards."""

from collections.abc import Iterator
from functools import partial

from game.match.free_table import dealing, rolling, sights
from game.match.free_table.tabletop import by_hand
from game.ui.scenes.table.desk import Desk
from game.ui.scenes.table.modes import Choice, Mode, choice
from game.view.cast import side_named
from game.view.cues import Bill
from game.view.message import Joined, msg, nmsg, pmsg
from game.view.panels import Billing, Slot


def dice(desk: Desk, *, rolled: bool = True) -> Mode:
    """The handful stays, to be rolled again. The first die that is picked after a roll starts a new one."""
    box = rolling.dice_of(desk.state)
    pool = [box[key] for key in desk.pool if key in box]

    def add(key: str) -> None:
        desk.pool = [key] if rolled else [*desk.pool, key]
        desk.player.bill = None
        desk.stay(partial(dice, desk, rolled=False))

    def roll() -> None:
        desk.stay(partial(dice, desk))
        desk.apply(rolling.roll(desk.state, desk.seed, pool))

    def empty() -> None:
        desk.pool, desk.player.bill = [], None
        desk.stay()

    full = msg("The tray is full.") if len(pool) >= rolling.MOST_DICE and not rolled else None
    none = None if pool else msg("Pick some dice first.")
    choices = [
        choice(
            Slot(
                f"die:{key}",
                "",
                die.name,
                f"×{count}" if (count := desk.pool.count(key)) else "",
                refusal=full,
                die=die.look,
            ),
            partial(add, key),
        )
        for key, die in box.items()
    ]
    choices.append(choice(Slot("empty", "trash-can", msg("Empty the tray"), refusal=none), empty))
    main = choice(Slot("roll", "", pmsg("dice", "Roll"), refusal=none), roll)
    question = (
        msg("In hand: {dice}.", dice=rolling.pool_named(pool)) if pool else msg("Pick the dice to roll, one by one.")
    )
    waiting = Bill(Billing(msg("Dice"), pools=(tuple(die.look for die in pool),) if pool else ()))
    return Mode(question, choices=tuple(choices), main=main, bill=waiting)


def cards(desk: Desk, side: str | None = None) -> Mode:
    """It opens on the hand of the side whose turn it is."""
    state, sides, track = desk.state, list(desk.state.setup.sides), sights.track(desk.state)
    side = side or (track.side if track else None) or sides[0]
    other = sides[(sides.index(side) + 1) % len(sides)]
    shuffle = Slot("shuffle", "card-random", pmsg("cards", "Shuffle"), msg("Put a deck’s discards back into it."))
    swap = Slot("hand", "poker-hand", state.setup.sides[other].name, msg("Show this side’s hand."))
    choices = (
        *_draws(desk, side),
        choice(shuffle, partial(desk.enter, partial(_shuffling, desk))),
        choice(swap, partial(desk.stay, partial(cards, desk, other))),
        *_hand(desk, side),
    )
    question = msg("{side}: draw a card, or choose one to discard it.", side=side_named(state, side))
    return Mode(question, choices=choices)


def _draws(desk: Desk, side: str) -> Iterator[Choice]:
    state = desk.state
    for key, pack in by_hand(state).kit(state).packs.items():
        left = len(dealing.undrawn(state, key))
        hint = nmsg("Draw a card: {n} is left.", "Draw a card: {n} are left.", left)
        slot = Slot(f"draw:{key}", pack.back.icon, Joined((pack.back.title, f"({left})"), " "), hint)
        yield desk.offer(slot, partial(dealing.draw, state, desk.seed, key, side))


def _hand(desk: Desk, side: str) -> Iterator[Choice]:
    for dealt in dealing.hand_of(desk.state, side):
        face = dealing.face_of(desk.state, dealt)
        slot = Slot(f"card:{dealt.pack}:{dealt.card}", face.icon, face.title, face.text, card=face)
        yield desk.offer(slot, partial(dealing.discard, desk.state, dealt))


def _shuffling(desk: Desk) -> Mode:
    state, choices = desk.state, []
    for key, pack in by_hand(state).kit(state).packs.items():
        spent = Joined(tuple(dealing.face_of(state, dealt).title for dealt in reversed(dealing.discards(state, key))))
        slot = Slot(f"shuffle:{key}", pack.back.icon, pack.back.title, spent)
        choices.append(desk.offer(slot, partial(dealing.reshuffle, state, key), leaving=True))
    return Mode(msg("Which deck takes its discards back?"), choices=tuple(choices))
