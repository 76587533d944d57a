import pytest
from hypothesis import HealthCheck, settings

from overens.eval.labelled import SETS, read_rounds
from overens.matcher import Referee

settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow])
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def referee():
    return Referee()


@pytest.fixture(scope="session")
def unsure(referee):
    """A question and two answers that the referee asks about. They are looked for, so retraining breaks no test."""
    rounds = read_rounds(SETS / "speech-validation.jsonl")
    pairs = (
        (round_.question, a, b) for round_ in rounds if round_.language == "en" for a in round_.a for b in round_.b
    )
    return next(
        (question, a, b)
        for question, a, b in pairs
        if all(referee.judge(a, b, question, language).verdict == "ask" for language in ("en", "auto"))
        and not referee.judge(a, b, question).reason.narrower
    )
