"""Numbers with what they measure: `half an hour` is `30 min`, and `$5` is `five bucks`."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from overens.matcher.lang.wordlists import WordLists
from overens.matcher.read import calendar
from overens.matcher.read.numbers import listed, valued
from overens.matcher.read.words import Value, Word

__all__ = ["read_measures"]

_Amounts = dict[str, Fraction]  # By base unit: there are two for `5 pounds`.
_USUAL_SIZES = {"s": (60, 3600, 86400), "month": (1, 12), "m": (1, 1000)}


def read_measures(words: Sequence[Word], lists: WordLists) -> Iterator[Word]:
    """The words, whose numbers are already read, with each date, decade, time or amount made one."""
    if not any(word.value or _names_a_measure(word, lists) for word in words):
        yield from words
        return
    start = 0
    while start < len(words):
        readers = (calendar.date, calendar.time, calendar.decade, _amount)
        length, value = next(filter(None, (read(words[start:], lists) for read in readers)), (1, None))
        yield valued(words[start : start + length], value) if value else words[start]
        start += length


def _names_a_measure(word: Word, lists: WordLists) -> bool:
    return word.meant in lists.decade_names or word.meant in lists.named_hours or word.meant in lists.whole_units


def _amount(words: Sequence[Word], lists: WordLists) -> calendar.Measure:
    """Amounts of one kind add up, as in `1 h 30 min`."""
    if len(words) == 1 and words[0].meant in lists.whole_units:
        return 1, _value(_in_base_units(Fraction(1), words[0], lists))
    length, number, total = _single(words, lists)
    if not total:
        return None
    more, _, added = _single(words[length:], lists)
    if bases := total.keys() & added.keys():
        return length + more, _value({base: total[base] + added[base] for base in bases})
    return length, _value(total, str(number))


def _single(words: Sequence[Word], lists: WordLists) -> tuple[int, Fraction, _Amounts]:
    """A number and its unit, or a currency's sign and its number."""
    if len(words) > 1 and not words[0].text.isalnum() and (number := _cardinal(words[1])) is not None:
        return 2, number, _in_base_units(number, words[0], lists)
    if len(words) < 2 or (number := _cardinal(words[0])) is None:
        return 0, Fraction(0), {}
    place = 1
    while number < 1 and place < len(words) - 1 and words[place].text in lists.determiners | lists.prepositions:
        place += 1  # three quarters of an hour
    return place + 1, number, _in_base_units(number, words[place], lists)


def _cardinal(word: Word) -> Fraction | None:
    """Not an ordinal: `first year` is no length of time."""
    return word.value.number if word.value and word.value.sure[0] in word.lemmas else None


def _in_base_units(number: Fraction, unit: Word, lists: WordLists) -> _Amounts:
    senses = (sense.split() for sense in (listed(unit, lists.units) or "").split("|") if sense)
    return {base: number * Fraction(size) for size, base in senses}


def _value(amounts: _Amounts, *figures: str) -> Value:
    """`two weeks` is perhaps what someone means by `14`."""
    perhaps = (str(amount / size) for base, amount in amounts.items() for size in _USUAL_SIZES.get(base, ()))
    return Value(tuple(f"{amount} {base}" for base, amount in sorted(amounts.items())), figures, tuple(perhaps))
