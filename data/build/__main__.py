"""Compile the lexicon from a folder that `data/build/fetch.sh` has filled."""

import argparse
from pathlib import Path

from overens.data.build.compile import write_lexicon
from overens.data.build.forms import english_forms, polish_forms
from overens.data.build.sources import freedict, thesaurus, wordnet

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("sources", type=Path)
parser.add_argument("output", type=Path)
args = parser.parse_args()

corpora = args.sources / "nltk/lib/nltk_data/corpora"
senses = [
    *wordnet(corpora),
    *thesaurus(args.sources / "debian/usr/share/mythes/th_pl_PL_v2.dat"),
    *freedict(args.sources / "debian/usr/share/dictd/freedict-pol-eng.dict.dz"),
]
write_lexicon(args.output, {"en": english_forms(corpora), "pl": polish_forms()}, senses)
