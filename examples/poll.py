"""Tallies a poll whose answers are free text: python examples/poll.py"""

from overens.matcher import Referee

QUESTION = "Jak dojeżdżasz do szkoły?"
ANSWERS = [
    "autobusem",
    "Rower",
    "autobus",
    "pieszo",
    "rowerem",
    "",
    "AUTOBUSEM",
    "na piechotę",
    "samochodem",
    "autobus!",
]

result = Referee().group(ANSWERS, question=QUESTION)
print(QUESTION)
for group in result.groups:
    print(f"{len(group.indices):3} {'█' * len(group.indices):10} {group.label}")
for ask in result.asks:
    print(f"Do sprawdzenia: {ask.reason.text}")
