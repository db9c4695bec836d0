"""Ties tokens to characters. Names are tagged by character, since tokens cut through them and differ between models."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from tokenizers import Tokenizer
from torch import Tensor

from ..batches import Batch
from ..columns import Array
from ..tokenizer import ENCODE_CHUNK, Tokens

MAX_CHARACTERS = 100
"""So that a text fits the encoders' 128 positions."""


@dataclass(frozen=True)
class Places:
    """For each character of a batch, in order."""

    token: Tensor
    """Its token's index in the flattened rows."""
    slot: Tensor
    """Its position in that token."""
    character: Tensor
    """Its index in the data set's texts, end to end."""


def character_counts(texts: Sequence[str]) -> Array:
    return np.minimum(np.fromiter(map(len, texts), np.int64), MAX_CHARACTERS)


class Characters:
    """The tokens of normalised texts, and the characters that each token covers."""

    def __init__(self, tokenizer: Tokenizer, texts: Sequence[str], device: torch.device) -> None:
        plain = Tokenizer.from_str(tokenizer.to_str())
        plain.normalizer, plain.encode_special_tokens = None, True
        ids, offsets, lengths = [], [], []
        for start in range(0, len(texts), ENCODE_CHUNK):
            chunk = plain.encode_batch([text[:MAX_CHARACTERS] for text in texts[start : start + ENCODE_CHUNK]])
            ids.append(np.fromiter(itertools.chain.from_iterable(each.ids for each in chunk), np.int32))
            offsets.append(np.fromiter((first for each in chunk for first, _ in each.offsets), np.int64))
            lengths.append(np.fromiter(map(len, chunk), np.int64))
        self.tokens = Tokens(np.concatenate(ids), np.concatenate(lengths))

        counts = character_counts(texts)
        firsts = np.concatenate(offsets) + np.repeat(np.cumsum(counts) - counts, self.tokens.lengths)
        self.firsts, self.widths, self.starts = (
            torch.from_numpy(array).to(device)
            for array in (firsts, np.diff(firsts, append=counts.sum()), self.tokens.starts)
        )

    def places(self, batch: Batch) -> Places:
        used = (batch.owners < len(batch.texts)).flatten()
        tokens = (self.starts[batch.texts][batch.owners.clamp(max=len(batch.texts) - 1)] + batch.positions).flatten()
        widths = self.widths[tokens] * used
        token = torch.repeat_interleave(widths)
        slot = torch.arange(len(token), device=token.device) - (widths.cumsum(0) - widths)[token]
        return Places(token, slot, self.firsts[tokens][token] + slot)
