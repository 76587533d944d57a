"""What needs sentence-transformers. `make test-extra` runs these, in the environment that has it."""

import pytest
from sentence_transformers import SentenceTransformer

from overens.eval.baselines import baselines
from overens.eval.labelled import SETS, read_rounds
from overens.eval.measures import measure
from overens.eval.report import outcomes, refereed
from overens.matcher import Referee, SetupError
from overens.matcher.embed.transformers import BASE_MODEL
from overens.matcher.knowledge.concept_files import bundled_files, read_topics
from overens.models.train.teacher.export import check_parity, export
from overens.models.train.teacher.exported import Teacher
from overens.models.train.teacher.tuning import fine_tune, prepare

ROUNDS = read_rounds(SETS / "validation.jsonl")[::4]


def test_a_model_by_name_referees_well():
    assert measure(outcomes(refereed(Referee(model=BASE_MODEL)), ROUNDS)).f1.value > 0.9


def test_a_model_in_a_folder_is_the_one_used(referee, tmp_path):
    SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2").save(str(tmp_path))
    other = Referee(model=tmp_path)
    assert other.judge("sofa", "couch").verdict == "match"
    assert other.judge("long wait", "slow queue").confidence != referee.judge("long wait", "slow queue").confidence


def test_a_folder_with_no_model_is_named(tmp_path):
    with pytest.raises(SetupError, match="Cannot load the model"):
        Referee(model=tmp_path)


def test_the_cosine_baseline_is_the_original_model():
    assert 0.4 < measure(outcomes(baselines()["cosine (original model)"], ROUNDS)).f1.value < 0.8


def test_training_moves_the_teacher_and_its_export_agrees(tmp_path):
    topics = read_topics(bundled_files()[:3])
    model, tokeniser = prepare(topics)
    texts = ["kot", "washing up", "czerwone wino", "a long walk in the park"]
    vectors = []
    for steps in (0, 3):
        fine_tune(model, tokeniser, topics, steps, seed=0)
        export(model, tokeniser, tmp_path)
        check_parity(model, tokeniser, tmp_path, texts)
        vectors.append(Teacher(tmp_path).encode(texts))
    assert 0.3 < (vectors[0] * vectors[1]).sum(axis=1).mean() < 0.99
