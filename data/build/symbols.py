"""Unicode's names of emoji, and GeoNames' towns, as files in the referee's own formats."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from overens.matcher.lang.letters import is_latin
from overens.matcher.read.tidying import tidy

__all__ = ["emoji_lines", "town_lines"]

_NO_WORDS = ("", "♭", "♯")  # Skin tones, of which tidying leaves nothing, and the signs of notes.
_LEAST_PEOPLE = {"PL": 5_000, "GB": 30_000, "IE": 30_000, "US": 100_000}
_LEAST_PEOPLE_ELSEWHERE = 1_000_000


def emoji_lines(sources: Path, codes: Sequence[str]) -> Iterator[str]:
    """Of the emoji with a variant after a colon, only flags are kept: `flag: Poland` is `Poland`."""
    yield "# From the Unicode CLDR's annotations (Unicode licence 3.0), by `make lexicon`."
    names = [_names(sources, code) for code in codes]
    for emoji, name in names[0].items():
        pictured = emoji[0] >= "\U0001f000" or "\u2600" <= emoji[0] <= "\u27bf"
        pictured &= tidy(emoji) not in _NO_WORDS
        if pictured and (":" not in name or name.startswith("flag:")) and all(emoji in each for each in names):
            words = (each[emoji].rpartition(": ")[2].replace(",", "") for each in names)
            yield f"{tidy(emoji)} {' | '.join(words)}"


def town_lines(cities: Path) -> Iterator[str]:
    yield "# From GeoNames (CC BY 4.0), by `make lexicon`. A name that another file lists takes its sense from there."
    towns = json.loads(cities.read_text(encoding="utf-8")).values()
    large = (t for t in towns if t["population"] >= _LEAST_PEOPLE.get(t["countrycode"], _LEAST_PEOPLE_ELSEWHERE))
    yield from sorted({town["name"] for town in large if is_latin(town["name"]) and "," not in town["name"]})


def _names(sources: Path, code: str) -> dict[str, str]:
    names: dict[str, str] = {}
    for path in sorted(sources.glob(f"cldr-annotations*/package/annotations*/{code}/annotations.json")):
        (table,) = json.loads(path.read_text(encoding="utf-8")).values()
        names |= {emoji: found["tts"][0] for emoji, found in table["annotations"].items() if "tts" in found}
    return names
