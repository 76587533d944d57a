"""Dates, decades and times of day: `1 IX 1939`, `the eighties`, `wpół do siódmej`.

Each reader takes words whose numbers are already read, and gives the length and value of what they begin with.
"""

import re
from collections.abc import Iterable, Sequence

from overens.matcher.lang.letters import fold
from overens.matcher.lang.wordlists import WordLists
from overens.matcher.read.numbers import ROMAN, listed
from overens.matcher.read.words import Value, Word

__all__ = ["Measure", "date", "decade", "time"]

Measure = tuple[int, Value] | None

_DIGIT_DATE = re.compile(r"([0-9]{1,2})([./])([0-9]{1,2})\2([0-9]{4})")
_DIGIT_TIME = re.compile(r"([01]?[0-9]|2[0-4])([:.])([0-5][0-9])")
_RANGES = {
    "day": range(1, 32),
    "year": range(100, 3000),
    "decade": [*range(0, 100, 10), *range(1000, 2100, 10)],
    "hour": range(25),
    "after": range(1, 31),
    "before": range(1, 31),
    "spoken": range(10, 60),
}
_HALF_DAY = 12 * 60


def date(words: Sequence[Word], lists: WordLists) -> Measure:
    """With slashes, `1/9/1939` is only perhaps in September, and so is `1/9`. With points, the day comes first."""
    if found := _DIGIT_DATE.fullmatch(words[0].text):
        x, y, year = int(found[1]), int(found[3]), found[4]
        orders = [(x, y), (y, x)] if found[2] == "/" else [(x, y)]
        days = tuple({f"{year}-{month}-{day}": None for day, month in orders if month <= 12})
        return 1, Value(days) if len(days) == 1 else Value((f"{x}/{y}/{year}",), perhaps=days)
    if not (fit := _first_fit(lists.dates, words, lists)):
        return None
    pattern, slots = fit
    day, month = slots["day"], slots.get("month") or slots["numeral"]
    if "year" in slots:
        return len(pattern.split()), Value((f"{slots['year']}-{month}-{day}",), perhaps=(f"-{month}-{day}",))
    slashed = (f"#{day}/{month}", f"#{month}/{day}", f"{day}/{month:02}", f"{day}/{month}" * (day > month))
    plain = day > 12 or day == month
    figures = (f"#{day}.{month:02}", *slashed * plain)
    return len(pattern.split()), Value((f"-{month}-{day}",), figures, slashed * (not plain))


def decade(words: Sequence[Word], lists: WordLists) -> Measure:
    """The `80s` are the 1980s, while the `20s` may be of either century."""
    if fit := _first_fit(lists.decades, words, lists):
        length, year = len(fit[0].split()), fit[1]["decade"]
    elif words[0].meant in lists.decade_names:
        length, year = 1, lists.decade_names[words[0].meant]
    else:
        return None
    years = [year] if year >= 100 else [1900 + year, 2000 + year] if year <= 20 else [1900 + year]
    return length, Value(tuple(f"{each}s" for each in years), perhaps=(str(year), f"{year} s"))


def time(words: Sequence[Word], lists: WordLists) -> Measure:
    """With no part of the day, `6:30` is in the morning, and perhaps in the evening."""
    if (hour := listed(words[0], lists.named_hours)) is not None:
        return 1, _time_of_day(60 * hour, certain=True)
    if fit := _first_fit(lists.clock, words, lists):
        pattern, slots = fit
        minutes = 60 * slots["hour"] + int(lists.clock[pattern])
        minutes += slots.get("after", 0) + slots.get("spoken", 0) - slots.get("before", 0)
        minutes += _HALF_DAY * (slots["hour"] == 1 and minutes < 60)  # quarter to one
        length, is_time = len(pattern.split()), True
    elif found := _DIGIT_TIME.fullmatch(words[0].text):
        minutes, length, is_time = 60 * int(found[1]) + int(found[3]), 1, found[2] == ":"
    elif (hour := _slot("hour", words[0], lists)) is not None:
        minutes, length, is_time = 60 * hour, 1, False
    else:
        return None
    if fit := _first_fit(lists.day_parts, words[length:], lists):
        part, minutes = lists.day_parts[fit[0]], minutes % _HALF_DAY
        late = part == "pm" or (part == "night" and minutes >= _HALF_DAY / 2)
        return length + len(fit[0].split()), _time_of_day(minutes + _HALF_DAY * late, certain=True)
    return (length, _time_of_day(minutes, certain=minutes >= _HALF_DAY + 60)) if is_time else None


def _time_of_day(minutes: int, *, certain: bool) -> Value:
    hour, minute = divmod(minutes % (2 * _HALF_DAY), 60)
    hours = {hour, hour or 24, (hour - 1) % 12 + 1}
    figures = [f"#{each}.{minute:02}" for each in hours] + [str(each) for each in hours if not minute]
    later = (hour + 12) % 24
    perhaps = () if certain else (f"{later}:{minute:02}", f"#{later}.{minute:02}")
    return Value((f"{hour}:{minute:02}",), tuple(figures), perhaps)


def _first_fit(patterns: Iterable[str], words: Sequence[Word], lists: WordLists) -> tuple[str, dict[str, int]] | None:
    """The first pattern that the words begin with, and the number in each of its slots."""
    for pattern in patterns:
        tokens, slots = pattern.split(), {}
        if len(tokens) > len(words):
            continue
        for token, word in zip(tokens, words, strict=False):
            if token[0] == "{" and (number := _slot(token[1:-1], word, lists)) is not None:
                slots[token[1:-1]] = number
            elif fold(token) != fold(word.text):
                break
        else:
            return pattern, slots
    return None


def _slot(name: str, word: Word, lists: WordLists) -> int | None:
    """A `numeral` is a Roman one. `spoken` minutes are in words, since `5 30` may well be a range."""
    if name == "month":
        return listed(word, lists.months)
    if name == "numeral":
        return ROMAN.get(word.text)
    number = word.value.number if word.value else None
    if number is None or number.denominator != 1 or (name == "spoken" and not word.text.isalpha()):
        return None
    return number.numerator if number.numerator in _RANGES[name] else None
