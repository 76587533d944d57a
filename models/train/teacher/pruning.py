"""Cutting a multilingual model's vocabulary down to Polish and English."""

import json
from collections.abc import Iterable

import torch
import wordfreq
from sentence_transformers import SentenceTransformer
from tokenizers import Tokenizer

from overens.matcher.lang import LANGUAGES
from overens.matcher.lang.letters import is_latin

__all__ = ["prune"]

_WORDS = 60_000
_SPECIAL = 4  # <s>, <pad>, </s> and <unk> lead the vocabulary, so they keep their numbers.


def prune(model: SentenceTransformer, texts: Iterable[str]) -> Tokenizer:
    """Keep the pieces of these texts and of each language's commonest words, and every single Latin letter.

    Shrinks the model's embedding table in place, and returns the tokeniser that goes with it.
    """
    full = Tokenizer.from_str(model.tokenizer.backend_tokenizer.to_str())
    full.no_padding()
    words = [word for language in LANGUAGES for word in wordfreq.top_n_list(language.code, _WORDS, "large")]
    used = {piece for found in full.encode_batch([*filter(is_latin, words), *texts]) for piece in found.ids}
    spec = json.loads(full.to_str())
    pieces = spec["model"]["vocab"]
    letters = {
        n for n, (piece, _) in enumerate(pieces) if len(piece.lstrip("▁")) <= 1 and max(piece.lstrip("▁") or " ") < "ɏ"
    }
    kept = sorted({*range(_SPECIAL), *used, *letters})

    spec["model"]["vocab"] = [pieces[number] for number in kept]
    spec["added_tokens"] = spec["added_tokens"][:_SPECIAL]
    spec["normalizer"] = None  # The referee normalises text itself.
    spec["truncation"]["max_length"] = 32
    bert = model[0].auto_model
    table = bert.get_input_embeddings().weight[kept].detach().clone()
    bert.set_input_embeddings(torch.nn.Embedding.from_pretrained(table, freeze=False))
    tokeniser = Tokenizer.from_str(json.dumps(spec))
    tokeniser.enable_padding(pad_id=1, pad_token="<pad>")
    return tokeniser
