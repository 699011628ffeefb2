"""The designer's dice, cards, tokens and templates, as the table shows them."""

from functools import lru_cache

from game.systems.none import sheet
from game.view.cards import CardFace
from game.view.dice import DieLook, FaceLook
from game.view.kit import Kit, LooseDie, Meaning, Pack, Stencil, Token
from game.view.overlays import Shape
from game.view.vocabulary import spaced


@lru_cache(maxsize=8)
def kit_of(rules: sheet.Rules) -> Kit:
    return Kit(
        {key: _die(key, die) for key, die in rules.dice},
        {key: Stencil(it.name or spaced(key), Shape[it.shape.name], it.size) for key, it in rules.templates},
        {key: Token(it.name or spaced(key), it.icon, it.colour, it.image) for key, it in rules.tokens},
        {key: _pack(key, deck) for key, deck in rules.decks},
    )


def _die(key: str, die: sheet.Die) -> LooseDie:
    faces = [
        it if isinstance(it, sheet.Face) else sheet.Face(number=None if it is sheet.Blank.BLANK else it)
        for it in die.faces
    ]
    meanings = tuple(Meaning(face.number, (face.name,) * face.times if face.name else ()) for face in faces)
    return LooseDie(die.name or spaced(key), DieLook(die.colour, tuple(map(_look, faces))), meanings)


def _look(face: sheet.Face) -> FaceLook:
    numeral = "" if face.number is None else str(face.number).replace("-", "−")
    return FaceLook((face.icon,) * face.times if face.icon else (), numeral=numeral, image=face.image)


def _pack(key: str, deck: sheet.Deck) -> Pack:
    cards = (
        CardFace(card.name, card.text, card.icon or deck.icon, deck.colour, card.image)
        for card in deck.cards
        for _ in range(card.copies)
    )
    return Pack(CardFace(deck.name or spaced(key), icon=deck.icon, colour=deck.colour, face_up=False), tuple(cards))
