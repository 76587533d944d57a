"""The phrase model and the classifier, trained in small, agree with the arrays that the referee reads."""

import shutil

import numpy as np
import pytest
import torch

from overens.matcher.compare.evidence import FEATURES
from overens.matcher.embed.encoder import PhraseModel
from overens.matcher.lang import LANGUAGES
from overens.matcher.read.reader import Phrase
from overens.matcher.read.words import Word
from overens.models.train.classifier import as_arrays, grow
from overens.models.train.corpus import Corpus
from overens.models.train.examples import Examples
from overens.models.train.phrases import Network, train
from overens.models.train.teacher.exported import seeds

LINES = [["heavy rain", "chuck it down", "heavy shower"], ["no money", "skint"], ["heavy rain coat", "mac"]]
GROUPS = [[("en", tuple(wording.split())) for wording in line] for line in LINES]
CORPUS = Corpus([GROUPS] * 40, [[[("en", ("sofa",)), ("en", ("couch",))]]] * 20, [])


@pytest.fixture
def network(tmp_path):
    def build():
        torch.manual_seed(0)
        return Network(CORPUS, seeds([lemma for _, lemma in CORPUS.words()], tmp_path / "seeds.npz"))

    return build


def test_the_phrase_model_learns_and_its_export_agrees(network, tmp_path):
    trained, phrases = network(), [phrase for group in GROUPS for phrase in group]
    train(trained, CORPUS, 4, 0, tmp_path / "checkpoint")
    trained.export(tmp_path / "phrases.npz")
    model = PhraseModel(tmp_path / "phrases.npz")
    read = (Phrase(tuple(Word(x, x, (x,)) for x in lemmas), LANGUAGES[0]) for _, lemmas in phrases)
    vectors = np.stack([model.encode(phrase) for phrase in read])
    assert (vectors * trained(phrases).detach().numpy()).sum(axis=1).min() > 0.999
    assert vectors[0] @ vectors[1] > vectors[0] @ vectors[5] + 0.3


def test_a_stopped_run_goes_on_to_the_same_result(network, tmp_path, monkeypatch):
    save = torch.save

    def keep_the_first(state, path):
        save(state, path)
        if state[0] == 1:
            shutil.copy(path, tmp_path / "stopped")

    monkeypatch.setattr(torch, "save", keep_the_first)
    whole, resumed = network(), network()
    train(whole, CORPUS, 3, 0, tmp_path / "checkpoint")
    train(resumed, CORPUS, 3, 0, tmp_path / "stopped")
    assert all(map(torch.equal, whole.parameters(), resumed.parameters()))


def test_the_trees_as_arrays_predict_as_lightgbm_does():
    features = np.random.default_rng(0).normal(size=(600, len(FEATURES))).astype(np.float32)
    labels = features[:, 0] + features[:, 20] * features[:, 21] > 0
    booster = grow(Examples(features, labels, np.arange(600), np.zeros(600, bool), {}), np.arange(600), seed=0)
    chances, shares = as_arrays(booster).predict(features)
    assert chances == pytest.approx(booster.predict(features), abs=1e-6)
    assert shares.std(axis=0).argmax() == 0
