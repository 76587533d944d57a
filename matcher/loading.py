"""Loading the stages from their files."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from overens.matcher._store import Store
from overens.matcher.decide.classifier import Classifier
from overens.matcher.decide.judge import Judge
from overens.matcher.embed.context import Context
from overens.matcher.embed.encoder import Encoder, PhraseModel
from overens.matcher.embed.questions import Questions, shelve
from overens.matcher.embed.shelf import Shelf
from overens.matcher.embed.transformers import Aligned, Transformer
from overens.matcher.embed.vectors import Vectors
from overens.matcher.knowledge.ahead import ReadAhead
from overens.matcher.knowledge.answer_lists import AnswerLists
from overens.matcher.knowledge.concept_files import Topic, bundled_files, read_topics
from overens.matcher.knowledge.names import read_things
from overens.matcher.knowledge.terms import Terms
from overens.matcher.lang import AnswerLanguage
from overens.matcher.pipeline import Pipeline
from overens.matcher.read.detector import Detector

__all__ = ["collector_paused", "load_pipeline"]

_ANCHORS = 4_000


def load_pipeline(
    languages: Sequence[AnswerLanguage], concepts: Sequence[Path], lists: AnswerLists, model: str | Path | None
) -> Pipeline:
    with collector_paused():
        topics = read_topics([*bundled_files(), *concepts])
        own = {question: lists.lines(question) for question in lists.own}
        texts = {question: [wording for line in lines for wording in line] for question, lines in own.items()}
        everyday = [text for each in texts.values() for text in each]
        terms = Terms(topics, read_things(), Store(), ReadAhead.load(), languages, everyday)
        vectors = Vectors(_aligned(model, topics, terms) if model else PhraseModel())
        detect = Detector(terms.reader).of_texts
        read = [(question, detect([question, *texts[question]]), lines) for question, lines in own.items()]
        declared = shelve(read, terms, vectors) if read else None
        questions = Questions(topics, terms.reader, vectors, Shelf.load(), declared)
        return Pipeline(terms, Context(terms, vectors, questions), Judge(Classifier.load()))


def _aligned(model: str | Path, topics: Sequence[Topic], terms: Terms) -> Encoder:
    wordings = [wording for topic in topics for concept in topic.concepts for wording in concept.wordings]
    anchors = [terms.reader.read(each.text, each.language) for each in wordings[:: len(wordings) // _ANCHORS]]
    return Aligned(Transformer(model), PhraseModel(), anchors)


@contextmanager
def collector_paused() -> Iterator[None]:
    """Loading makes many objects and no garbage, so look for garbage once, at the end, and not in the first rounds."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.collect()
            gc.enable()
