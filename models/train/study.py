"""What each part adds, and how well the confidence is calibrated: `make study`. Only totals leave the test set."""

import argparse
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from overens.eval.labelled import SETS, Round, read_rounds
from overens.eval.measures import Measures, measure, share
from overens.eval.report import by_question, outcomes, refereed, table
from overens.matcher import Referee
from overens.matcher.compare.evidence import FEATURES, Feature
from overens.matcher.decide.judge import Judge
from overens.matcher.knowledge.concept_files import bundled_files, read_topics
from overens.models.train.classifier import fit
from overens.models.train.examples import gather_examples, training_rounds, unfitted_pipeline

_BINS = [0.15, 0.3, 0.5, 0.7, 0.9, 1.001]
_PARTS: dict[str, Callable[[Feature], bool]] = {
    "letters, shape, names, concepts and lexicon": lambda feature: feature.comparer not in ("closeness", "lists"),
    "+ the phrase model": lambda feature: feature.comparer == "closeness" and not feature.name.startswith("sense"),
    "+ all lists, pooled": lambda feature: not feature.name.startswith("own"),
}


def ablation(rounds: Sequence[Round]) -> Iterator[tuple[str, Measures]]:
    """A classifier is fitted to each growing set of features. The rules and guards stay as they are."""
    examples = gather_examples(unfitted_pipeline(read_topics(bundled_files())), training_rounds(seed=0))
    kept = np.zeros(len(FEATURES), dtype=bool)
    for part, belongs in _PARTS.items():
        kept |= [belongs(feature) for feature in FEATURES]
        referee = Referee()
        referee._pipeline.judge = Judge(fit(replace(examples, features=examples.features * kept), seed=0))
        yield from _rows(part, referee, rounds)
    yield from _rows("+ the question's own list", referee := Referee(), rounds)
    unasked = [each.model_copy(update={"question": ""}) for each in rounds]
    yield "the whole, with no question", measure(outcomes(refereed(referee), unasked))


def _rows(part: str, referee: Referee, rounds: Sequence[Round]) -> Iterator[tuple[str, Measures]]:
    found = by_question(rounds, outcomes(refereed(referee), rounds))
    return ((f"{part}: {questions}", measures) for questions, measures in found.items())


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
    shipped, test = Referee(), read_rounds(SETS / "speech-test.jsonl")
    plot_calibration(shipped, test, parser.parse_args().plot)
    print(table("parts", dict(ablation(test))))
