"""The dictionary forms of a correctly spelt word: `psy` → `pies`, `mice` → `mouse`, `pływanie` → also `pływać`."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from overens.matcher._store import Form
from overens.matcher.vocabulary import Vocabulary

__all__ = ["Analyser", "Lemma", "Morfeusz", "english", "polish", "polish_fallback"]


class Lemma(NamedTuple):
    """A dictionary form with its parts of speech: any of `n`, `v`, `a` (adjective) and `r` (adverb)."""

    text: str
    tags: str


Analyser = Callable[[str], list[Lemma]]

_ENGLISH_ENDINGS = [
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


def english(vocabulary: Vocabulary) -> Analyser:
    """Lookup tables of dictionary forms and irregular inflections, and the regular endings."""

    def stems(word: str, own_tags: str) -> Iterator[Lemma]:
        for pattern, ending, tags in _ENGLISH_ENDINGS:
            stem, found = pattern.subn(ending, word)
            form = vocabulary.form(stem) if found else None
            if form is None or (tags == "a" and "n" in own_tags):  # A lighter is not more light.
                continue
            if not (form.tags or stem in vocabulary.everyday):
                continue
            if tags != "nv" and _DOUBLES_ITS_END.fullmatch(stem) and word[len(stem)] != stem[-1]:
                continue
            if shared := "".join(tag for tag in tags if tag in (form.tags or "n")):
                yield Lemma(stem, shared)

    def analyse(word: str) -> list[Lemma]:
        form = vocabulary.form(word)
        if form is None:
            return list(stems(word, ""))
        inflected = _stored(form) or list(stems(word, form.tags))
        is_lemma = form.tags or not inflected
        return [Lemma(word, form.tags or "n"), *inflected] if is_lemma else inflected

    return analyse


_POLISH_TAGS = {"subst": "n", "depr": "n", "adj": "a", "adja": "a", "adjp": "a", "adv": "r"} | dict.fromkeys(
    ["fin", "praet", "inf", "impt", "imps", "ger", "pact", "ppas", "pcon", "pant", "bedzie"], "v"
)
_UNLIKELY_LABEL = re.compile(r"daw\.|przest\.|rzad\.|gwar\.|arch")
_UNLIKELY_TAG = re.compile(r"impt|brev|subst:..:voc:")


def polish(vocabulary: Vocabulary) -> Analyser:
    """Morfeusz 2. The lexicon keeps its readings of common words, which is quicker."""
    try:
        morfeusz = Morfeusz(lambda word: vocabulary.form(word) is not None)
    except ImportError:
        return polish_fallback(vocabulary)

    def analyse(word: str) -> list[Lemma]:
        if lemmas := _stored(vocabulary.form(word)):
            return lemmas
        lemmas, likely = morfeusz.read(word)
        if not likely and word in vocabulary.everyday and all(lemma.text != word for lemma in lemmas):
            lemmas.append(Lemma(word, "n"))
        return lemmas or _borrowed(word, vocabulary)

    return analyse


class Morfeusz:
    """`is_listed` tells whether a word is in use."""

    def __init__(self, is_listed: Callable[[str], bool]) -> None:
        import morfeusz2

        self._analyse = morfeusz2.Morfeusz(generate=False, praet="composite").analyse
        self._is_listed = is_listed

    def read(self, word: str) -> tuple[list[Lemma], bool]:
        """The best readings, and whether those are likely: not surnames, archaisms or rare words."""
        ranked: dict[Lemma, int] = {}
        for _, _, (text, lemma, tag, names, labels) in self._analyse(word):
            is_name = bool(names) and "nazwa_pospolita" not in names
            if (
                tag == "ign"
                or text != word
                or (is_name and not self._is_listed(word) and names != ["nazwa_geograficzna"])
            ):
                continue
            lemma = "nie" * tag.endswith(":neg") + lemma.partition(":")[0].lower()
            unlikely = is_name or _UNLIKELY_TAG.match(tag) or any(map(_UNLIKELY_LABEL.search, labels))
            rank = bool(unlikely) + (lemma != word and not self._is_listed(lemma) and not tag.startswith("ger"))
            found = Lemma(lemma, _POLISH_TAGS.get(tag.partition(":")[0], ""))
            ranked[found] = min(rank, ranked.get(found, rank))
        best = min(ranked.values(), default=0)
        return [lemma for lemma, rank in ranked.items() if rank == best], best == 0


def polish_fallback(vocabulary: Vocabulary) -> Analyser:
    """simplemma, where Morfeusz has no wheel. It gives one lemma a word, and no part of speech."""
    import simplemma

    def analyse(word: str) -> list[Lemma]:
        form = vocabulary.form(word)
        if not form or form.lemmas:
            return _stored(form) or _borrowed(word, vocabulary)
        lemmas = [word] if word in vocabulary.everyday else []
        lemmas.append(simplemma.lemmatize(word, lang="pl").lower())
        verb = re.sub(r"anie$", "ać", word)
        if verb != word and vocabulary.form(verb):
            lemmas.append(verb)
        return [Lemma(lemma, "v" if lemma.endswith("ć") else "n") for lemma in dict.fromkeys(lemmas)]

    return analyse


def _stored(form: Form | None) -> list[Lemma]:
    """An empty lemma is the word itself."""
    if form is None:
        return []
    return [Lemma(text or form.text, tags) for text, tags in (item.split(":") for item in form.lemmas.split())]


def _borrowed(word: str, vocabulary: Vocabulary) -> list[Lemma]:
    """A loan word or brand that no dictionary has, perhaps with a Polish ending: `tiktoka` → `tiktok`."""
    stem = re.sub(r"(?<=....)'?(?:ami|ach|iem|owi|em|ie|ów|om|[aiuy])$", "", word)
    lemmas = [word] if vocabulary.form(word) else []
    if stem != word and stem in vocabulary.everyday:
        lemmas.append(stem)
    return [Lemma(lemma, "n") for lemma in lemmas]
