"""Decks, everyday concepts and the compiled lexicon, with what builds them."""
