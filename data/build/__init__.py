"""Compiles the lexicon from its sources: `python -m overens.data.build`."""
