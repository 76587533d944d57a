import pytest
from hypothesis import HealthCheck, settings

from overens.matcher import Referee

settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow])
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def referee():
    return Referee()
