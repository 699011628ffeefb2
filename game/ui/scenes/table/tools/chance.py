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


def dice(desk: Desk, *, rolled: bool = True, plain: bool = False) -> Mode:
    """The handful stays, to be rolled again. The first die that is picked after a roll starts a new one.

    A game's own dice are offered apart from the `plain` ones, so that neither list hides much of the board.
    """
    box, own = rolling.dice_of(desk.state), by_hand(desk.state).kit(desk.state).dice
    pool = [box[key] for key in desk.pool if key in box]

    def hold(keys: list[str]) -> None:
        desk.pool, desk.player.bill = keys, None
        desk.stay(partial(dice, desk, rolled=False, plain=plain))

    def roll(keys: list[str]) -> None:
        desk.pool = keys
        desk.stay(partial(dice, desk, plain=plain))
        desk.apply(rolling.roll(desk.state, desk.seed, [box[key] for key in keys]))

    held, shows_own = [] if rolled else desk.pool, bool(own) and not plain
    full = msg("The tray is full.") if len(held) >= rolling.MOST_DICE else None
    none = None if pool else msg("Pick some dice first.")
    choices = [choice(slot, partial(roll, keys)) for slot, keys in (_handfuls(desk) if shows_own else ())]
    for key, die in (own if shows_own else {key: it for key, it in box.items() if key not in own}).items():
        count = f"×{desk.pool.count(key)}" if key in desk.pool else ""
        choices.append(
            choice(Slot(f"die:{key}", "", die.name, count, refusal=full, die=die.look), partial(hold, [*held, key]))
        )
    if own:
        others = Slot("other_dice", "rolling-dices", msg("Ordinary dice") if shows_own else msg("The game’s dice"))
        choices.append(choice(others, partial(desk.stay, partial(dice, desk, rolled=rolled, plain=not plain))))
    choices.append(choice(Slot("empty", "trash-can", msg("Empty the tray"), refusal=none), partial(hold, [])))
    question = (
        msg("In hand: {dice}.", dice=rolling.pool_named(pool)) if pool else msg("Pick the dice to roll, one by one.")
    )
    main = choice(Slot("roll", "", pmsg("dice", "Roll"), refusal=none), partial(roll, desk.pool))
    waiting = Bill(Billing(msg("Dice"), pools=(tuple(die.look for die in pool),) if pool else ()))
    return Mode(question, choices=tuple(choices), main=main, bill=waiting)


def _handfuls(desk: Desk) -> Iterator[tuple[Slot, list[str]]]:
    """Those that are drawn on the card on show, each rolled by one press."""
    state, box = desk.state, rolling.dice_of(desk.state)
    keys = {die.look: key for key, die in box.items()}
    figure = state.figures.get(desk.on_show or "")
    for index, note in enumerate(sights.card(state, figure).notes if figure else ()):
        if note.dice and all(look in keys for look in note.dice):
            pool = [keys[look] for look in note.dice]
            hint = msg("Roll at once: {dice}.", dice=rolling.pool_named(box[key] for key in pool))
            yield Slot(f"note:{index}", note.icon, note.title, hint), pool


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
