"""Polish, and the dictionary forms of its words: `psy` → `pies`, `pływanie` → also `pływać`."""

import re
from collections.abc import Callable

from overens.matcher._paths import DATA
from overens.matcher.lang.language import Analyser, AnswerLanguage, Lemma, stored_lemmas
from overens.matcher.lang.vocabulary import Vocabulary
from overens.matcher.lang.wordlists import WordLists

__all__ = ["POLISH", "Morfeusz", "polish_fallback"]

_TAGS = {"subst": "n", "depr": "n", "adj": "a", "adja": "a", "adjp": "a", "adv": "r"} | dict.fromkeys(
    ["fin", "praet", "inf", "impt", "imps", "ger", "pact", "ppas", "pcon", "pant", "bedzie"], "v"
)
_UNLIKELY_LABEL = re.compile(r"daw\.|przest\.|rzad\.|gwar\.|arch")
_UNLIKELY_TAG = re.compile(r"impt|brev|subst:..:voc:")


def _analyser(vocabulary: Vocabulary) -> Analyser:
    """Morfeusz 2. The lexicon keeps its readings of common words, which is quicker."""
    try:
        morfeusz = Morfeusz(lambda word: vocabulary.form(word) is not None)
    except ImportError:
        return polish_fallback(vocabulary)

    def analyse(word: str) -> list[Lemma]:
        if lemmas := stored_lemmas(vocabulary.form(word)):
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
    if stem != word and stem in vocabulary.everyday:
        lemmas.append(stem)
    return [Lemma(lemma, "n") for lemma in lemmas]


POLISH = AnswerLanguage(
    "pl", "pl", WordLists.read(DATA / "lang" / "pl.toml"), _analyser, own_letters="ąćęłńśźż", free_order=True
)
