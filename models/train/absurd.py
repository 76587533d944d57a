"""Pairs that no table would accept and no labelled round holds, lest the classifier be sure of what it never saw."""

import random
import string
from collections.abc import Iterator, Sequence

from overens.eval.labelled import Round
from overens.matcher.knowledge.names import read_things

__all__ = ["absurd_rounds"]

_KEYS = ("asdf", "qwerty", "zxcvb", "hjkl", string.ascii_lowercase, string.ascii_lowercase + string.digits)
_EACH = 400


def absurd_rounds(rounds: Sequence[Round], seed: int) -> Iterator[Round]:
    """Keyboard mashes, unrelated names, and a phrase against itself with its last word swapped for a stranger."""
    rng = random.Random(seed)
    things = [thing for thing in read_things() if thing.wordings[1:]]

    def mash(keys: str) -> str:
        return "".join(rng.choices(keys, k=rng.randint(2, 9)))

    for _ in range(_EACH):
        round_, keys = rng.choice(rounds), rng.choice(_KEYS)
        other = rng.choice([each for each in rounds if each.language == round_.language and each is not round_])
        answer, stranger = max(round_.a, key=len), min(other.b, key=len)
        first, second = (rng.choice(thing.wordings).lstrip("~") for thing in rng.sample(things, 2))
        pairs = [(mash(keys), mash(keys)), (mash(keys), answer), (mash(keys), first), (first, second)]
        if " " in answer and stranger.isalpha():
            pairs.append((answer, f"{answer.rpartition(' ')[0]} {stranger}"))
        for a, b in pairs:
            if a != b:
                yield Round(language=round_.language, question=round_.question, a=[a], b=[b], matches=[])
