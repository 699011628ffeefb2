"""Dice and throws for the tray's tests."""

from game.view.dice import DieLook, FaceLook, Handful, Throw

HIT, DAMAGE, SHIELD, SPECIAL, DODGE = "broadsword", "drop", "checked-shield", "power-lightning", "dodging"
_SYMBOLS = {"H": HIT, "D": DAMAGE, "S": SHIELD, "*": SPECIAL, "X": DODGE}


def symbol_die(colour, faces):
    return DieLook(colour, tuple(FaceLook(tuple(_SYMBOLS[c] for c in face.strip("-"))) for face in faces.split()))


RED = symbol_die("#c4262c", "HD HD HDD D * -")
BLUE = symbol_die("#2a62c8", "S S SS * - -")
PIPS = DieLook("#efe6d0", tuple(FaceLook(pips=pips) for pips in range(1, 7)))
D10, D12 = (DieLook("#2a52b8", tuple(FaceLook(numeral=str(n + 1)) for n in range(sides))) for sides in (10, 12))


def handful(die, *faces, label="Attack"):
    return Handful(label, (die,) * len(faces), faces)


ATTACK = Throw((handful(RED, 0, 2, 4), handful(BLUE, 2, 3, label="Defence")))
"""Two hits, three damage and a special, against two shields and a special."""
