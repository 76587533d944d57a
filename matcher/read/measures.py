"""Numbers with what they measure: `half an hour` is `30 min`, and `$5` is `five bucks`."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from overens.matcher.lang.wordlists import WordLists
from overens.matcher.read import calendar
from overens.matcher.read.numbers import listed, valued
from overens.matcher.read.words import Value, Word

__all__ = ["read_measures"]

_Amounts = dict[str, Fraction]  # By base unit: there are two for `5 pounds`.
_DAY = 86400
_USUAL_SIZES = {"s": (60, 3600, _DAY), "month": (1, 12), "m": (1, 1000)}
_MONTHS = (28, 30, Fraction(364, 12), Fraction(365, 12))  # In days, as people round them.
# For a unit, by its size and base, the size of the one that may be left unsaid after it.
_UNSAID = {(Fraction(3600), "s"): Fraction(60)} | {
    (Fraction(1), base): Fraction(1, 100) for base in ("m", *"£$€", "zł")
}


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
    """An amount in a smaller unit adds to the one before: `1 h 30 min`, `1h30`, `4 złote i 50 groszy`."""
    if len(words) == 1 and words[0].meant in lists.whole_units:
        return 1, _value(_in_base_units(Fraction(1), words[0], lists))
    length, number, total = _single(words, lists)
    if not total:
        return None
    rest = words[length:]
    joined = bool(rest) and rest[0].text in lists.conjunctions
    more, count, added = _single(rest[joined:], lists)
    if len(rest) == 1 and number and 5 <= (count := _cardinal(rest[0]) or Fraction(0)) < 100:
        sizes = {base: _UNSAID.get((total[base] / number, base), 0) for base in total}
        more, added = 1, {base: count * size for base, size in sizes.items() if size}
    if bases := [base for base in total.keys() & added.keys() if added[base] * number < total[base] * count]:
        return length + joined + more, _value({base: total[base] + added[base] for base in bases})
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
    """`two weeks` is perhaps what someone means by `14`, and `a month` by `30 days`. `50%` is `half`."""
    perhaps = [str(amount / size) for base, amount in amounts.items() for size in _USUAL_SIZES.get(base, ())]
    if months := amounts.get("month"):
        perhaps += [f"{months * days * _DAY} s" for days in _MONTHS]
    if 0 < amounts.get("%", 0) < 100:
        figures += (str(amounts["%"] / 100),)
    return Value(tuple(f"{amount} {base}" for base, amount in sorted(amounts.items())), figures, tuple(perhaps))
