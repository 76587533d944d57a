import json
import random

import pytest

from overens.eval.crowds import Crowd, average_linkage, deal_matches, grouped, pairwise, read_crowds
from overens.eval.labelled import SETS
from overens.eval.protoqa import crowds

CROWD = Crowd("Name a pet.", ["dog", "onion", "dogs", "Dog", "piano"], [[0, 2, 3], [1], [4]])


def test_pairwise_scores_count_the_pairs_that_share_a_group():
    precision, recall, f1 = pairwise(lambda crowd: [[2, 0], [1, 4], [3]], [CROWD])
    assert (precision, recall, f1.value) == pytest.approx((1 / 2, 1 / 3, 2 / 5))


@pytest.mark.parametrize("method", [grouped, average_linkage])
def test_both_methods_group_a_plain_crowd(referee, method):
    assert pairwise(method(referee), [CROWD]).f1.value == 1


def test_the_validation_crowds_are_grouped_no_worse_than_before(referee):
    assert pairwise(grouped(referee), read_crowds(SETS / "crowds-validation.txt")).f1.value >= 0.81


def test_the_strict_labels_divide_the_clusters_that_they_were_made_for(tmp_path):
    labels = [json.loads(line) for line in (SETS / "protoqa-groups.jsonl").read_text().splitlines()]
    stand_ins = [
        {
            "id": line["id"],
            "question": "?",
            "clusters": [[f"{n} {m}" for m in range(size)] for n, size in enumerate(line["sizes"])],
        }
        for line in labels
    ]
    (file := tmp_path / "protoqa.jsonl").write_text("\n".join(map(json.dumps, stand_ins)))
    for crowd in crowds(file):
        assert sorted(place for group in crowd.groups for place in group) == [*range(len(crowd.answers))]
        assert all(len({crowd.answers[place].split()[0] for place in group}) == 1 for group in crowd.groups)
    file.write_text(json.dumps(stand_ins[0] | {"clusters": [["x"]]}))
    with pytest.raises(SystemExit, match="not those that the labels were made for"):
        next(crowds(file))


def test_a_dealt_round_labels_exactly_the_pairs_from_one_group():
    round_ = deal_matches(CROWD, random.Random(0))
    same = {
        (i, j) for i, a in enumerate(round_.a) for j, b in enumerate(round_.b) if "og" in a and "og" in b and a != b
    }
    assert set(round_.match_kinds) == same == {(0, 0)}
