"""Text to a reading: tidied, in its language, with lemmas, repaired spelling and numbers."""
