"""The 52 outputs of every model: one softmax over the topics and abstention, then a sigmoid for each kind and sort."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit, softmax

Array = NDArray[Any]

TOPICS = ("politics", "cooking", "animals", "trains", "sports", "games", "anime", "music")
PAPER_TOPICS = TOPICS[:6]
LETTERS = {
    "A": "abuse",
    "R": "rude",
    "S": "sexual",
    "I": "innuendo",
    "F": "feud",
    "P": "spoiler",
    "G": "gripe",
    "X": "soapbox",
}
"""The kinds that are labelled in context, by their letters in the label files."""
TOXIC_KINDS = ("abuse", "rude", "sexual")
KINDS = (*LETTERS.values(), "opinion", "chatter")
SORTS = (
    *("source", "voice", "otherwork", "drawing", "song", "staff", "narou", "realworld", "service", "shipping", "body"),
    *("myself", "revisit", "reply", "trivia", "lore", "predict", "nitpick", "backseat", "question", "praise", "adore"),
    *("dislike", "crying", "greeting", "cue", "inmu", "nanj", "skit", "lyrics", "scream", "laugh"),
)
COLUMNS = (*TOPICS, "abstain", "toxic", *KINDS, *SORTS)
COLUMN = {name: index for index, name in enumerate(COLUMNS)}
ABSTAIN = COLUMN["abstain"]
TOXIC = COLUMN["toxic"]
SOFTMAX = slice(0, TOXIC)
SIGMOIDS = slice(TOXIC, len(COLUMNS))
UNWANTED = slice(TOXIC, TOXIC + 1 + len(LETTERS))
"""Toxic and the kinds that have a letter."""
SORT_COLUMNS = slice(COLUMN[SORTS[0]], len(COLUMNS))


def probabilities(logits: Array) -> Array:
    logits = logits.astype(np.float32)
    return np.concatenate([softmax(logits[:, SOFTMAX], axis=1), expit(logits[:, SIGMOIDS])], axis=1)
