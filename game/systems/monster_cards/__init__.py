"""Monster cards: heroes play cards from their own decks, then each monster draws one and obeys it."""
