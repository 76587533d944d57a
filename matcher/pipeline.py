"""Loading the stages and joining them."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from overens.matcher._store import Store
from overens.matcher.classifier import Classifier
from overens.matcher.concept_files import bundled_files, read_topics
from overens.matcher.context import Context
from overens.matcher.encoder import OnnxEncoder, TransformersEncoder
from overens.matcher.judge import Judge
from overens.matcher.language import Detector
from overens.matcher.terms import Terms
from overens.matcher.vectors import Aligned, Vectors, read_ahead

__all__ = ["Pipeline", "load_pipeline"]


class Pipeline(NamedTuple):
    terms: Terms
    detector: Detector
    judge: Judge


def load_pipeline(concepts: Sequence[Path] = (), model: str | Path | None = None) -> Pipeline:
    with _collector_paused():
        topics = read_topics([*bundled_files(), *concepts])
        ahead = read_ahead()
        vectors = Vectors(Aligned(TransformersEncoder(model), ahead)) if model else Vectors(OnnxEncoder(), ahead)
        terms = Terms(topics, Store())
        judge = Judge(terms, Context(topics, terms, vectors), Classifier.load())
        return Pipeline(terms, Detector(terms.reader), judge)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Loading makes many objects and no garbage, so look for garbage once, at the end, and not in the first rounds."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.collect()
            gc.enable()
