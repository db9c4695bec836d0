"""The weights of `blend` in src/judge/doubt.ts: how a draft and BERT's score combine where the draft is in doubt."""

from typing import Any, NamedTuple

import numpy as np
from scipy.special import expit
from sklearn.linear_model import LogisticRegression

from ..columns import KINDS, LETTERS, SORTS, Array

BLENDED = (*KINDS, *SORTS)
DOUBT_FROM = np.array([0.003 if name in SORTS else 0.015 if name == "abuse" else 0.03 for name in BLENDED])
"""On validation, a third of the kinds' bounds adds 0.005 to toxic AP, and doubles what BERT reads."""
WITHOUT_CONTEXT = [0.25, 0, 0.75, 0]
"""For the columns that have no labels in context. On the validation sorts it beats BERT alone."""


class Readings(NamedTuple):
    """Each is [comments, the first so many of BLENDED]."""

    fast: Array
    draft: Array
    bert: Array

    @property
    def in_doubt(self) -> Array:
        return np.asarray(self.draft >= DOUBT_FROM[: self.draft.shape[1]])

    def terms(self) -> Array:
        fast, draft, bert = (np.log((each + 1e-4) / (1 - each + 1e-4)) for each in self)
        return np.stack([fast, draft - fast, bert, np.ones_like(fast)], axis=-1)

    def blended(self, weights: Array) -> Array:
        return np.where(self.in_doubt, expit((self.terms() * weights[: self.draft.shape[1]]).sum(-1)), self.draft)


def fit(readings: Readings, targets: Array, votes: Array) -> Array:
    """[BLENDED, 4]. The drafts must be of series that their network has not seen."""
    weights = np.array([WITHOUT_CONTEXT] * len(BLENDED))
    terms, in_doubt = readings.terms(), readings.in_doubt & (votes > 0)
    for kind in np.flatnonzero(in_doubt[:, : len(LETTERS)].any(0)):
        rows = in_doubt[:, kind]
        # A target between 0 and 1 is a yes and a no, each with its share of the weight.
        shares = np.concatenate([targets[rows, kind], 1 - targets[rows, kind]]) * np.tile(votes[rows, 0], 2)
        regression = LogisticRegression(fit_intercept=False)
        regression.fit(np.tile(terms[rows, kind], (2, 1)), np.repeat([1, 0], rows.sum()), shares)
        weights[kind] = regression.coef_[0].astype(float).round(3)
    return weights


def as_json(weights: Array) -> dict[str, Any]:
    pairs = zip(BLENDED, DOUBT_FROM.tolist(), weights.tolist(), strict=True)
    return {name: {"from": bound, "weights": own} for name, bound, own in pairs}
