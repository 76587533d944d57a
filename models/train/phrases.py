"""Training the phrase model of `matcher/embed/encoder.py`: each wording must pick its synonyms out of a batch."""

import random
from collections.abc import Sequence
from itertools import chain
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn import functional
from tqdm import tqdm

from overens.matcher.embed.arrays import Matrix, pack_texts, quantise
from overens.matcher.embed.encoder import GRAMS, grams, pair_name, word_name
from overens.models.train.corpus import Corpus, Group, Lemmas

__all__ = ["Network", "train"]

_SIZE = 160
_GAIN = 3.0  # Word vectors are short, and the layers learn faster from longer ones.
_SCALE = 12.0
_TABLE_RATE = 0.01
_LAYER_RATE = 0.001
_WARM_UP = 20
_FORGET = 0.2  # How often a word must do without what it has learnt, and lean on the teacher and its letters.
_UNKNOWN = 0.1  # How often it has only its letters, as an unknown word has.


class Network(nn.Module):  # type: ignore[misc, unused-ignore]
    """A word's vector is the teacher's, reshaped, plus learnt ones for its spelling, its language and its letters."""

    def __init__(self, corpus: Corpus, seeds: Matrix) -> None:
        """`seeds` has a row for each of the corpus's words."""
        super().__init__()
        self._words = {word: row for row, word in enumerate(corpus.words())}
        self._pairs = {pair: row for row, pair in enumerate(corpus.pairs(), start=1)}
        spellings = {lemma: row for row, (_, lemma) in enumerate(self._words)}
        self._spellings = torch.tensor([spellings[lemma] for _, lemma in self._words])
        runs = [torch.tensor(grams(lemma)) for _, lemma in self._words]
        self._grams = nn.utils.rnn.pad_sequence(runs, batch_first=True, padding_value=GRAMS)
        self._seeds = torch.from_numpy(seeds)
        self.tables = nn.ModuleDict(
            {
                "spellings": nn.Embedding(len(self._words), _SIZE, sparse=True),
                "words": nn.Embedding(len(self._words), _SIZE, sparse=True),
                "grams": nn.EmbeddingBag(GRAMS + 1, _SIZE, sparse=True, padding_idx=GRAMS),
                "pairs": nn.Embedding(len(self._pairs) + 1, _SIZE, sparse=True, padding_idx=0),
            }
        )
        self.turn = nn.Linear(seeds.shape[1], _SIZE, bias=False)
        self.bend = nn.Sequential(nn.Linear(seeds.shape[1], 2 * _SIZE), nn.ReLU(), nn.Linear(2 * _SIZE, _SIZE))
        self.hidden, self.output = nn.Linear(3 * _SIZE, _SIZE), nn.Linear(_SIZE, 1 + _SIZE)
        nn.init.orthogonal_(self.turn.weight)
        for parameter in chain(self.tables.parameters(), self.bend[-1].parameters(), self.output.parameters()):
            nn.init.zeros_(parameter)

    def forward(self, phrases: Sequence[Lemmas]) -> torch.Tensor:
        rows = torch.tensor([self._words[code, lemma] for code, lemmas in phrases for lemma in lemmas])
        pairs = [self._pairs.get(pair, 0) for _, lemmas in phrases for pair in zip(("", *lemmas), lemmas, strict=False)]
        lengths = torch.tensor([len(lemmas) for _, lemmas in phrases])
        owners = torch.arange(len(phrases)).repeat_interleave(lengths)
        words = self._word_vectors(rows) + self._sometimes(self.tables["pairs"](torch.tensor(pairs)), _FORGET)
        words = functional.dropout(words, 0.1, self.training)

        def sums(vectors: torch.Tensor) -> torch.Tensor:
            return torch.zeros(len(phrases), _SIZE).index_add(0, owners, vectors)

        before = functional.pad(words[:-1] * (owners[1:] == owners[:-1])[:, None], (0, 0, 1, 0))
        change = self.output(self.hidden(_GAIN * torch.cat([words, before, sums(words)[owners] - words], 1)).relu())
        change = change * (lengths[owners] > 1)[:, None]
        return functional.normalize(sums(change[:, :1].sigmoid() * (words + change[:, 1:] / _GAIN)))

    def export(self, path: Path) -> None:
        self.eval()
        with torch.no_grad():
            words = self._word_vectors(torch.arange(len(self._words)))
            table = torch.cat([self.tables["grams"].weight[:GRAMS], words, self.tables["pairs"].weight[1:]]).numpy()
            gains = torch.tensor([1.0, *[_GAIN] * _SIZE])
            layers = {
                "hidden": (_GAIN * self.hidden.weight.T).contiguous().numpy(),
                "hidden_bias": self.hidden.bias.numpy(),
                "output": (self.output.weight.T / gains).contiguous().numpy(),
                "output_bias": (self.output.bias / gains).numpy(),
            }
        names = [*(word_name(*word) for word in self._words), *(pair_name(*pair) for pair in self._pairs)]
        small, scales = quantise(table)
        np.savez(path, allow_pickle=False, names=pack_texts(names), table=small, scales=scales, **layers)

    def _word_vectors(self, rows: torch.Tensor) -> torch.Tensor:
        learnt = self.tables["spellings"](self._spellings[rows]) + self.tables["words"](rows)
        seeds = self._seeds[rows]
        known = self.turn(seeds) + self.bend(_GAIN * seeds) / _GAIN + self._sometimes(learnt / 2, _FORGET)
        vectors: torch.Tensor = self._sometimes(known, _UNKNOWN) + self.tables["grams"](self._grams[rows])
        return vectors

    def _sometimes(self, vectors: torch.Tensor, share: float) -> torch.Tensor:
        """In training, without that share of the rows."""
        return vectors * (torch.rand(len(vectors), 1) > share) if self.training else vectors


