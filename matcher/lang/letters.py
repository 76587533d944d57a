"""The Latin alphabet and its diacritics."""

import unicodedata
from collections.abc import Iterable

__all__ = ["compact", "fold", "is_latin"]

_PLAIN_LETTERS = str.maketrans("ąćęłńóśźżøđ", "acelnoszzod")


def fold(text: str) -> str:
    """Without diacritics: `łyżka` → `lyzka`. Unicode decomposition alone leaves `ł`."""
    if text.isascii() or (text := text.translate(_PLAIN_LETTERS)).isascii():
        return text
    return "".join(c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))


def is_latin(text: str) -> bool:
    """Whether the text has letters or digits, and none of another script."""
    characters = [character for character in text if character.isalnum()]
    return bool(characters) and all(c.isascii() or unicodedata.name(c, "").startswith("LATIN") for c in characters)


def compact(words: Iterable[str]) -> str:
    """The words run together, so that `ice cream` is `icecream`. Numbers stay apart: `1 5` is not `15`."""
    text = ""
    for word in words:
        text += " " + word if text[-1:].isdigit() and word[:1].isdigit() else word
    return text.replace("'", "")
