"""The matcher's own errors. Bad input raises pydantic's `ValidationError`, a `ValueError` that names the field."""

__all__ = ["Abandoned", "ConceptFileError", "SetupError"]


class Abandoned(Exception):  # noqa: N818 - nothing went wrong
    """A call was dropped, because nobody waits for it any more. See `Referee.wanted_while`."""


class SetupError(Exception):
    """A data file or a model is missing or unusable. The message says which, and what to do."""


class ConceptFileError(SetupError):
    """A file of concepts or answer lists cannot be read. The message names the file and the line."""
