"""The 17 outputs of every model: one softmax over the topics and abstention, then a sigmoid for each kind."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit, softmax

Array = NDArray[Any]

TOPICS = ("politics", "cooking", "animals", "trains", "sports", "games", "anime", "music")
PAPER_TOPICS = TOPICS[:6]
TOXIC_KINDS = ("abuse", "rude", "sexual")
KINDS = (*TOXIC_KINDS, "feud", "spoiler", "opinion", "chatter")
COLUMNS = (*TOPICS, "abstain", "toxic", *KINDS)
COLUMN = {name: index for index, name in enumerate(COLUMNS)}
ABSTAIN = COLUMN["abstain"]
TOXIC = COLUMN["toxic"]
SOFTMAX = slice(0, TOXIC)
SIGMOIDS = slice(TOXIC, len(COLUMNS))


def probabilities(logits: Array) -> Array:
    logits = logits.astype(np.float32)
    return np.concatenate([softmax(logits[:, SOFTMAX], axis=1), expit(logits[:, SIGMOIDS])], axis=1)
