"""How well [comments, lettered kinds] scores and their verdicts match the labels."""

import itertools

import numpy as np

from ..columns import LETTERS, TOXIC_KINDS, Array
from ..metrics import average_precision, share
from .truth import Truth

TOXIC_PART = slice(0, len(TOXIC_KINDS))
"""Of the lettered kinds."""
GRADES = (0.0, 0.25, 0.6, 1.01)
"""The edges of the bands in which the precision of flags is measured."""


def f1(flags: Array, truth: Array) -> Array:
    """Along the last axis, as are the toxic figures, so that many candidates are measured at once."""
    return np.asarray(2 * (flags & truth).sum(-1) / np.maximum(flags.sum(-1) + truth.sum(), 1))


def toxic_figures(hidden: Array, truth: Truth) -> dict[str, Array]:
    def among(comments: Array) -> Array:
        return np.asarray(hidden[..., comments].sum(-1) / max(comments.sum(), 1))

    toxic = truth.labels[:, TOXIC_PART].max(1) == 1
    return {
        "f1": f1(hidden, toxic),
        "caught": among(toxic),
        "abuse_caught": among(truth.labels[:, 0] == 1),
        "lost": among(truth.is_random & ~toxic),
        "harmless_lost": among(truth.is_random & (truth.labels.max(1) == 0)),
    }


def verdicts(flags: Array, truth: Truth) -> dict[str, float]:
    figures = toxic_figures(flags[:, TOXIC_PART].max(1), truth)
    kinds = {f"{kind}_f1": f1(flags[:, at], truth.labels[:, at] == 1) for at, kind in enumerate(LETTERS.values())}
    return {name: round(float(value), 4) for name, value in (figures | kinds).items()}


def precisions(scores: Array, truth: Truth) -> dict[str, float]:
    """Average precision, which no threshold affects."""
    toxic = average_precision(truth.labels[:, TOXIC_PART].max(1), scores[:, TOXIC_PART].sum(1))
    kinds = {kind: average_precision(truth.labels[:, at], scores[:, at]) for at, kind in enumerate(LETTERS.values())}
    return {name: round(value, 3) for name, value in ({"toxic": toxic} | kinds).items()}


def grades(scores: Array, flags: Array, truth: Truth) -> list[dict[str, float]]:
    """For the flags in each band of scores, how often the label agrees. Calibrated scores match that share."""
    bands = []
    for low, high in itertools.pairwise(GRADES):
        inside = flags & (scores >= low) & (scores < high)
        shares = {"mean_score": round(share(scores[inside]), 3), "right": round(share(truth.labels[inside]), 3)}
        bands.append({"from": low, "flags": int(inside.sum()), **shares})
    return bands
