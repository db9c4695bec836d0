"""A dictionary of how easy each word and phrase is, learnt from the training pairs.

It stands in for the paper's closed dictionaries, and is read as the paper reads its semantic orientations: the count
and ratio of words on each side, and their average.
"""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import KFold

from ..columns import Array

FOLDS = 5
STRENGTHS = (0.1, 0.3, 0.6)
NAMES = [
    f"learnt dictionary: {side} {reading}"
    for side in ("easy", "hard")
    for reading in ("sum", "average", *(f"{what} over {s}" for s in STRENGTHS for what in ("count", "ratio")))
]


def phrases(words: Sequence[str]) -> list[str]:
    padded = ["^", *words, "$"]
    grams = [" ".join(padded[at : at + size]) for size in (1, 2, 3) for at in range(len(padded) - size + 1)]
    text = "".join(words)
    return grams + [f"#{text[at : at + size]}" for size in (1, 2, 3) for at in range(len(text) - size + 1)]


def readings(entries: csr_matrix, orientation: Array) -> Array:
    sizes, total = np.maximum(entries @ np.ones(len(orientation)), 1), entries @ orientation
    columns = []
    for sign in (1, -1):
        columns += [(sign * total).clip(0), (sign * total / sizes).clip(0)]
        for strength in STRENGTHS:
            count = entries @ (sign * orientation > strength)
            columns += [count, count / sizes]
    return np.stack(columns, 1)


def learnt_features(sentences: Sequence[Sequence[str]], easy: Array, train: Array) -> Array:
    """[sentences, NAMES]. A training row is read with a dictionary that was learnt without its part of the corpus."""
    counter = CountVectorizer(analyzer=phrases, min_df=2, binary=True)
    entries = counter.fit(sentences[row] for row in train).transform(sentences)

    def orientation(rows: Array) -> Array:
        # Scaling by the naive Bayes ratio lets an entry that occurs on one side only weigh more.
        in_easy, in_hard = (1 + entries[rows].T @ (easy[rows] == side).astype(float) for side in (1, 0))
        ratio = np.abs(np.log(in_easy / in_hard))
        regression = LogisticRegression(C=0.3, solver="liblinear").fit(entries[rows].multiply(ratio), easy[rows])
        weights: Array = regression.coef_[0] * ratio
        return weights

    result = readings(entries, orientation(train))
    pairs = train.reshape(-1, 2)
    for known, asked in KFold(FOLDS).split(pairs):
        rows = pairs[asked].ravel()
        result[rows] = readings(entries[rows], orientation(pairs[known].ravel()))
    return result
