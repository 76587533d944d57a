"""Numbers however written: `eight` is `8`, `dwadzieścia jeden` is `21`, `XIX` is `19th`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from overens.matcher.lang.letters import compact
from overens.matcher.lang.wordlists import WordLists
from overens.matcher.read.lemmas import Spelling, Word

__all__ = ["read_numbers"]

_DIGITS = re.compile(r"(\d+(?:\.\d+)*)(st|nd|rd|th)?")
_ROMAN = {
    "x" * tens + units: 10 * tens + value
    for tens in range(3)
    for value, units in enumerate(["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"])
    if tens + len(units) > 1
}


def read_numbers(words: Sequence[Word], lists: WordLists) -> Iterator[Word]:
    """The words, with each run of number words made one.

    A cardinal has the lemma `6` and an ordinal `6.`; digits may be either, as in `6 rano` for `szósta rano`.
    """
    start = 0
    while start < len(words):
        word = words[start]
        value, length, ordinal = _leading_number(words[start:], lists)
        if length > 1:
            text = compact(part.text for part in words[start : start + length])
            yield Word(text, str(value), (f"{value}{'.' * ordinal}",), value=str(value))
        elif digits := _DIGITS.fullmatch(word.text):
            number = digits[1]
            yield replace(word, lemmas=(f"{number}.",) if digits[2] else (number, f"{number}."), value=number)
        elif word.text in _ROMAN:
            number = str(_ROMAN[word.text])
            yield Word(word.text, word.text, (f"{number}.", number), value=number)
        elif length:
            yield replace(word, lemmas=(*word.lemmas, f"{value}{'.' * ordinal}"), value=str(value))
        else:
            yield word
        start += max(length, 1)


def _leading_number(words: Sequence[Word], lists: WordLists) -> tuple[int, int, bool]:
    """The value of the number that the words begin with, how many words it takes, and whether it is an ordinal."""
    total = group = length = 0
    room = 10**12  # The next part must be smaller than this: after `twenty` come only units.
    ordinal = False
    for word in words:
        part = _value(word, lists.cardinals)
        rank = _value(word, lists.ordinals) if part is None else None
        if part is None and rank is None and not length and word.text.isdecimal():
            group, room = int(word.text), 0
        elif part is not None and (part >= 1000 or (part == 100 and 0 < group < 10)) and (group or not length):
            group = max(group, 1) * part
            total, group, room = (total + group, 0, part) if part >= 1000 else (total, group, 100)
        elif part is not None and length == 1 and not ordinal and 15 <= group <= 20 and 10 <= part < 100:
            total, group, room = 100 * group, part, 10 * (part >= 20)  # A year: `nineteen sixty-nine`.
        elif (part := rank if part is None else part) is not None and part < room and (part or not length):
            group += part
            room = 100 if part >= 100 else 10 if part >= 20 else 0
            ordinal = rank is not None
        elif word.text == "and" and room >= 100 and length and _continues(words[length + 1 :], lists):
            pass
        else:
            break
        length += 1
    return total + group, length, ordinal


def _continues(words: Sequence[Word], lists: WordLists) -> bool:
    return bool(words) and 0 < (_value(words[0], lists.cardinals) or 0) < 100


def _value(word: Word, values: dict[str, int]) -> int | None:
    if word.spelling is Spelling.REPAIRED and len(word.text) < 5:
        return None
    return next((values[lemma] for lemma in word.lemmas if lemma in values), None)
