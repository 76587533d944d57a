"""The bundled concepts and names, already read, which saves most of start-up. What it lacks is read at once."""

import gzip
import json
from collections.abc import Iterable
from typing import Self

from overens.matcher._paths import DATA
from overens.matcher.lang import AnswerLanguage
from overens.matcher.read.reader import Reader, tokens
from overens.matcher.read.tidying import normalise

__all__ = ["ReadAhead", "words_of"]

_FILE = DATA / "lexicon" / "wordings.json.gz"


def words_of(texts: Iterable[str], language: AnswerLanguage) -> set[str]:
    return {word for text in texts for word in tokens(normalise(text), language) if word.isalpha()}


class ReadAhead:
    """By the code of a language: its everyday `words`, and the `keys` of each wording, between bars."""

    def __init__(self, words: dict[str, list[str]], keys: dict[str, dict[str, str]]) -> None:
        self._words = words
        self._keys = keys

    @classmethod
    def load(cls) -> Self:
        return cls(**json.loads(gzip.decompress(_FILE.read_bytes())))

    def save(self) -> None:
        text = json.dumps({"words": self._words, "keys": self._keys}, ensure_ascii=False, sort_keys=True)
        _FILE.write_bytes(gzip.compress(text.encode(), mtime=0))

    def everyday(self, texts: Iterable[str], language: AnswerLanguage) -> set[str]:
        """The words that players use and a dictionary may lack: the bundled ones, and those of these texts."""
        known = self._keys.get(language.code, {})
        return words_of((text for text in texts if text not in known), language).union(
            self._words.get(language.code, ())
        )

    def keys(self, text: str, language: AnswerLanguage, reader: Reader) -> list[str]:
        """The wording's form, then its other keys."""
        known = self._keys.setdefault(language.code, {})
        if text not in known:
            phrase = reader.read(text, language)
            known[text] = "|".join(dict.fromkeys((phrase.form, *phrase.keys)))
        return known[text].split("|")
