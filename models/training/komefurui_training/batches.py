"""Packs short texts into rows of fixed width, so that batches have one shape and almost no padding."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from .columns import Array
from .tokenizer import Tokens

ROW_TOKENS = 128


@dataclass(frozen=True)
class Batch:
    ids: Tensor
    """[rows, width]"""
    positions: Tensor
    """[rows, width]: each token's place in its own text."""
    owners: Tensor
    """[rows, width]: which of `texts` each token belongs to; len(texts) for padding."""
    texts: Tensor
    """[texts]: the texts' indices in the data set."""
    firsts: Tensor
    """[texts]: where each text starts in the flattened rows."""

    def visibility(self) -> Tensor:
        """An attention mask under which each text sees only itself."""
        return (self.owners[:, :, None] == self.owners[:, None, :])[:, None]


class Packer:
    """Keeps a data set's tokens on the device and builds its batches there."""

    def __init__(self, tokens: Tokens, batch_tokens: int, device: torch.device) -> None:
        if not len(tokens):
            raise ValueError("there are no texts")
        self.width = max(ROW_TOKENS, int(tokens.lengths.max()))
        self.rows = max(1, batch_tokens // self.width)
        self.tokens = tokens
        self.ids, self.starts, self.lengths = (
            torch.from_numpy(array).to(device) for array in (tokens.ids, tokens.starts, tokens.lengths)
        )

    def batches(self, order: Array) -> Iterator[Batch]:
        """The texts that `order` lists, in that order."""
        offsets = np.concatenate([[0], np.cumsum(self.tokens.lengths[order])])
        next_row = np.searchsorted(offsets, offsets[:-1] + self.width, side="right") - 1
        row_starts = [0]
        while row_starts[-1] < len(order):
            row_starts.append(next_row[row_starts[-1]])
        row = np.repeat(np.arange(len(row_starts) - 1), np.diff(row_starts))
        places = row % self.rows * self.width + offsets[:-1] - offsets[row_starts][row]

        texts, firsts = (torch.from_numpy(array).to(self.ids.device) for array in (order, places))
        edges = [*row_starts[: -1 : self.rows], len(order)]
        for start, end in itertools.pairwise(edges):
            yield self.fill(texts[start:end], firsts[start:end])

    def fill(self, texts: Tensor, firsts: Tensor) -> Batch:
        places = torch.arange(self.rows * self.width, device=texts.device).view(self.rows, self.width)
        owners = torch.searchsorted(firsts, places, right=True) - 1
        positions = places - firsts[owners]
        used = positions < self.lengths[texts][owners]
        positions = positions * used
        ids = self.ids[self.starts[texts][owners] + positions].long() * used
        return Batch(ids, positions, torch.where(used, owners, len(texts)), texts, firsts)


def shuffled(repeats: Array, rng: np.random.Generator) -> Array:
    """An epoch's order, with text i in it `repeats[i]` times on average."""
    counts = (repeats + rng.random(len(repeats))).astype(np.int64)
    return rng.permutation(np.repeat(np.arange(len(repeats)), counts))
