"""Numbers however written: `eight` is `8`, `dwa i pół` is `2,5`, `minus ten` is `-10`, `XIX` is `19th`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple, TypeVar

from overens.matcher.lang.letters import compact
from overens.matcher.lang.wordlists import WordLists
from overens.matcher.read.words import Spelling, Value, Word

__all__ = ["ROMAN", "listed", "read_numbers", "valued"]

ROMAN = {
    "x" * tens + units: 10 * tens + value
    for tens in range(3)
    for value, units in enumerate(["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"])
    if tens or value
}
_DECIMAL = re.compile(r"(?!00\d)[0-9]+(?:\.[0-9]+)?")  # 007 is a name.
_SLASHED = re.compile(r"([0-9]+)/([0-9]+)")
_SIGNS = {"minus": -1, "plus": 1}

_Found = TypeVar("_Found")


class _Number(NamedTuple):
    value: Fraction
    length: int  # In words.
    ordinal: bool = False


def read_numbers(words: Sequence[Word], lists: WordLists) -> Iterator[Word]:
    """The words, with each run of number words made one.

    A cardinal has the lemma `6` and an ordinal `6.`; digits may be either, as in `6 rano` for `szósta rano`.
    """
    if len(words) > 2 and (digits := _spelt_out(words, lists)):
        yield valued(words, _plain(Fraction(digits)) if digits[0] != "0" else Value((digits,)))
        return
    start = 0
    while start < len(words):
        word = words[start]
        signed = word.text in _SIGNS and not (start and words[start - 1].text[-1:].isdigit())
        if word.text not in lists.vague_numbers and (number := _number(words[start + signed :], lists)):
            length = number.length + signed
            yield _word(words[start : start + length], number.value * (_SIGNS[word.text] if signed else 1), number)
        elif word.text[0].isdigit():
            length = 1
            yield word._replace(value=Value((word.text,)))
        elif (roman := ROMAN.get(word.text)) and (len(word.text) > 1 or _counts(words, start, lists)):
            length = 1
            yield Word(word.text, word.text, (f"{roman}.", f"{roman}"), value=_plain(Fraction(roman)))
        else:
            length = 1
            yield word
        start += length


def valued(words: Sequence[Word], value: Value, lemmas: Sequence[str] = ()) -> Word:
    """The words as one that has this value. A lone word keeps its own lemmas, since `second` is not only a number."""
    lemmas = lemmas or value.sure
    if len(words) == 1 and words[0].text.isalpha():
        return words[0]._replace(lemmas=(*words[0].lemmas, *lemmas), value=value)
    meant = " ".join(word.meant for word in words)
    return Word(compact(word.text for word in words), meant, tuple(lemmas), value=value)


def listed(word: Word, table: Mapping[str, _Found]) -> _Found | None:
    """What the table has for the word or one of its lemmas. A short word must not need repair for it."""
    if word.text in table:
        return table[word.text]
    if word.spelling is Spelling.REPAIRED and len(word.text) < 5:
        return None
    return next((table[lemma] for lemma in word.lemmas if lemma in table), None)


def _spelt_out(words: Sequence[Word], lists: WordLists) -> str:
    """The digits, if each word is one: `nine nine nine`, `9-1-1`."""
    digits = "".join(str(lists.cardinals.get(word.meant, word.text)) for word in words)
    return digits if len(digits) == len(words) and digits.isascii() and digits.isdigit() else ""


def _counts(words: Sequence[Word], place: int, lists: WordLists) -> bool:
    """Whether a lone `I` or `V` is a number, as it is in `Mieszko I` and `I wojna`."""
    if place == len(words) - 1:
        return place > 0 and not words[place - 1].text[0].isdigit() and words[place].text != "x"
    return place == 0 and not lists.counted.isdisjoint(words[1].lemmas)


def _plain(number: Fraction, *typed: str) -> Value:
    return Value((str(number), *typed), number=number)


def _word(words: Sequence[Word], value: Fraction, number: _Number) -> Word:
    """`6.30` and `9/11` keep their digits too, as they may be a time or a date. So may `eighteen thirty`."""
    text = words[0].text
    digits = len(words) == 1 and text[0].isdigit()
    typed = ["#" + re.sub(r"(?<![.\d])0(?=\d)", "", text)] if digits and not text.isdecimal() else []
    lemmas = [f"{value}", f"{value}."] if digits and not typed else [f"{value}{'.' * number.ordinal}"]
    if len(words) in (2, 3) and text.isalpha() and value.denominator == 1 and value % 100 and 1500 < value < 2100:
        typed.append(f"{value // 100}:{int(value % 100):02}")
    return valued(words, _plain(value, *typed), lemmas)


def _number(words: Sequence[Word], lists: WordLists) -> _Number | None:
    """The number that the words begin with."""
    number = (_whole(words, lists) or _part(words, lists)) if words else None
    if number is None or number.ordinal:
        return number
    value, length, _ = number
    rest = words[length:]
    in_digits = words[0].text[0].isdigit()
    if rest and in_digits and rest[0].text in lists.ordinal_endings:
        return _Number(value, length + 1, ordinal=True)
    if rest and not in_digits and value >= 1 and value < (below := listed(rest[0], lists.denominators) or 0):
        value, length = value / below, length + 1
    elif rest and rest[0].text in lists.points and (decimals := _decimals(rest[1:], lists)):
        value, length = value + decimals.value, length + 1 + decimals.length
    elif value.denominator == 1 and (part := _added_part(rest, lists)):
        value, length = value + part.value, length + part.length
    linked = value < 1 and len(words) > length + 1 and words[length].text in lists.determiners  # half a million
    for word in words[length + linked : length + linked + 1]:
        if times := listed(word, lists.multipliers) or _large(word, lists):
            return _Number(value * times, length + linked + 1)
    return _Number(value, length)


def _large(word: Word, lists: WordLists) -> int:
    value = listed(word, lists.cardinals) or 0
    return value if value >= 1000 else 0


def _part(words: Sequence[Word], lists: WordLists) -> _Number | None:
    """`half`, `1/2` or `2.5`. A slash with the larger number first, as in `24/7`, makes no fraction."""
    text = words[0].text
    if slashed := _SLASHED.fullmatch(text):
        above, below = map(int, slashed.groups())
        return _Number(Fraction(above, below), 1) if 0 < above < below else None
    found = text if _DECIMAL.fullmatch(text) else listed(words[0], lists.fractions)
    return _Number(Fraction(found), 1) if found else None


def _added_part(words: Sequence[Word], lists: WordLists) -> _Number | None:
    """`and a half`, `i pół` or `1/2`, after a whole number."""
    skipped = 0
    for small in (lists.conjunctions, lists.determiners):
        skipped += skipped < len(words) and words[skipped].text in small
    part = _part(words[skipped:], lists) if words[skipped:] else None
    joined = part and part.value < 1 and (words[0].text in lists.conjunctions or "/" in words[0].text)
    return _Number(part.value, skipped + 1) if part and joined else None


def _decimals(words: Sequence[Word], lists: WordLists) -> _Number | None:
    """What follows `point`."""
    digits, length = "", 0
    while words[length:] and (whole := _whole(words[length:], lists)):
        digits += words[length].text if words[length].text.isdecimal() else str(whole.value)
        length += whole.length
    return _Number(Fraction(f"0.{digits}"), length) if length else None


def _whole(words: Sequence[Word], lists: WordLists) -> _Number | None:
    total = group = length = 0
    room = 10**12  # The next part must be smaller than this: after `twenty` come only units.
    ordinal = False
    for word in words:
        part = listed(word, lists.cardinals)
        is_unit = word.text in lists.units and word.text not in lists.ordinals  # thirty seconds
        rank = listed(word, lists.ordinals) if part is None and not is_unit else None
        if part is None and rank is None and not length and word.text.isdecimal() and _DECIMAL.fullmatch(word.text):
            group, room = int(word.text), 0
        elif part is not None and (part >= 1000 or (part == 100 and 0 < group < 20)) and (group or not length):
            group = max(group, 1) * part
            total, group, room = (total + group, 0, part) if part >= 1000 else (total, group, 100)
        elif part is not None and length == 1 and not ordinal and _is_year(group, part):
            total, group, room = 100 * group, part, 10 * (part >= 20)  # A year: `nineteen sixty-nine`.
        elif (part := rank if part is None else part) is not None and part < room and (part or not length):
            group += part
            room = 100 if part >= 100 else 10 if part >= 20 else 0
            ordinal = rank is not None
        elif not (word.text in lists.conjunctions and room >= 100 and length and _goes_on(words[length + 1 :], lists)):
            break
        length += 1
    return _Number(Fraction(total + group), length, ordinal) if length else None


def _is_year(century: int, part: int) -> bool:
    """`ten sixty-six` is one, but `ten thirty` is a time."""
    return 10 <= century <= 20 and (10 if century >= 15 else 60) <= part < 100


def _goes_on(words: Sequence[Word], lists: WordLists) -> bool:
    return bool(words) and 0 < (listed(words[0], lists.cardinals) or 0) < 100
