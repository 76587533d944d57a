"""A reading to vectors, in the light of its question."""
