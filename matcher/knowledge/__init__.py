"""A reading to what it may mean: its concepts and its senses in the lexicon."""
