"""All that a third language needs, with its data beside it."""

from pathlib import Path

from overens.matcher.lang.language import AnswerLanguage, Lemma
from overens.matcher.lang.wordlists import WordLists


def _analyser(vocabulary):
    def analyse(word):
        stem = word.removesuffix("n").removesuffix("j")
        return [Lemma(each, "n") for each in (word, stem) if vocabulary.form(each)][:1]

    return analyse


TOY = AnswerLanguage("eo", "en", WordLists.read(Path(__file__).with_name("toy.toml")), _analyser, own_letters="ĉĝĥĵŝŭ")
