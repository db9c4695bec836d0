"""The columns of the model's two outputs, and labels in that form. A group of zeros means "not labelled"."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from .characters import character_counts
from .examples import LEVELS, NAME_TYPES, VALUES, Example

# For each text. OPINION (no, yes) does not ship: it tells distillation for which texts the value matters.
VALUE, LEVEL, OPINION = TEXT_GROUPS = slice(0, 6), slice(6, 10), slice(10, 12)
# For each character.
TAG, TYPE = CHARACTER_GROUPS = slice(0, 3), slice(3, 7)
OUTSIDE, BEGINS, CONTINUES = range(3)


@dataclass(frozen=True)
class Scores:
    """Logits, probabilities or targets."""

    texts: Tensor
    """[texts, 12]"""
    characters: Tensor
    """[characters, 7]"""

    def probabilities(self) -> "Scores":
        return Scores(
            torch.cat([self.texts[:, group].float().softmax(1) for group in TEXT_GROUPS], 1),
            torch.cat([self.characters[:, group].float().softmax(1) for group in CHARACTER_GROUPS], 1),
        )

    def to(self, device: torch.device) -> "Scores":
        return Scores(self.texts.to(device), self.characters.to(device))


def joined(parts: Sequence[Scores]) -> Scores:
    return Scores(torch.cat([part.texts for part in parts]), torch.cat([part.characters for part in parts]))


def targets(examples: Sequence[Example]) -> Scores:
    counts = character_counts([example.text for example in examples])
    texts = np.zeros((len(examples), OPINION.stop), np.float32)
    characters = np.zeros((counts.sum(), TYPE.stop), np.float32)
    for example, row, tags in zip(examples, texts, np.split(characters, np.cumsum(counts)[:-1]), strict=True):
        row[OPINION][int(example.value is not None)] = 1
        if example.value is not None:
            row[VALUE][VALUES.index(example.value)] = 1
        if example.levels:
            row[LEVEL] = [example.levels.count(level) / len(example.levels) for level in LEVELS]
        tags[:, OUTSIDE] = example.names is not None
        for start, end, kind in example.names or ():
            tags[start:end] = 0
            tags[start : start + 1, BEGINS] = tags[start + 1 : end, CONTINUES] = 1
            tags[start:end, TYPE.start + NAME_TYPES.index(kind)] = 1
    return Scores(torch.from_numpy(texts), torch.from_numpy(characters))


def ease(levels: Tensor) -> Tensor:
    """From probabilities of the four levels: the chance that a reader of level 1, 2 or 3 can read the text."""
    return levels @ torch.linspace(1, 0, len(LEVELS), device=levels.device)
