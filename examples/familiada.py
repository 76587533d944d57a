"""One round of Familiada, or Family Feud: guess what a survey found, before three misses.

Run `python examples/familiada.py`, and type a guess a line.
"""

import sys

from overens.matcher import Referee

QUESTION = "Name something that you find in a living room."
SURVEY = {
    "sofa": (38, ["sofa", "couch"]),
    "television": (31, ["television", "TV"]),
    "lamp": (17, ["lamp"]),
    "carpet": (14, ["carpet", "rug"]),
}


def play(referee: Referee) -> None:
    board = [{"id": name, "answers": wordings} for name, (_, wordings) in SURVEY.items()]
    found: set[str] = set()
    misses = 0
    print(QUESTION)
    for guess in filter(None, map(str.strip, sys.stdin)):
        result = referee.guess(guess[:100], board, question=QUESTION)
        # With no host to settle an `ask`, the referee's confidence does.
        if result.id is not None and result.confidence >= 0.5:
            name = str(result.id)
            print(f"{name} is already on the board." if name in found else f"Yes! {name}: {SURVEY[name][0]}")
            found.add(name)
        elif result.reason.narrower:
            print("Be more specific." if result.reason.narrower == "b" else "Think more broadly.")
        else:
            misses += 1
            print("X" * misses)
        if misses == 3 or len(found) == len(board):
            break
    print(f"Points: {sum(SURVEY[name][0] for name in found)}")


if __name__ == "__main__":
    play(Referee())
