import threading
from itertools import count

import pytest

from overens.matcher import Abandoned
from overens.matcher.turns import Turns


def test_a_small_call_is_served_while_a_large_one_goes_on():
    turns, started, served = Turns(), threading.Event(), threading.Event()

    def large():
        with turns.turn():
            for _ in turns.between(count()):
                started.set()
                if served.is_set():
                    return

    worker = threading.Thread(target=large, daemon=True)
    worker.start()
    started.wait()
    with turns.turn():
        assert worker.is_alive()
        served.set()
    worker.join()


def test_a_call_that_nobody_waits_for_is_dropped_and_the_referee_goes_on(referee):
    with referee.wanted_while(lambda: False), pytest.raises(Abandoned):
        referee.judge("sofa", "couch")
    assert referee.judge("sofa", "couch").verdict == "match"
