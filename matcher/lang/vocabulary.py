"""Which strings are words, and how common: the lexicon's word forms together with those of the concepts."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from overens.matcher._store import Form, Store
from overens.matcher.lang.letters import fold

__all__ = ["Vocabulary"]

_EVERYDAY_ZIPF = 2.5  # Given to a word of the concepts that the frequency list lacks.
_COMMON_ZIPF = 2.3  # Below this, a word is too rare to be what a misspelling meant.


class Vocabulary:
    def __init__(self, store: Store, code: str, everyday: Iterable[str] = ()) -> None:
        self.code = code
        self.everyday = frozenset(everyday)
        self._store = store
        self._accented = defaultdict(list)
        for word in sorted(word for word in self.everyday if not word.isascii()):
            self._accented[fold(word)].append(word)
        self.spellings = lru_cache(maxsize=30_000)(self._spellings)

    def form(self, word: str) -> Form | None:
        for form in self.spellings(fold(word)):
            if form.text == word:
                return form
        return None

    def zipf(self, word: str) -> float:
        form = self.form(word)
        return form.zipf if form else 0.0

    def common_words(self) -> set[str]:
        """Folded words that a player is likely to have meant."""
        plain = (word for word in self.everyday if word.isascii())
        return {*self._store.common_words(self.code, _COMMON_ZIPF), *self._accented, *plain}

    def _spellings(self, folded: str) -> tuple[Form, ...]:
        """The words that differ from `folded` only in diacritics, the commonest first."""
        forms = {form.text: form for form in self._store.forms(self.code, folded)}
        for word in (folded, *self._accented.get(folded, ())):
            if word in self.everyday:
                forms.setdefault(word, Form(word, _EVERYDAY_ZIPF))
        return tuple(sorted(forms.values(), key=lambda form: -form.zipf))
