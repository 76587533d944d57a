"""English, and the dictionary forms of its words: `mice` → `mouse`, `swimming` → also `swim`."""

import re
from collections.abc import Iterator

from overens.matcher.lang.language import Analyser, AnswerLanguage, Lemma, stored_lemmas
from overens.matcher.lang.vocabulary import Vocabulary
from overens.matcher.lang.wordlists import bundled_words

__all__ = ["ENGLISH"]

_ENDINGS = [
    (re.compile(pattern), ending, tags)
    for pattern, ending, tags in [
        (r"(?<=..[^s])s$", "", "nv"),
        (r"(?:(?<=[sxzo])|(?<=[cs]h))es$", "", "nv"),
        (r"(?<=..)ies$", "y", "nv"),
        (r"men$", "man", "n"),
        (r"(?<=..)ied$", "y", "v"),
        (r"(?<=..[^e])ed$|(?<=..)ing$", "", "v"),
        (r"(?<=.[^e])ed$|(?<=.[^g])ing$|(?<=...g)ing$", "e", "v"),
        (r"(?<=([bdglmnprt]))\1(?:ed|ing)$", "", "v"),
        (r"(?<=...)(?:er|est)$", "", "a"),
        (r"(?<=...)(?:er|est)$", "e", "a"),
    ]
]
_DOUBLES_ITS_END = re.compile(r"[^aeiou]*[aeiou][bdgmnprt]")  # hop → hopping, so `hoping` is not its form


def _analyser(vocabulary: Vocabulary) -> Analyser:
    """Lookup tables of dictionary forms and irregular inflections, and the regular endings."""

    def stems(word: str, own_tags: str) -> Iterator[Lemma]:
        for pattern, ending, tags in _ENDINGS:
            stem, found = pattern.subn(ending, word)
            form = vocabulary.form(stem) if found else None
            if form is None or (tags == "a" and "n" in own_tags):  # A lighter is not more light.
                continue
            if not (form.tags or stem in vocabulary.everyday):
                continue
            if tags != "nv" and _DOUBLES_ITS_END.fullmatch(stem) and word[len(stem)] != stem[-1]:
                continue
            as_noun = not form.tags or (form.tags == "a" and not own_tags)  # renewables
            if shared := "".join(tag for tag in tags if tag in form.tags + "n" * as_noun):
                yield Lemma(stem, shared)

    def analyse(word: str) -> list[Lemma]:
        form = vocabulary.form(word)
        if form is None:
            return list(stems(word, ""))
        inflected = stored_lemmas(form) or list(stems(word, form.tags))
        if form.lemmas and word.endswith("es") and word[:-1] in vocabulary.everyday:
            inflected.insert(0, Lemma(word[:-1], "n"))  # `syringes` is seldom the plural of `syrinx`.
        is_lemma = form.tags or not inflected
        return [Lemma(word, form.tags or "n"), *inflected] if is_lemma else inflected

    return analyse


ENGLISH = AnswerLanguage("en", "en", bundled_words("en"), _analyser, head_last=True)
