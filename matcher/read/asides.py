"""What falls away from an answer before it is read: a list's number, fillers, smileys and a remark in brackets."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from overens.matcher.lang import AnswerLanguage
from overens.matcher.lang.letters import fold
from overens.matcher.read.emoji import Emoji
from overens.matcher.read.tidying import normalise, tidy

__all__ = ["Asides", "Said"]

_LIST_MARK = re.compile(r"^(?:(?P<ordinal>[1-9][0-9]?\.)|\(?[1-9a-e][0-9]?\)|#[1-9] |[-*•–>]+ ?(?=[^\W\d]{2}))")
_SMILEY = re.compile(r"(?:(?<!\w)[:;=]-?[dp3o*]+(?!\w)|[:;=]'?-?[()]+|(?<!\w)</?3+(?!\w)|\^+_?\^+)", re.IGNORECASE)
_ENDING = re.compile(r"(?<=[^\W\d]{2})\([^\W\d]{1,3}\)")  # sandwich(es)
_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)(?:[)\]]|$)")
_SIGNS = {*"+-−–"}
_MAX_OPTIONS = 3
_MAX_OPTION_WORDS = 4

_Test = Callable[[str], bool]


class Said(NamedTuple):
    """An answer less its asides. `options` are its parts, if a slash or an `or` divides it."""

    text: str
    remark: str = ""
    options: tuple[str, ...] = ()
    emoji: tuple[str, ...] = ()


class Asides:
    """The asides of every language fall away, so that they have no say in which language an answer is in.

    `is_known` tells a listed name or phrase, such as `Just Eat` or `AC/DC`, which is left whole. `is_counted` tells
    words after which a number is an ordinal, such as `maja` or `miejsce`.
    """

    def __init__(self, languages: Sequence[AnswerLanguage], emoji: Emoji, is_known: _Test, is_counted: _Test) -> None:
        lists = [language.words for language in languages]
        before, after = _any(w.fillers_before for w in lists), _any(w.fillers_after for w in lists)
        self._filler = re.compile(rf"\W*+(?:(?>(?:{_any(w.fillers_before + w.fillers_after for w in lists)})\b)\W*+)*+")
        self._before = re.compile(rf"^[\W]*?(?:{before})(?:[.,:;!?…]+ ?| )")
        self._after = re.compile(rf"(?:[.,;!?…]+ ?| -? ?)(?:{after})[.!?… ]*$")
        self._denial = re.compile(rf", (?=(?:{_any(w.negations for w in lists)}) )")
        self._choice = re.compile(rf"(?<!\d)/|/(?!\d)| (?:{_any(w.choices for w in lists)}) ")
        self._negations = {word for w in lists for word in w.negations}
        self._units = {word for w in lists for word in (*w.units, *w.day_parts)}
        self._incomplete = self._negations.union(*(w.prepositions | w.incomplete for w in lists))
        self._emoji = emoji
        self._is_known = is_known
        self._is_counted = is_counted

    def said(self, typed: str) -> Said:
        text, emoji = self._emoji.split(tidy(typed))
        text = " ".join(_SMILEY.sub(" ", _ENDING.sub("", text)).lower().split())
        if emoji and self._filler.fullmatch(fold(_LIST_MARK.sub("", text))):
            return Said("", emoji=emoji)
        remarks = [found[1] for found in _BRACKETS.finditer(text) if self._is_remark(found)]
        outside = _BRACKETS.sub(lambda found: " " if found[1] in remarks else found[0], text).strip()
        if _has_words(outside):
            text, remarks = outside, [each for each in remarks if not self._filler.fullmatch(fold(each))]
        else:
            remarks = []
        text, *denials = self._denial.split(self._without_fillers(self._unnumbered(text)))
        if not _has_words(text):
            return Said(tidy(typed))
        return Said(text, normalise(" ".join(remarks + denials)), self._options(text), emoji)

    def _is_remark(self, brackets: re.Match[str]) -> bool:
        """Not a part of the answer, as in `(ex) wife`, `Rh(+)`, `11 (pm)` and `(nie) lubię`."""
        inside, before = normalise(brackets[1]), brackets.string[: brackets.start()].strip()
        if (
            inside in self._negations
            or brackets[1].strip() in _SIGNS
            or (inside in self._units and before[-1:].isdigit())
        ):
            return False
        return bool(before or not _has_words(inside) or self._filler.fullmatch(fold(inside)))

    def _unnumbered(self, text: str) -> str:
        """`1. sanki` is `sanki`, but `1. maja` is a date and `1.5` a number."""
        mark = _LIST_MARK.match(text)
        rest = text[mark.end() :] if mark else ""
        if not mark or not _has_words(rest):
            return text
        counts = mark["ordinal"] and (rest[0].isdigit() or self._is_counted(rest))
        return text if counts else rest.strip()

    def _without_fillers(self, text: str) -> str:
        """Never the last word left, nor one that the word before needs: `gra w lol`, `nie zawsze`."""
        while len(plain := fold(text)) == len(text):
            after, before = self._after.search(plain), self._before.match(plain)
            if after and text[: after.start()].rpartition(" ")[2] not in self._incomplete:
                shorter = text[: after.start()]
            else:
                shorter = text[before.end() :] if before else ""
            if not _has_words(shorter) or self._is_known(text):
                break
            text = shorter.strip()
        return text

    def _options(self, text: str) -> tuple[str, ...]:
        """Not the parts of `km/h` or `1/2`."""
        parts = tuple(self._without_fillers(part.strip()) for part in self._choice.split(text))
        if not 1 < len(parts) <= _MAX_OPTIONS or self._is_known(text):
            return ()
        plain = all(len(part) > 1 and _has_words(part) and len(part.split()) <= _MAX_OPTION_WORDS for part in parts)
        return parts if plain else ()


def _any(lists: Iterable[Iterable[str]]) -> str:
    """A pattern for any of the phrases, the longest first, with or without commas between their words."""
    phrases = sorted({each for found in lists for each in found}, key=lambda x: (-len(x), x))
    return "|".join(",? ".join(map(re.escape, phrase.split())) for phrase in phrases)


def _has_words(text: str) -> bool:
    return any(map(str.isalnum, text))
