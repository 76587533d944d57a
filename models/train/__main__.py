"""Rebuild `models/`. Later stages use what earlier ones wrote, so they can be rerun alone."""

import argparse
from pathlib import Path

import torch

from overens.matcher.decide.classifier import CLASSIFIER
from overens.matcher.embed.encoder import PHRASE_MODEL, PhraseModel
from overens.matcher.embed.questions import shelve
from overens.matcher.embed.vectors import Vectors
from overens.matcher.knowledge.concept_files import Topic, bundled_files, read_topics
from overens.matcher.read.tidying import normalise
from overens.models.train.ahead import bundled_lists, read_afresh
from overens.models.train.classifier import fit
from overens.models.train.corpus import gather_corpus
from overens.models.train.examples import gather_examples, training_rounds, unfitted_pipeline
from overens.models.train.phrases import Network, train
from overens.models.train.teacher.exported import TEACHER, seeds

SEED = 0
STEPS = 1600
EPOCHS = 8
SCRATCH = Path(".cache", "train")
SEEDS = SCRATCH / "seeds.npz"


def encoder(topics: list[Topic]) -> None:
    from overens.models.train.teacher.export import check_parity, export
    from overens.models.train.teacher.tuning import fine_tune, prepare

    model, tokeniser = prepare(topics)
    fine_tune(model, tokeniser, topics, STEPS, SEED)
    export(model, tokeniser, TEACHER)
    SEEDS.unlink(missing_ok=True)
    wordings = [normalise(w.text) for topic in topics for concept in topic.concepts for w in concept.wordings]
    print(check_parity(model, tokeniser, TEACHER, wordings[::100]))


def phrases(topics: list[Topic]) -> None:
    corpus = gather_corpus(topics, read_afresh(topics)[0].reader)
    torch.manual_seed(SEED)
    network = Network(corpus, seeds([lemma for _, lemma in corpus.words()], SEEDS))
    checkpoint = SCRATCH / "phrases.pt"
    train(network, corpus, EPOCHS, SEED, checkpoint)
    network.export(PHRASE_MODEL)
    checkpoint.unlink()


def ahead(topics: list[Topic]) -> None:
    terms, read = read_afresh(topics)
    read.save()
    shelve(bundled_lists(), terms, Vectors(PhraseModel())).save()


def classifier(topics: list[Topic]) -> None:
    fit(gather_examples(unfitted_pipeline(topics), training_rounds(SEED)), SEED).save(CLASSIFIER)


if __name__ == "__main__":
    stages = {stage.__name__: stage for stage in (encoder, phrases, ahead, classifier)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--from", dest="first", choices=stages, default="encoder", help="the first stage to run")
    first = list(stages).index(parser.parse_args().first)
    torch.set_num_threads(1)  # The tables' sparse updates gain nothing from a second.
    SCRATCH.mkdir(parents=True, exist_ok=True)
    bundled = read_topics(bundled_files())
    for stage in list(stages.values())[first:]:
        stage(bundled)
