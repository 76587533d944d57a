"""Work done ahead so that start-up and rounds need not do it: reading the wordings, and their vectors."""

import gzip
import json
from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from tqdm import tqdm

from overens.matcher._store import Store
from overens.matcher.embed.encoder import OnnxEncoder
from overens.matcher.embed.vectors import write_ahead
from overens.matcher.knowledge.concept_files import Topic
from overens.matcher.knowledge.concepts import READ_AHEAD, everyday_words, read_wording
from overens.matcher.lang import LANGUAGES
from overens.matcher.read.reader import Reader
from overens.matcher.read.tidying import normalise
from overens.models.train.batches import common_lemmas

__all__ = ["encode_ahead", "read_wordings_ahead"]

_COMMON_ZIPF = 2.0
_CHUNK = 32


def read_wordings_ahead(topics: Sequence[Topic]) -> None:
    reader = Reader(Store(), everyday_words(topics))
    wordings = {wording for topic in topics for concept in topic.concepts for wording in concept.wordings}
    read = {
        language.code: {
            wording.text: read_wording(reader, wording) for wording in wordings if wording.language == language
        }
        for language in LANGUAGES
    }
    READ_AHEAD.write_bytes(gzip.compress(json.dumps(read, ensure_ascii=False, sort_keys=True).encode(), mtime=0))


def encode_ahead(topics: Sequence[Topic]) -> None:
    """Every wording and cue, every word in one, and the common words of both languages."""
    wordings = [*(cue for topic in topics for cue in topic.cues)]
    wordings += (wording for topic in topics for concept in topic.concepts for wording in concept.wordings)
    reader = Reader(Store(), everyday_words(topics))
    words = {word.lemmas[0] for wording in wordings for word in reader.read(wording.text, wording.language).words}
    words.update(word for _, word, _ in common_lemmas(_COMMON_ZIPF))
    encoder = OnnxEncoder()
    by_length = defaultdict(list)
    for text in sorted(words.union(normalise(wording.text) for wording in wordings)):
        by_length[len(encoder.pieces(text))].append(text)
    chunks = [texts[n : n + _CHUNK] for _, texts in sorted(by_length.items()) for n in range(0, len(texts), _CHUNK)]
    vectors = [encoder.run([encoder.pieces(text) for text in chunk]) for chunk in tqdm(chunks, "Encoding ahead")]
    write_ahead([text for chunk in chunks for text in chunk], np.concatenate(vectors))
