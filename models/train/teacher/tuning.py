"""Fine-tuning the multilingual encoder on the everyday concepts."""

import random
from collections.abc import Sequence
from itertools import islice

import torch
from sentence_transformers import SentenceTransformer, util
from sentence_transformers.sentence_transformer.modules import Dense
from tokenizers import Tokenizer
from tqdm import tqdm
from transformers import get_linear_schedule_with_warmup

from overens.matcher.embed.transformers import BASE_MODEL
from overens.matcher.knowledge.concept_files import Topic
from overens.matcher.read.tidying import normalise
from overens.models.train.teacher.batches import Group, batches
from overens.models.train.teacher.pruning import prune

__all__ = ["embed", "fine_tune", "prepare"]

DIMENSIONS = 128
_SCALE = 16.0
_LEARNING_RATE = 1e-4
_PIECE_LEARNING_RATE = 5e-4
_CHUNK = 64


def prepare(topics: Sequence[Topic]) -> tuple[SentenceTransformer, Tokenizer]:
    """The base model, pruned, with a last layer that keeps the main directions in which wordings differ."""
    model = SentenceTransformer(BASE_MODEL, device="cpu", model_kwargs={"attn_implementation": "eager"}).eval()
    texts = sorted({normalise(w.text) for topic in topics for concept in topic.concepts for w in concept.wordings})
    tokeniser = prune(model, texts)
    with torch.no_grad():
        sample = embed(model, tokeniser, texts[::10])
    mean = sample.mean(0)
    directions = torch.linalg.svd(sample - mean, full_matrices=False).Vh[:DIMENSIONS].contiguous()
    model.append(Dense(len(mean), DIMENSIONS, True, torch.nn.Identity(), directions, -directions @ mean))
    return model, tokeniser


def embed(model: SentenceTransformer, tokeniser: Tokenizer, texts: Sequence[str]) -> torch.Tensor:
    """In chunks of like length, since padding costs as much as text."""
    lengths = [sum(found.attention_mask) for found in tokeniser.encode_batch(list(texts))]
    order = torch.tensor(lengths).argsort(stable=True)
    parts = []
    for chunk in order.split(_CHUNK):
        found = tokeniser.encode_batch([texts[position] for position in chunk.tolist()])
        features = {
            "input_ids": torch.tensor([item.ids for item in found]),
            "attention_mask": torch.tensor([item.attention_mask for item in found]),
        }
        parts.append(model(features)["sentence_embedding"].float())
    return torch.cat(parts)[order.argsort()]


def fine_tune(model: SentenceTransformer, tokeniser: Tokenizer, topics: Sequence[Topic], steps: int, seed: int) -> None:
    rng = random.Random(seed)
    torch.manual_seed(seed)
    pieces = model[0].auto_model.get_input_embeddings().weight
    rest = [parameter for parameter in model.parameters() if parameter is not pieces]
    groups = [{"params": [pieces], "lr": _PIECE_LEARNING_RATE}, {"params": rest, "lr": _LEARNING_RATE}]
    optimiser = torch.optim.AdamW(groups, weight_decay=0.0, fused=True)
    schedule = get_linear_schedule_with_warmup(optimiser, steps // 20, steps)
    model.eval()  # No dropout: it is slow on a CPU, and a run sees each wording only a few times.
    progress = tqdm(islice(batches(topics, rng), steps), "Fine-tuning", total=steps)
    for batch in progress:
        loss = _loss(model, tokeniser, batch, rng)
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(rest, 1.0)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        progress.set_postfix(loss=f"{loss.item():.2f}", refresh=False)


def _loss(model: SentenceTransformer, tokeniser: Tokenizer, batch: list[Group], rng: random.Random) -> torch.Tensor:
    """Each wording must pick its synonym out of all the others in the batch."""
    pairs = [rng.sample(group, 2) for group in batch if len(group) > 1]
    texts = [text for pair in pairs for text in pair] + [group[0] for group in batch if len(group) == 1]
    with torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported()):
        vectors = embed(model, tokeniser, texts)
    count = 2 * len(pairs)
    scores = _SCALE * util.cos_sim(vectors[:count], vectors)
    scores = scores.masked_fill(torch.eye(count, len(texts), dtype=torch.bool), -torch.inf)
    return torch.nn.functional.cross_entropy(scores, torch.arange(count) ^ 1)
