"""spaCy's stop words and contractions, written out once, since importing spaCy would be a quarter of start-up."""

import textwrap
from pathlib import Path

from spacy.symbols import ORTH
from spacy.util import get_lang_class

__all__ = ["write_tokens"]


def write_tokens(code: str, path: Path) -> None:
    stock = get_lang_class(code).Defaults
    contractions = [
        f"{text}={' '.join(token[ORTH] for token in rule)}"
        for text, rule in sorted(stock.tokenizer_exceptions.items())
        if "'" in text and text.islower() and len(rule) > 1 and text.replace("'", "").isalpha()
    ]
    lists = {"stop_words": " ".join(sorted(stock.stop_words)), "contractions": ", ".join(contractions)}
    tables = (f'{name} = """{textwrap.fill(items, 110)}"""\n' for name, items in lists.items())
    path.write_text("# From spaCy (MIT licence), by `make lexicon`.\n\n" + "".join(tables), encoding="utf-8")
