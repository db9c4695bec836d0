"""A teacher's view of a video: its title, then as many consecutive comments as fit."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn

from .batches import Batch
from .classifier import Classifier
from .columns import Array
from .material import Material
from .tokenizer import Tokens

TITLE_TOKENS = 20
NO_PART = -1


@dataclass(frozen=True)
class Windows:
    """A part is one comment in one window, and gets one set of logits."""

    tokens: Tokens
    token_parts: Array
    """Each token's part, or NO_PART in a title."""
    part_comments: Array

    def __add__(self, other: "Windows") -> "Windows":
        later = np.where(other.token_parts == NO_PART, NO_PART, other.token_parts + len(self.part_comments))
        parts, comments = [self.token_parts, later], [self.part_comments, other.part_comments]
        return Windows(self.tokens + other.tokens, np.concatenate(parts), np.concatenate(comments))


def alone(tokens: Tokens) -> Windows:
    """Each text as a window of its own, with no title."""
    numbers = np.arange(len(tokens))
    return Windows(tokens, np.repeat(numbers, tokens.lengths), numbers)


def windows(tokens: Tokens, material: Material, width: int, overlap: int, wanted: Array) -> Windows:
    """The windows that hold a `wanted` comment. Each comment is in about `overlap` of them."""
    ends = np.concatenate([[0], np.cumsum(tokens.lengths[material.comments])])
    wanted_before = np.concatenate([[0], np.cumsum(wanted)])
    room, starts = width - TITLE_TOKENS, tokens.starts
    stream = tokens.take(material.comments).ids
    ids, sizes, comments = [], [], []
    for title, size, last in zip(material.titles, material.video_sizes, np.cumsum(material.video_sizes), strict=True):
        # Without the opening token, which marks a comment.
        heading = tokens.ids[starts[title] + 1 :][: min(TITLE_TOKENS, tokens.lengths[title] - 1)]
        firsts = np.unique(
            np.searchsorted(ends, np.arange(ends[last - size], ends[last], room // overlap), "right") - 1
        )
        stops = np.minimum(np.searchsorted(ends, ends[firsts] + room, "right") - 1, last)
        for first, stop in zip(firsts, stops, strict=True):
            if wanted_before[stop] > wanted_before[first]:
                ids += [heading, stream[ends[first] : ends[stop]]]
                sizes.append((len(heading), ends[stop] - ends[first]))
                comments.append(np.arange(first, stop))
    if not ids:
        raise ValueError("no training video has a label")
    part_comments = np.concatenate(comments)
    in_comment = np.repeat(np.tile([False, True], len(sizes)), np.ravel(sizes))
    token_parts = np.full(len(in_comment), NO_PART)
    token_parts[in_comment] = np.repeat(np.arange(len(part_comments)), np.diff(ends)[part_comments])
    return Windows(Tokens(np.concatenate(ids), np.sum(sizes, axis=1)), token_parts, part_comments)


class WindowReader(nn.Module):
    """Gives each part of these windows the mean of its tokens' logits."""

    starts: Tensor
    token_parts: Tensor

    def __init__(self, model: Classifier, read: Windows) -> None:
        super().__init__()
        self.head, self.model = model.head, model  # First, so that the optimizer knows the head by name.
        self.register_buffer("starts", torch.from_numpy(read.tokens.starts), persistent=False)
        self.register_buffer("token_parts", torch.from_numpy(read.token_parts), persistent=False)

    def parts(self, batch: Batch) -> Tensor:
        """Each token's part, with padding as NO_PART."""
        owners = batch.owners.flatten()
        places = self.starts[batch.texts][owners.clamp(max=len(batch.texts) - 1)] + batch.positions.flatten()
        return torch.where(owners < len(batch.texts), self.token_parts[places], NO_PART)

    def forward(self, batch: Batch) -> Tensor:
        """[parts, columns] logits, in ascending order of part."""
        parts = self.parts(batch)
        inside = parts != NO_PART
        logits = self.head(self.model.hidden_states(batch).flatten(0, 1)).float()[inside]
        _, groups, counts = parts[inside].unique(return_inverse=True, return_counts=True)
        means: Tensor = logits.new_zeros(len(counts), logits.shape[1]).index_add(0, groups, logits) / counts[:, None]
        return means
