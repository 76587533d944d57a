"""A sentence-transformers model in place of the bundled phrase model."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from overens.matcher.embed.arrays import Matrix, unit
from overens.matcher.embed.encoder import Encoder
from overens.matcher.errors import SetupError
from overens.matcher.read.reader import Phrase

__all__ = ["BASE_MODEL", "Aligned", "Transformer"]

BASE_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


class Transformer:
    """`model` is a name on the Hugging Face hub, or a folder."""

    def __init__(self, model: str | Path) -> None:
        try:
            from sentence_transformers import SentenceTransformer
        except ImportError as error:
            raise SetupError(
                f"The model '{model}' needs sentence-transformers: run `pip install '.[transformers]'` in a clone."
            ) from error
        try:
            self._model = SentenceTransformer(str(model), device="cpu")
        except (OSError, ValueError) as error:
            raise SetupError(f"Cannot load the model '{model}': {str(error).splitlines()[0]}") from error

    def encode(self, texts: Sequence[str]) -> Matrix:
        return unit(np.asarray(self._model.encode(list(texts), show_progress_bar=False), dtype=np.float32))


class Aligned:
    """The transformer, mapped linearly onto the bundled model's space, whose cosines the classifier has learnt.

    The map is the one that best carries its vectors for the `anchors` onto the bundled model's.
    """

    def __init__(self, transformer: Transformer, bundled: Encoder, anchors: Sequence[Phrase]) -> None:
        self._transformer = transformer
        theirs = transformer.encode([phrase.meant for phrase in anchors])
        ours = np.stack([bundled.encode(phrase) for phrase in anchors])
        self._centre = theirs.mean(axis=0)
        theirs -= self._centre
        spread = theirs.T @ theirs
        self._map = np.linalg.solve(spread + 0.1 * np.diag(spread).mean() * np.eye(len(spread)), theirs.T @ ours)

    def encode(self, phrase: Phrase) -> Matrix:
        return unit(((self._transformer.encode([phrase.meant])[0] - self._centre) @ self._map).astype(np.float32))
