"""What each stage adds, and how well the confidence is calibrated: `make study`. Only totals leave the test set."""

import argparse
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from overens.eval.labelled import SETS, Round, read_rounds
from overens.eval.measures import Measures, measure, share
from overens.eval.report import outcomes, refereed, table
from overens.matcher import Referee
from overens.matcher._store import Store
from overens.matcher.decide.classifier import Classifier
from overens.matcher.decide.judge import Judge
from overens.matcher.embed.context import Context
from overens.matcher.embed.encoder import BASE_MODEL, Encoder, Matrix, TransformersEncoder, unit
from overens.matcher.embed.vectors import Vectors
from overens.matcher.knowledge.concept_files import Topic, bundled_files, read_topics
from overens.matcher.knowledge.terms import Terms
from overens.matcher.pipeline import Pipeline
from overens.models.train.classifier import fit
from overens.models.train.examples import gather_examples

_BINS = [0.03, 0.1, 0.3, 0.5, 0.7, 0.9, 1.001]


class _NoSenses(Store):
    def senses(self, language: str, key: str) -> list[int]:
        return []


class _Noise:
    """An encoder that knows only whether two texts are equal."""

    def encode(self, texts: Sequence[str]) -> Matrix:
        dice = (np.random.default_rng(zlib.crc32(text.encode())) for text in texts)
        return unit(np.array([each.standard_normal(512, np.float32) for each in dice]))


class _Refitted(Referee):
    """A referee of only these parts, with a classifier fitted to them."""

    def __init__(self, store: Store, encoder: Encoder, topics: Sequence[Topic] = ()) -> None:
        terms = Terms(topics, store)
        context = Context(topics, terms, Vectors(encoder))
        examples = gather_examples(Pipeline(terms, context, Judge(Classifier.load())))
        self._pipeline = Pipeline(terms, context, Judge(fit(examples, seed=0)))


def ablation(referee: Referee, rounds: Sequence[Round]) -> Iterator[tuple[str, Measures]]:
    def of(method: Referee, rounds: Sequence[Round] = rounds) -> Measures:
        return measure(outcomes(refereed(method), rounds))

    original = TransformersEncoder(BASE_MODEL)
    yield "lemmas and spelling", of(_Refitted(_NoSenses(), _Noise()))
    yield "+ lexicon", of(_Refitted(Store(), _Noise()))
    yield "+ original encoder", of(_Refitted(Store(), original))
    yield "+ concepts", of(_Refitted(Store(), original, read_topics(bundled_files())))
    yield "+ fine-tuning: the whole referee", of(referee)
    yield "the whole, with no question", of(referee, [each.model_copy(update={"question": ""}) for each in rounds])


def plot_calibration(referee: Referee, rounds: Sequence[Round], path: Path) -> None:
    scored = [
        (pair.confidence, cell in round_.match_kinds)
        for round_ in rounds
        for pair in refereed(referee)(round_).cells
        if (cell := (pair.a_index, pair.b_index)) not in round_.unsure
    ]
    confidences, labels = np.array(scored).T
    figure = Figure((4.6, 4.4), layout="constrained")
    axes = figure.subplots()
    axes.plot([0, 1], [0, 1], ":", color="grey")
    for number in range(1, len(_BINS)):
        inside = np.digitize(confidences, _BINS) == number
        if accepted := share(int(labels[inside].sum()), int(inside.sum())):
            x = confidences[inside].mean()
            axes.plot([x, x], [accepted.low, accepted.high], color="C0")
            axes.plot(x, accepted.value, "o", color="C0")
            axes.annotate(str(inside.sum()), (x, accepted.low), (0, -11), textcoords="offset points", ha="center")
    axes.set(xlabel="Confidence", ylabel="Share labelled a match", ylim=(-0.08, 1.03))
    axes.set_title("Test pairs: 95% intervals and counts", fontsize=11)
    figure.savefig(path, dpi=110)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("plot", type=Path, help="where to save the calibration plot")
    shipped, test = Referee(), read_rounds(SETS / "test.jsonl")
    plot_calibration(shipped, test, parser.parse_args().plot)
    print(table("stages", dict(ablation(shipped, test))))