def train(network: Network, corpus: Corpus, epochs: int, seed: int, checkpoint: Path) -> None:
    """Each epoch is saved and has its own seed, so a run that is stopped goes on to the same result."""
    layers = [parameter for name, parameter in network.named_parameters() if not name.startswith("tables")]
    optimisers = {
        _TABLE_RATE: torch.optim.SparseAdam(list(network.tables.parameters())),
        _LAYER_RATE: torch.optim.Adam(layers),
    }
    parts = [network, *optimisers.values()]
    done, states = torch.load(checkpoint) if checkpoint.exists() else (0, [])
    for part, state in zip(parts, states, strict=False):
        part.load_state_dict(state)
    steps = corpus.batches_an_epoch
    network.train()
    for epoch in range(done, epochs):
        torch.manual_seed(seed + epoch)
        batches = tqdm(corpus.batches(random.Random(seed + epoch)), f"Epoch {epoch + 1} of {epochs}", total=steps)
        for step, batch in enumerate(batches, start=epoch * steps):
            torch.autograd.backward(_loss(network, batch))
            for rate, optimiser in optimisers.items():
                optimiser.param_groups[0]["lr"] = rate * min((step + 1) / _WARM_UP, 1 - step / (epochs * steps))
                optimiser.step()
                optimiser.zero_grad()
        torch.save((epoch + 1, [part.state_dict() for part in parts]), checkpoint)


def _loss(network: Network, batch: Sequence[Group]) -> torch.Tensor:
    """Each synonym must be nearer than all the wordings of other groups together."""
    vectors = network([phrase for group in batch for phrase in group])
    groups = torch.arange(len(batch)).repeat_interleave(torch.tensor(list(map(len, batch))))
    scores, alike = _SCALE * vectors @ vectors.T, groups[:, None] == groups
    rivals = scores.masked_fill(alike, -1e4).logsumexp(1)
    own, other = alike.clone().fill_diagonal_(False).nonzero().T
    loss: torch.Tensor = (functional.softplus(rivals[own] - scores[own, other]) / (alike.sum(1) - 1)[own]).sum()
    return loss / len(groups)
