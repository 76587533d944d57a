"""Rebuild `models/`. Later stages use what earlier ones wrote, so they can be rerun alone."""

import argparse

from overens.matcher._store import Store
from overens.matcher.decide.classifier import CLASSIFIER, Classifier
from overens.matcher.decide.judge import Judge
from overens.matcher.embed.context import Context
from overens.matcher.embed.encoder import ENCODER, OnnxEncoder
from overens.matcher.embed.vectors import Vectors, read_ahead
from overens.matcher.knowledge.concept_files import Topic, bundled_files, read_topics
from overens.matcher.knowledge.terms import Terms
from overens.matcher.pipeline import Pipeline
from overens.matcher.read.tidying import normalise
from overens.models.train.ahead import encode_ahead, read_wordings_ahead
from overens.models.train.classifier import fit
from overens.models.train.encoder import fine_tune, prepare
from overens.models.train.examples import gather_examples
from overens.models.train.export import check_parity, export

SEED = 0
STEPS = 1600


def encoder(topics: list[Topic]) -> None:
    model, tokeniser = prepare(topics)
    fine_tune(model, tokeniser, topics, STEPS, SEED)
    export(model, tokeniser, ENCODER)
    wordings = [normalise(w.text) for topic in topics for concept in topic.concepts for w in concept.wordings]
    print(check_parity(model, tokeniser, ENCODER, wordings[::100]))


def ahead(topics: list[Topic]) -> None:
    read_wordings_ahead(topics)
    encode_ahead(topics)


def classifier(topics: list[Topic]) -> None:
    terms = Terms(topics, Store())
    context = Context(topics, terms, Vectors(OnnxEncoder(), read_ahead()))
    fit(gather_examples(Pipeline(terms, context, Judge(Classifier.load()))), SEED).save(CLASSIFIER)


if __name__ == "__main__":
    stages = {stage.__name__: stage for stage in (encoder, ahead, classifier)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--from", dest="first", choices=stages, default="encoder", help="the first stage to run")
    first = list(stages).index(parser.parse_args().first)
    bundled = read_topics(bundled_files())
    for stage in list(stages.values())[first:]:
        stage(bundled)
