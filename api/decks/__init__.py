"""Each game's bundled cards, and decks that players make at home."""
