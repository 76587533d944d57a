"""Polish, and the dictionary forms of its words: `psy` → `pies`, `pływanie` → also `pływać`."""

import re
from collections import defaultdict
from collections.abc import Callable, Container

from overens.matcher.lang.language import Analyser, AnswerLanguage, Lemma, stored_lemmas
from overens.matcher.lang.vocabulary import Vocabulary
from overens.matcher.lang.wordlists import bundled_words

__all__ = ["POLISH", "Morfeusz", "polish_fallback"]

_TAGS = {"subst": "n", "depr": "n", "adj": "a", "adja": "a", "adjp": "a", "adv": "r"} | dict.fromkeys(
    ["fin", "praet", "inf", "impt", "imps", "ger", "pact", "ppas", "pcon", "pant", "bedzie"], "v"
)
_UNLIKELY_LABEL = re.compile(r"daw\.|przest\.|rzad\.|gwar\.|arch")
_UNLIKELY_TAG = re.compile(r"impt|brev|subst:..:voc:")


def _analyser(vocabulary: Vocabulary) -> Analyser:
    """Morfeusz 2. The lexicon keeps its readings of common words, which is quicker."""
    try:
        morfeusz = Morfeusz(lambda word: vocabulary.form(word) is not None, vocabulary.everyday)
    except ImportError:
        return polish_fallback(vocabulary)

    def analyse(word: str) -> list[Lemma]:
        if lemmas := stored_lemmas(vocabulary.form(word)):
            governed = morfeusz.governed(word) if lemmas[1:] else set()
            return [lemma._replace(governed=lemma.text in governed) for lemma in lemmas]
        lemmas, likely = morfeusz.read(word)
        if not likely and word in vocabulary.everyday and all(lemma.text != word for lemma in lemmas):
            lemmas.append(Lemma(word, "n"))
        if lemmas and vocabulary.everyday.isdisjoint(lemma.text for lemma in lemmas):  # `orlenie` is seldom a fish.
            lemmas += (each for each in _borrowed(word, vocabulary) if each.text != word)
        return lemmas or _borrowed(word, vocabulary)

    return analyse


class Morfeusz:
    """`is_listed` tells whether a word is in use. Any form of a name among the `everyday` words is read."""

    def __init__(self, is_listed: Callable[[str], bool], everyday: Container[str] = ()) -> None:
        import morfeusz2

        self._analyse = morfeusz2.Morfeusz(generate=False, praet="composite").analyse
        self._is_listed = is_listed
        self._everyday = everyday

    def governed(self, word: str) -> set[str]:
        """The lemmas of which the word is only a locative, dative or vocative, if it is another's nominative."""
        cases: dict[str, set[str]] = defaultdict(set)
        for _, _, (_, lemma, tag, names, _) in self._analyse(word):
            if not names or "nazwa_pospolita" in names:
                cases[lemma.partition(":")[0]].update(tag.split(":")[2].split(".") if tag.startswith("subst") else "-")
        if not any("nom" in found for found in cases.values()):
            return set()
        return {lemma for lemma, found in cases.items() if found <= {"loc", "dat", "voc"}}

    def read(self, word: str) -> tuple[list[Lemma], bool]:
        """The best readings, and whether those are likely: not surnames, archaisms or rare words."""
        ranked: dict[Lemma, int] = {}
        for _, _, (text, lemma, tag, names, labels) in self._analyse(word):
            is_name = bool(names) and "nazwa_pospolita" not in names
            lemma = "nie" * tag.endswith(":neg") + lemma.partition(":")[0].lower()
            in_use = not is_name or names == ["nazwa_geograficzna"] or lemma in self._everyday or self._is_listed(word)
            if tag == "ign" or text != word or not in_use:
                continue
            unlikely = is_name or _UNLIKELY_TAG.match(tag) or any(map(_UNLIKELY_LABEL.search, labels))
            rank = bool(unlikely) + (lemma != word and not self._is_listed(lemma) and not tag.startswith("ger"))
            found = Lemma(lemma, _TAGS.get(tag.partition(":")[0], ""))
            ranked[found] = min(rank, ranked.get(found, rank))
        best = min(ranked.values(), default=0)
        return [lemma for lemma, rank in ranked.items() if rank == best], best == 0


def polish_fallback(vocabulary: Vocabulary) -> Analyser:
    """simplemma, where Morfeusz has no wheel. It gives one lemma a word, and no part of speech."""
    import simplemma

    def analyse(word: str) -> list[Lemma]:
        form = vocabulary.form(word)
        if not form or form.lemmas:
            return stored_lemmas(form) or _borrowed(word, vocabulary)
        lemmas = [word] if word in vocabulary.everyday else []
        lemmas.append(simplemma.lemmatize(word, lang="pl").lower())
        verb = re.sub(r"anie$", "ać", word)
        if verb != word and vocabulary.form(verb):
            lemmas.append(verb)
        return [Lemma(lemma, "v" if lemma.endswith("ć") else "n") for lemma in dict.fromkeys(lemmas)]

    return analyse


def _borrowed(word: str, vocabulary: Vocabulary) -> list[Lemma]:
    """A loan word or brand that no dictionary has, perhaps with a Polish ending: `tiktoka` → `tiktok`."""
    stem = re.sub(r"(?<=....)'?(?:ami|ach|iem|owi|em|ie|ów|om|[aiuy])$", "", word)
    lemmas = [word] if vocabulary.form(word) else []
    stems = (stem, re.sub(r"(?<=[^aeiouy])k$", "ek", stem))  # do Wrocka
    lemmas += [each for each in stems if stem != word and each in vocabulary.everyday][:1]
    return [Lemma(lemma, "n") for lemma in lemmas]


POLISH = AnswerLanguage("pl", "pl", bundled_words("pl"), _analyser, own_letters="ąćęłńśźż", free_order=True)
