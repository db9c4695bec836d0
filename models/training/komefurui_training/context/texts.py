"""The two models' scores for the texts that the context stage is fitted to."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from ..columns import COLUMNS, Array
from . import bridge
from .blend import Readings
from .network import LETTERED

BLENDED = slice(LETTERED.start, len(COLUMNS))


class Texts:
    """What the models say of each distinct text. BERT is slow, and reads a text only once it is wanted."""

    def __init__(self, texts: Iterable[str], folder: Path) -> None:
        self.numbers = {text: number for number, text in enumerate(dict.fromkeys(texts))}
        self.folder = folder
        self.fast = bridge.read_texts(list(self.numbers), folder, "fast")
        self.bert = np.full((len(self.fast), len(COLUMNS)), np.nan, np.float32)

    def readings(self, texts: Sequence[str], lettered: Array | None = None) -> Readings:
        """Of the lettered kinds where their drafts are given, and otherwise of every column, without the stage."""
        numbers = np.array([self.numbers[text] for text in texts], int)
        columns = BLENDED if lettered is None else LETTERED
        fast = self.fast[numbers, columns]
        draft = fast if lettered is None else lettered
        wanted = numbers[Readings(fast, draft, fast).in_doubt.any(1)]
        if len(unread := np.unique(wanted[np.isnan(self.bert[wanted, 0])])):
            every = list(self.numbers)
            self.bert[unread] = bridge.read_texts([every[at] for at in unread], self.folder, "bert")
        return Readings(fast, draft, np.nan_to_num(self.bert[numbers, columns]))
