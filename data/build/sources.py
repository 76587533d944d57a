"""Reading the published dictionaries into senses. Only relations are kept, no glosses."""

import gzip
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from overens.engine.verdicts import Language
from overens.matcher.knowledge.lexicon import Source

__all__ = ["WORDNET_FILES", "Sense", "freedict", "thesaurus", "wordnet", "wordnet_lines"]

WORDNET_FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_Member = tuple[Language, str]


@dataclass
class Sense:
    """Words that can mean one thing, each with its place among that word's senses. `name` is unique in its source."""

    source: Source
    name: str
    members: dict[_Member, float] = field(default_factory=dict)
    broader: list[str] = field(default_factory=list)
    opposite: list[str] = field(default_factory=list)


def wordnet_lines(path: Path) -> Iterator[list[str]]:
    """The fields of each line of a WordNet file, less its licence header and glosses."""
    for line in path.read_text(encoding="utf-8").splitlines():
        if not line.startswith(" "):
            yield line.partition("|")[0].split()


def wordnet(corpora: Path) -> list[Sense]:
    """WordNet 3.0 with the Polish and English words that plWordNet and Wiktionary add to it, and its derivations."""
    places = {
        (fields[0], f"{offset}-{tag}"): place
        for tag, file in WORDNET_FILES.items()
        for fields in wordnet_lines(corpora / "wordnet" / f"index.{file}")
        for place, offset in enumerate(fields[-int(fields[2]) :])
    }
    senses: dict[str, Sense] = {}
    words: dict[str, list[str]] = {}
    derivations = []
    for tag, file in WORDNET_FILES.items():
        for fields in wordnet_lines(corpora / "wordnet" / f"data.{file}"):
            name = f"{fields[0]}-{tag}"
            end = 4 + 2 * int(fields[3], 16)
            words[name] = [word.partition("(")[0].lower() for word in fields[4:end:2]]
            members: dict[_Member, float] = {("en", word): places[word, name] for word in words[name]}
            sense = senses[name] = Sense(Source.WORDNET, name, members)
            for start in range(end + 1, end + 1 + 4 * int(fields[end]), 4):
                symbol, offset, kind, ends = fields[start : start + 4]
                target = f"{offset}-{kind.replace('s', 'a')}"
                if symbol in ("@", "@i"):
                    sense.broader.append(target)
                elif symbol == "!":
                    sense.opposite.append(target)
                elif symbol in ("+", "\\") and ends != "0000":
                    derivations.append(((name, int(ends[:2], 16)), (target, int(ends[2:], 16))))

    added: list[tuple[Language, str]] = [
        ("pl", "omw-1.4/pol/wn-data-pol.tab"),
        ("pl", "extended_omw/wikt/wn-wikt-pol.tab"),
        ("en", "extended_omw/wikt/wn-wikt-eng.tab"),
    ]
    for language, file in added:
        for line in (corpora / file).read_text(encoding="utf-8").splitlines()[1:]:
            name, kind, word = line.split("\t")[:3]
            if kind.endswith("lemma") and (found := senses.get(name.replace("-s", "-a"))):
                # These have no order of senses: go by how central the sense is to its English words.
                found.members.setdefault((language, word), min(found.members.values()) + 5 * (language == "en"))
    pairs = {tuple(sorted(words[name][place - 1] for name, place in ends)) for ends in derivations}
    return [*senses.values(), *(_derivation("en", *pair) for pair in sorted(pairs) if pair[0] != pair[1])]


def thesaurus(path: Path) -> list[Sense]:
    """The Polish thesaurus. It names broader and opposite words, which are resolved here to their groups."""
    groups: dict[frozenset[str], Sense] = {}
    related: dict[frozenset[str], dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    head = ""
    for line in path.read_text(encoding="iso-8859-2").splitlines()[1:]:
        first, *items = line.split("|")
        if first != "-":
            head = first
            continue
        by_relation = defaultdict(set, {"": {head}})
        for item in items:
            relation = re.search(r"nadrzędne|podrzędne|antonim", item)
            by_relation[relation[0] if relation else ""].add(item.partition(" (")[0])
        group = frozenset(by_relation.pop(""))
        sense = groups.setdefault(group, Sense(Source.THESAURUS, "|".join(sorted(group))))
        for item in items:  # A word marked as old or vulgar in a group usually means something else.
            if re.search(r"przestarz|wulg|żart|poet", item) and item.partition(" (")[0] in group:
                sense.members["pl", item.partition(" (")[0]] = 1
        for word in sorted(group):
            sense.members.setdefault(("pl", word), 0)
        for relation_name, found in by_relation.items():
            related[group][relation_name] |= found

    groups_of = defaultdict(list)
    for group in groups:
        for word in group:
            groups_of[word].append(group)
    for group, sense in groups.items():
        broader, opposite = related[group]["nadrzędne"], related[group]["antonim"]
        sense.broader = sorted({groups[g].name for word in broader for g in groups_of[word] if g <= broader})
        sense.opposite = sorted({groups[g].name for word in opposite for g in groups_of[word]})
    return list(groups.values())


_HEADWORD = re.compile(r"^(\S.*?) /[^/]+/.*<[^<>]+>$|^(\S.*?) <[a-z]+>$")
_FORM_OF = re.compile(r"\((?:zdrobn|zgrub|pieszcz)[^)]*\) (?:od:? (\w+)|(\w+);?$)")


def freedict(path: Path) -> list[Sense]:
    """The Polish–English dictionary: a sense for each meaning of a headword, and one for each translation.

    The second kind joins two Polish words that translate alike. Diminutives become derivations.
    """
    senses: dict[str, Sense] = {}
    head, line_number = "", 0
    for line in gzip.decompress(path.read_bytes()).decode().splitlines():
        line_number += 1
        if found := _HEADWORD.match(line):
            head, line_number = found[1] or found[2], 0
        elif head and (line_number == 1 or re.match(r"\d+\. \w", line)):
            translations = re.sub(r"^\d+\. | \d+\.$", "", line).split(", ")
            if len(translations) > 1:
                members: dict[_Member, float] = {("en", word): 1 for word in translations}
                senses[f"{head}:{line}"] = Sense(Source.DICTIONARY, f"{head}:{line}", members)
            for word in translations:
                sense = senses.setdefault(word, Sense(Source.DICTIONARY, word, {("en", word): 0}))
                sense.members.setdefault(("pl", head), line_number)
        elif head and (found := _FORM_OF.search(line)):
            derivation = _derivation("pl", head, found[1] or found[2])
            senses[derivation.name] = derivation
    return list(senses.values())


def _derivation(language: Language, word: str, base: str) -> Sense:
    return Sense(Source.DERIVATION, f"{language}:{word}>{base}", {(language, word): 0, (language, base): 0})
