"""The word forms of each language, with their frequencies."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import morfeusz2
import wordfreq

from overens.data.build.sources import WORDNET_FILES, wordnet_lines
from overens.matcher._store import Form
from overens.matcher.lang.letters import fold, is_latin
from overens.matcher.lang.polish import Morfeusz

__all__ = ["english_forms", "polish_forms"]

# The frequency lists hold misspellings too. A string that no dictionary has counts as a word from this frequency on.
_NAME_ZIPF = 3.1


def english_forms(corpora: Path) -> Iterator[Form]:
    tags: dict[str, str] = defaultdict(str)
    irregular: dict[str, list[str]] = defaultdict(list)
    for tag, file in WORDNET_FILES.items():
        for fields in wordnet_lines(corpora / "wordnet" / f"index.{file}"):
            tags[fields[0]] += tag
        for form, *lemmas in wordnet_lines(corpora / "wordnet" / f"{file}.exc"):
            irregular[form] += [f"{lemma}:{tag}" for lemma in lemmas]
    zipfs = _zipfs("en")
    for word in sorted({*tags, *irregular, *zipfs}):
        zipf = zipfs.get(word, 0.0)
        inflected = word.endswith("s") and word[:-1] in tags and len(word) > 3
        inflected |= any(
            word.endswith(ending) and "v" in tags.get(word.removesuffix(ending) + stem, "")
            for ending, stem in [("ing", ""), ("ing", "e"), ("ed", ""), ("ed", "e"), ("es", "")]
        )
        if word.isalpha() and (word in tags or word in irregular or zipf >= (2.3 if inflected else _NAME_ZIPF)):
            yield Form(word, zipf, tags.get(word, ""), " ".join(irregular.get(word, ())))


def polish_forms() -> Iterator[Form]:
    zipfs = dict(_polish_words())
    morfeusz = Morfeusz(zipfs.__contains__)
    for word, zipf in zipfs.items():
        lemmas, likely = morfeusz.read(word)
        yield Form(word, zipf, "", " ".join(f"{text * (text != word)}:{tags}" for text, tags, _ in lemmas if likely))


def _polish_words() -> Iterator[tuple[str, float]]:
    morfeusz = morfeusz2.Morfeusz(generate=False, praet="composite")
    zipfs = _zipfs("pl")
    accented: dict[str, float] = {}
    for word, zipf in zipfs.items():
        if not word.isascii():
            accented[fold(word)] = max(zipf, accented.get(fold(word), 0.0))
    for word, zipf in sorted(zipfs.items()):
        readings = [names for _, _, (text, _, tag, names, _) in morfeusz.analyse(word) if tag != "ign" and text == word]
        common = any(not names or "nazwa_pospolita" in names for names in readings)
        only_undotted = accented.get(word, 0.0) > zipf  # `ksiazka` is frequent, but is no word.
        if (common and zipf >= 1.5) or (zipf >= (2.5 if readings else _NAME_ZIPF) and not only_undotted):
            yield word, zipf


def _zipfs(language: str) -> dict[str, float]:
    frequencies = wordfreq.get_frequency_dict(language, "large")
    return {word: wordfreq.freq_to_zipf(f) for word, f in frequencies.items() if word.isalpha() and is_latin(word)}
