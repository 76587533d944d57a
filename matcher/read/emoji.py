"""Emoji as words: `☕` is `coffee` and `kawa`."""

import re

from overens.matcher._paths import DATA
from overens.matcher.lang import LANGUAGES, AnswerLanguage
from overens.matcher.read.tidying import tidy

__all__ = ["Emoji", "is_mood"]

# Unicode's names, then the words that people mean by the common ones.
_FILES = (DATA / "emoji" / "unicode.txt", DATA / "emoji" / "everyday.txt")
_SYMBOLS = re.compile(r"[^\w\x00-\x7f]+")
_MOODS = re.compile("[😀-🙏🤐-🤯🥰-🥺\U0001fae0-\U0001faef❤♥💓-💟🧡👍👌✨]")
_LONGEST = 7


def is_mood(emoji: str) -> bool:
    """Beside text or another emoji, a face, a heart or a gesture is a mood and not a word."""
    return bool(_MOODS.match(emoji))


class Emoji:
    def __init__(self) -> None:
        lines = (line for path in _FILES for line in path.read_text(encoding="utf-8").splitlines())
        rows = (line.partition(" ") for line in lines if line and not line.startswith("#"))
        self._words = {tidy(emoji): words for emoji, _, words in rows}

    def split(self, text: str) -> tuple[str, tuple[str, ...]]:
        """Tidy text less its emoji, and each of those once."""
        found: list[str] = []

        def take(run: re.Match[str]) -> str:
            rest, kept = run[0], ""
            while rest:
                emoji = next((rest[:end] for end in range(_LONGEST, 0, -1) if rest[:end] in self._words), "")
                found.append(emoji)
                kept, rest = kept + (" " if emoji else rest[0]), rest[len(emoji) or 1 :]
            return kept

        return _SYMBOLS.sub(take, text), tuple(filter(None, dict.fromkeys(found)))

    def words(self, emoji: str) -> list[tuple[str, AnswerLanguage]]:
        """What it means in each language, the likeliest first."""
        columns = zip(self._words[emoji].split("|"), LANGUAGES, strict=True)
        return [(word.strip(), language) for column, language in columns for word in column.split(",")]
