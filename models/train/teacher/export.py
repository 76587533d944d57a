"""Exporting the encoder as int8 ONNX, checked against the sentence-transformers model that it came from."""

import json
import tempfile
from collections.abc import Sequence
from pathlib import Path

import torch
from sentence_transformers import SentenceTransformer
from tokenizers import Tokenizer

from overens.matcher.embed.arrays import unit
from overens.models.train.teacher.exported import Teacher
from overens.models.train.teacher.tuning import embed

__all__ = ["check_parity", "export"]

_LEAST_PARITY = 0.98


class _FromIds(torch.nn.Module):  # type: ignore[misc, unused-ignore]
    """The model's own layers, for unpadded texts given as piece numbers."""

    def __init__(self, model: SentenceTransformer) -> None:
        super().__init__()
        self.bert = model[0].auto_model
        self.dense = model[2].linear

    def forward(self, ids: torch.Tensor) -> torch.Tensor:
        tables = self.bert.embeddings
        places = tables.position_embeddings.weight[: ids.shape[1]] + tables.token_type_embeddings.weight[0]
        hidden = tables.LayerNorm(tables.word_embeddings(ids) + places)
        vectors: torch.Tensor = self.dense(self.bert.encoder(hidden)[0].mean(1))
        return vectors


def export(model: SentenceTransformer, tokeniser: Tokenizer, folder: Path) -> None:
    """Weights use seven of their eight bits, since full-range sums overflow on processors without VNNI."""
    from onnxruntime.quantization import QuantType, quantize_dynamic  # Only after `exported` has turned telemetry off.

    folder.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        full = Path(scratch, "full.onnx")
        torch.onnx.export(
            _FromIds(model).eval(),
            (torch.tensor([[0, 5, 6, 2], [0, 7, 8, 2]]),),
            full,
            input_names=["ids"],
            output_names=["vectors"],
            dynamic_axes={"ids": {0: "texts", 1: "pieces"}, "vectors": {0: "texts"}},
            dynamo=False,
        )
        quantize_dynamic(full, folder / "model.onnx", per_channel=True, reduce_range=True, weight_type=QuantType.QInt8)
    spec = json.loads(tokeniser.to_str()) | {"padding": None}
    (folder / "tokenizer.json").write_text(json.dumps(spec, ensure_ascii=False), encoding="utf-8")


def check_parity(model: SentenceTransformer, tokeniser: Tokenizer, folder: Path, texts: Sequence[str]) -> str:
    with torch.no_grad():
        original = unit(embed(model, tokeniser, texts).numpy())
    cosines = (original * Teacher(folder).encode(texts)).sum(axis=1)
    report = f"cosine to the original over {len(texts)} texts: mean {cosines.mean():.4f}, least {cosines.min():.4f}"
    if cosines.mean() < _LEAST_PARITY:
        raise ValueError(f"The export strays from its model: {report}")
    return report
