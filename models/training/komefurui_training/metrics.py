"""Measures over [texts, columns] scores and targets."""

from collections.abc import Callable, Sequence

import numpy as np
from sklearn.metrics import average_precision_score

from .columns import COLUMN, PAPER_TOPICS, Array
from .rows import Row


def average_precision(truth: Array, scores: Array) -> float:
    """Skips rows whose truth is NaN. Zero where no row is positive."""
    known = ~np.isnan(truth)
    return float(average_precision_score(truth[known], scores[known])) if truth[known].any() else 0.0


def share(flags: Array) -> float:
    return float(flags.mean()) if len(flags) else 0.0


def verdict_summary(truth: Array, flags: Array) -> dict[str, float]:
    """How well yes-or-no verdicts match. Skips rows whose truth is NaN."""
    precision, recall = share(truth[flags & ~np.isnan(truth)]), share(flags[truth == 1])
    summary = {
        "toxic_f1": 2 * precision * recall / max(precision + recall, 1e-9),
        "toxic_precision": precision,
        "toxic_recall": recall,
        "clean_hidden": share(flags[truth == 0]),
    }
    return {name: round(value, 4) for name, value in summary.items()}


def bootstrap_interval(measure: Callable[[Array], float], rows: int, resamples: int = 1000) -> list[float]:
    """The 95 % interval of a measure that takes row indices."""
    draws = np.random.default_rng(0).integers(rows, size=(resamples, rows))
    return [round(float(bound), 4) for bound in np.nanquantile([measure(draw) for draw in draws], [0.025, 0.975])]


def most_confident(confidence: Array, coverage: float) -> Array:
    """The indices kept at a coverage."""
    return np.argsort(-confidence, kind="stable")[: round(coverage * len(confidence))]


def six_way_accuracy(truth: Array, scores: Array, confidence: Array, coverage: float = 1.0) -> float:
    """The paper's measure: among texts on its six topics, how often the highest of those six is right."""
    six = len(PAPER_TOPICS)
    on_topic = truth[:, :six].sum(1) == 1
    right = scores[on_topic, :six].argmax(1) == truth[on_topic, :six].argmax(1)
    return share(right[most_confident(confidence[on_topic], coverage)])


def topic_confidence(scores: Array) -> Array:
    confidence: Array = scores[:, : COLUMN["abstain"]].max(1)
    return confidence


def picked(rows: Sequence[Row], how: str) -> Array:
    return np.array([row.picked == how for row in rows], bool)
