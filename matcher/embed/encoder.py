"""Text to unit vectors: the shipped int8 ONNX model, or any sentence-transformers model."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from overens.matcher._paths import MODELS
from overens.matcher.errors import SetupError

__all__ = ["BASE_MODEL", "ENCODER", "Encoder", "Matrix", "OnnxEncoder", "TransformersEncoder", "unit"]

BASE_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
ENCODER = MODELS / "encoder"

Matrix = NDArray[np.float32]


class Encoder(Protocol):
    def encode(self, texts: Sequence[str]) -> Matrix:
        """A row of length 1 for each of one or more texts."""


def unit(vectors: Matrix) -> Matrix:
    lengths = np.sqrt((vectors * vectors).sum(axis=-1, keepdims=True))
    return np.asarray(vectors / np.maximum(lengths, 1e-9), dtype=np.float32)


class OnnxEncoder:
    def __init__(self, folder: Path = ENCODER) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # Read on import. Otherwise it stores a device id and calls home.
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # Texts are tiny, and a server needs its other cores.
        try:
            self._tokeniser = Tokenizer.from_file(str(folder / "tokenizer.json"))
            self._session = onnxruntime.InferenceSession(folder / "model.onnx", options, ["CPUExecutionProvider"])
        except Exception as error:  # Neither library has a narrower base class.
            raise SetupError(
                f"Cannot load the encoder in {folder} ({error}). Reinstall, or run `make train`."
            ) from error

    def encode(self, texts: Sequence[str]) -> Matrix:
        """A run for each text. Int8 scales are shared across a run, so in a batch a text's vector, and with it a
        verdict, would depend on what else happened to be asked.
        """
        return np.concatenate([self.run([self.pieces(text)]) for text in texts])

    def pieces(self, text: str) -> list[int]:
        return list(self._tokeniser.encode(text).ids)

    def run(self, texts: Sequence[list[int]]) -> Matrix:
        """Texts as their pieces, all of one length."""
        return unit(self._session.run(None, {"ids": np.array(texts, dtype=np.int64)})[0])


class TransformersEncoder:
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
