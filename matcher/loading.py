"""Loading the stages from their files."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from overens.matcher._store import Store
from overens.matcher.decide.classifier import Classifier
from overens.matcher.decide.judge import Judge
from overens.matcher.embed.context import Context
from overens.matcher.embed.encoder import OnnxEncoder, TransformersEncoder
from overens.matcher.embed.vectors import Aligned, Vectors, read_ahead
from overens.matcher.knowledge.concept_files import bundled_files, read_topics
from overens.matcher.knowledge.terms import Terms
from overens.matcher.lang import AnswerLanguage
from overens.matcher.pipeline import Pipeline

__all__ = ["collector_paused", "load_pipeline"]


def load_pipeline(languages: Sequence[AnswerLanguage], concepts: Sequence[Path], model: str | Path | None) -> Pipeline:
    with collector_paused():
        topics = read_topics([*bundled_files(), *concepts])
        ahead = read_ahead()
        vectors = Vectors(Aligned(TransformersEncoder(model), ahead)) if model else Vectors(OnnxEncoder(), ahead)
        terms = Terms(topics, Store(), languages)
        return Pipeline(terms, Context(topics, terms, vectors), Judge(Classifier.load()))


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
