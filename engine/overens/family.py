"""Keeps swearing and sex out of what the game itself writes, at a table that plays without the cards for adults.

An answer list has to hold whatever people answer, so that the referee can judge it. Nothing here touches their answers.
"""

import re

from overens.engine.game import Lines

__all__ = ["suitable"]


def suitable(lines: Lines, for_adults: re.Pattern[str]) -> Lines:
    """The lines less their wordings for adults. One whose plainest wording is such keeps its place, and is empty."""
    return tuple(
        () if for_adults.search(line[0]) else tuple(wording for wording in line if not for_adults.search(wording))
        for line in lines
    )
