"""Tidying text as people type it: case, spaces, quotes, dashes and the writing of numbers."""

import re
import unicodedata
from functools import lru_cache

from overens.matcher.lang.letters import is_latin

__all__ = ["normalise", "tidy"]

_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff\U0001f3fb-\U0001f3ff]")
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"[‘’`´ʼ′]", "'"),
        (r"(?<!\w)'([3-9]\d)$", r"19\1"),
        (r"\(([-−–+])\)", r"\1"),
        (r"\b(\d)' ?(\d\d?)(?:[\"”]|''|$)", r"\1 ft \2 inch "),
        (r"(?<![\w.])(?:[^\W\d]\. ?)+[^\W\d](?!\w)", lambda found: re.sub(r"[. ]", "", found[0])),  # u.s.a.
        (
            r"(?<![\d.,:/])[1-9]\d{0,2}(?:(?:[ ,]\d{3})+|(?:\.\d{3})*\.\d00|(?:\.\d{3}){2,})(?!\d)",
            lambda found: re.sub(r"\D", "", found[0]),
        ),  # 1,000
        (r"(?<=\d),(?=\d)", "."),
        (r"(?<![\w.,])[.,](?=\d)", "0."),
        (r"\b(\d{4})-(\d\d)-(\d\d)\b", r"\3.\2.\1"),
        (r"\b(\d\d?)-(\d\d?)-(\d{4})\b", r"\1/\2/\3"),
        (r"(?:^[\"'„“(\[~]*[-−–] ?|(?<=[^\d ] )[-−–])(?=[\d$€£])", "minus "),
        (r"(?<!\w)(\w\w?|\w\w?rh)(?:[-−–](?=\s+\w)| ?[-−–](?!\s*\w))", r"\1 minus "),  # AB-
        (r"&|'n'", " n "),
        (r"\bw/o\b", "without"),
        (r"\+", " plus "),
        (r"[%‰$€£¥₹¢°×÷√]", r" \g<0> "),
        (r"[<≤]=?(?= ?[\d$€£])", " lessthan "),
        (r"[>≥]=?(?= ?[\d$€£])", " morethan "),
        (r"(?<=[a-z])[#♯]", " sharp "),
        (r"(?<=[a-h])♭", " bemol "),
        (r"(?<=^[a-e])\*", " starred "),
        (r"(?<!\w)'|'(?!\w)|(?<!\d)[.:/]|[./](?!\d)|:(?!\d\d(?!\d))", " "),
        (r"[^\w'.:/%‰$€£¥₹¢°×÷√]|_", " "),
        (r"(?<=\d)(?=[^\W\d]|')|(?<=[^\W\d])(?=\d)", " "),  # 6am, 90's and B12
    ]
]
_RAISED = re.compile("(?<=\\d)[¼-¾⅐-⅞²³]")  # Lest 1½ become 11/2.
_PLAIN = re.compile(r"[^\W\d_]+(?: [^\W\d_]+)*")


@lru_cache(maxsize=256)  # Several stages in turn ask about one round's answers.
def tidy(text: str) -> str:
    """The text for display: its own spelling, on one line, less invisible characters."""
    return " ".join(_INVISIBLE.sub("", _UNPRINTABLE.sub(" ", text)).split())


@lru_cache(maxsize=256)
def normalise(text: str) -> str:
    """Lower-case words between single spaces: `„Bielsko–Biała”` → `bielsko biała`, `U.S.A.` → `usa`.

    Text with no letter or digit, such as an emoji, keeps its symbols.
    """
    text = unicodedata.normalize("NFKC", _RAISED.sub(r" \g<0>", tidy(text))).casefold().replace("⁄", "/").strip()
    if _PLAIN.fullmatch(text):
        return text
    if not any(character.isalnum() for character in text):
        return text.strip(" .\"'„“”") or text
    if not is_latin(text):  # Marks are parts of letters in many scripts.
        return " ".join("".join(" " if unicodedata.category(c)[0] == "P" else c for c in text).split())
    words = text
    for pattern, replacement in _REWRITES:
        words = pattern.sub(replacement, words)  # type: ignore[call-overload]
    return " ".join(words.split()) or text
