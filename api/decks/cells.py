"""What one cell of a home-made deck says: a question, a heading, a yes or a no."""

import re
import unicodedata
from typing import NamedTuple

from overens.api.decks.faults import DeckError

__all__ = ["NO", "QUESTION", "YES", "Row", "checked", "flag", "heads_adults", "heads_questions", "name", "tidy"]

MAX_LENGTH = 300

QUESTION = ("question", "pytanie", "questions", "pytania")
YES = {"yes", "y", "true", "1", "1.0", "1,0", "x", "tak", "t", "prawda", "18+", "adult", "✓"}
NO = {"", "no", "n", "false", "0", "0.0", "0,0", "nie", "f", "fałsz", "falsz", "-"}

_ADULT = re.compile(r"adults?|doro[sś](li|[lł]ych|[lł]e)|pe[lł]noletnich|18\+|\+18|nsfw")
_AROUND_ADULT = re.compile(r"czy|tylko|dla|pytani[ea]|is|it|only|for|content|questions?")
_AROUND_QUESTION = re.compile(r"tre[sś][cć]|tekst|text|wording|the|of|pl|en|po|polsku|angielsku|polish|english")
_HINT = re.compile(r"\(?\b(tak ?/ ?nie|yes ?/ ?no|[ty]/n)\b\)?")
# Letters that an earlier program lost or read in the wrong encoding: "s?o?ce", "sÅ‚oÅ„ce".
_GARBLED = re.compile(r"\ufffd|[a-z]\?+[a-z]|[ÃĂ][³ł©]|[ÅĹ][‚„›¼Ľºş]|Ä[…‡™]|â€")
_ADULT_MARK = re.compile(r"[(\[](18\+|\+18|nsfw|adults?( only)?|dla doros[lł]ych)[)\]]|^18\+|\? ?18\+$|🔞", re.I)
# What a spreadsheet writes by itself: the label of a sum, or a formula's error.
_COMPUTED = re.compile(r"((grand |sub)?total|suma?|razem|ogółem|łącznie):?|#[^\s?]+!|#(n/a|name\?|nazwa\?)", re.I)


class Row(NamedTuple):
    question: str
    adult: bool


def tidy(cell: str) -> str:
    text = " ".join(cell.replace("\u200b", "").split())
    # Normalising takes quadratic time on a run of accents, so a cell too long to be a question is left as it is.
    return unicodedata.normalize("NFC", text) if len(text) <= 2 * MAX_LENGTH else text


def name(cell: str) -> str:
    return tidy(cell).casefold().strip("\"':*# ")


def flag(cell: str) -> str:
    """The cell as it would stand in `YES` or `NO`."""
    return unicodedata.normalize("NFKC", cell[:40]).casefold().rstrip(".")


def heads_questions(cell: str) -> bool:
    """True of "Treść pytania", but not of "Numer pytania"."""
    words = _words(cell, _AROUND_QUESTION)
    return len(words) == 1 and words[0] in QUESTION and not cell.endswith(("#", "?"))


def heads_adults(cell: str) -> bool:
    """True of "Czy tylko dla dorosłych?", but not of "Nie dla dorosłych"."""
    words = _words(cell, _AROUND_ADULT)
    return bool(words) and all(map(_ADULT.fullmatch, words))


def checked(line: int, question: str, *, adult: bool) -> Row:
    if len(question) > MAX_LENGTH:
        raise DeckError("too_long", line, len(question))
    if _GARBLED.search(question):
        raise DeckError("garbled", line, question)
    if _COMPUTED.fullmatch(question):
        raise DeckError("computed", line, question)
    if not adult and heads_adults(question):
        raise DeckError("adult_mark", line, question)
    if not adult and (mark := _ADULT_MARK.search(question)):
        raise DeckError("adult_mark", line, mark[0].lstrip("? "))
    return Row(question, adult)


def _words(cell: str, fillers: re.Pattern[str]) -> list[str]:
    words = re.findall(r"(?:[^\W_]|\+)+", _HINT.sub("", name(cell[:MAX_LENGTH])))
    return [word for word in words if not fillers.fullmatch(word)]
