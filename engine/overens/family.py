"""Keeps swearing and sex out of what the game itself writes, at a table that plays without the cards for adults.

An answer list has to hold whatever people answer, so that the referee can judge it. Nothing here touches their answers.
"""

import re

from overens.engine.game import Lines

__all__ = ["suitable"]

# Each matches from the start of a word.
_POLISH = r"""
    \w*(kurw|kurew|pierd[oa]l|pizd) | (na|o|po|prze|roz|u|wy|z|za|samo)?jeb | o?c?huj | gówn | (za)?sra[cćłjmn] | szczan
    | dup[aąęiyko] | cyc([ae]?\b|k|uś) | cip[aękoy] | kutas | fiut | dziwk | burdel | prostytu | suk[aęio]\b | bzykan
    | seks(?!misj|i[sz]|tan) | kochać\ się | orgaz | orgi[aei] | wibrator | erekc | wzw[oó]d | eroty | prezerwaty
    | kondom | striptiz | wagin
"""
_ENGLISH = r"""
    \w*(fuck|shit(?!ake)) | cunt | cocks?\b | dick(s|heads?)?\b(?!\ (tracy|van|whit)) | bitch | bastard | bollock | twat
    | wank | piss | arse(?!n) | ass(es|holes?)?\b | tits | boobs | slut | whore | hooker | brothel | prostitut
    | shag(ging)?\b | blow\ ?job | horny | sex(?!is|t[ao]n) | orgasm | orgy | vibrator | erecti | eroti | condoms?\b
    | strip(per|tease|\ club) | vagina | nudes | kinky | lube\b
"""
_BOTH = "porn | penis | dildo | masturb | viagr | bdsm | onlyfans"
_FOR_ADULTS = re.compile(rf"\b(?:{_POLISH} | {_ENGLISH} | {_BOTH})", re.IGNORECASE | re.VERBOSE)


def suitable(lines: Lines) -> Lines:
    """The lines less their wordings for adults. One whose plainest wording is such keeps its place, and is empty."""
    return tuple(
        () if _FOR_ADULTS.search(line[0]) else tuple(wording for wording in line if not _FOR_ADULTS.search(wording))
        for line in lines
    )
