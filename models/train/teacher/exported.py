"""The exported teacher, and its vectors for words."""

import os
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer
from tqdm import tqdm

from overens.matcher.embed.arrays import Matrix, pack_texts, read_arrays, unit, unpack_texts

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # Read on import. Otherwise onnxruntime stores a device id and calls home.

import onnxruntime

__all__ = ["TEACHER", "Teacher", "seeds"]

# In the clone itself: the wheel leaves it out, and so does the tree of links that `make` installs.
TEACHER = Path(__file__).resolve().parents[2] / "teacher"
_CHUNK = 32


class Teacher:
    def __init__(self, folder: Path = TEACHER) -> None:
        self._tokeniser = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._session = onnxruntime.InferenceSession(folder / "model.onnx", providers=["CPUExecutionProvider"])

    def encode(self, texts: Sequence[str]) -> Matrix:
        """The export takes no padding, so texts go in chunks of one length."""
        pieces = [found.ids for found in self._tokeniser.encode_batch(list(texts))]
        by_length = defaultdict(list)
        for place, ids in enumerate(pieces):
            by_length[len(ids)].append(place)
        chunks = [places[n : n + _CHUNK] for places in by_length.values() for n in range(0, len(places), _CHUNK)]
        vectors = [
            self._session.run(None, {"ids": np.array([pieces[place] for place in chunk])})[0]
            for chunk in tqdm(chunks, "Asking the teacher")
        ]
        return unit(np.concatenate(vectors)[np.argsort(np.concatenate(chunks))])


def seeds(words: Sequence[str], kept: Path) -> Matrix:
    """The teacher's vector for each word. They are kept in a file, so that a later run asks only about new words."""
    known: dict[str, Matrix] = {}
    if kept.exists():
        arrays = read_arrays(kept)
        known = dict(zip(unpack_texts(arrays["words"]), arrays["vectors"], strict=True))
    if new := sorted(set(words) - known.keys()):
        known |= zip(new, Teacher().encode(new), strict=True)
        np.savez(kept, words=pack_texts(known), vectors=np.stack(list(known.values())))
    return np.stack([known[word] for word in words])
