"""Four simple methods to measure the referee against. Each threshold is the best on the development rounds."""

from collections.abc import Callable, Sequence
from functools import cache
from importlib.util import find_spec

from rapidfuzz import fuzz

from overens.engine.grid import Answer, Grid, Pair
from overens.engine.verdicts import Reason, Verdict
from overens.eval.labelled import SETS, Round, read_rounds
from overens.eval.measures import Method, outcome
from overens.matcher._store import Store
from overens.matcher.embed.arrays import Matrix
from overens.matcher.embed.encoder import PhraseModel
from overens.matcher.embed.transformers import BASE_MODEL, Transformer
from overens.matcher.knowledge.lexicon import Lexicon, Source
from overens.matcher.lang import LANGUAGES
from overens.matcher.read.detector import Detector
from overens.matcher.read.reader import Reader
from overens.matcher.read.tidying import tidy

__all__ = ["baselines"]

_Score = Callable[[str, str, Round], float]
_Encode = Callable[[str], Matrix]


def baselines() -> dict[str, Method]:
    """The cosine is the original model's where sentence-transformers is installed, else the bundled encoder's."""
    original, reader = find_spec("sentence_transformers") is not None, Reader(Store())
    return {
        "equality": _method(lambda a, b, _: a == b, 1),
        "rapidfuzz": _tuned(lambda a, b, _: fuzz.WRatio(a, b) / 100),
        f"cosine ({'original model' if original else 'bundled encoder'})": _cosine(
            _original() if original else _bundled(reader)
        ),
        "lemma and synset": _method(_lemma_or_synset(reader), 1),
    }


def _original() -> _Encode:
    transformer = Transformer(BASE_MODEL)
    return lambda text: transformer.encode([text])[0]


def _bundled(reader: Reader) -> _Encode:
    model, detector = PhraseModel(), Detector(reader)
    return lambda text: model.encode(reader.read(text, detector.of_texts([text])))


def _cosine(encode: _Encode) -> Method:
    vector = cache(encode)
    return _tuned(lambda a, b, _: float(vector(a) @ vector(b)))


def _lemma_or_synset(reader: Reader) -> _Score:
    lexicon = Lexicon(Store())

    @cache
    def marks(text: str, choice: str) -> set[str | int]:
        phrases = [reader.read(text, language) for language in LANGUAGES if choice in (language.code, "auto")]
        senses = (sense for phrase in phrases for sense in lexicon.entry(phrase).senses)
        return {*(n for n in senses if n % len(Source) == Source.WORDNET), *(key for p in phrases for key in p.keys)}

    return lambda a, b, round_: not marks(a, round_.choice).isdisjoint(marks(b, round_.choice))


def _tuned(score: _Score) -> Method:
    scored = [(round_, _scores(score, round_)) for round_ in read_rounds(SETS / "dev-rounds.jsonl")]

    def f1(threshold: float) -> float:
        counts = [outcome(round_, _grid(round_, scores, threshold)).counts for round_, scores in scored]
        return sum(each["taken_right"] for each in counts) / sum(each["taken"] + each["matches"] for each in counts)

    return _method(score, max((step / 50 for step in range(20, 50)), key=f1))


def _method(score: _Score, threshold: float) -> Method:
    return lambda round_: _grid(round_, _scores(score, round_), threshold)


def _plain(text: str) -> str:
    return tidy(text).lower()


def _answers(pad: Sequence[str]) -> tuple[Answer, ...]:
    return tuple(Answer(text, index, _plain(text), _plain(text)) for index, text in enumerate(pad) if tidy(text))


def _scores(score: _Score, round_: Round) -> dict[tuple[Answer, Answer], float]:
    return {(a, b): float(score(a.form, b.form, round_)) for a in _answers(round_.a) for b in _answers(round_.b)}


def _grid(round_: Round, scores: dict[tuple[Answer, Answer], float], threshold: float) -> Grid:
    cells = [
        Pair(a.text, b.text, a.index, b.index, Verdict.MATCH, 0.5 + score / 2, Reason("baseline", ""))
        for (a, b), score in scores.items()
        if score >= threshold
    ]
    return Grid(_answers(round_.a), _answers(round_.b), tuple(cells))
