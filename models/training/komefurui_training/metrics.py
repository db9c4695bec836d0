"""Measures over [texts, 17] scores and targets."""

from collections.abc import Callable, Sequence

import numpy as np
from sklearn.metrics import average_precision_score, precision_recall_curve

from .columns import COLUMN, KINDS, PAPER_TOPICS, SOFTMAX, TOXIC, Array
from .rows import Row, targets


def average_precision(truth: Array, scores: Array) -> float:
    """Skips rows whose truth is NaN. Zero where no row is positive."""
    known = ~np.isnan(truth)
    return float(average_precision_score(truth[known], scores[known])) if truth[known].any() else 0.0


def best_f1(truth: Array, scores: Array) -> float:
    if not truth.any():
        return 0.0
    precision, recall, _ = precision_recall_curve(truth, scores)
    return float(np.max(2 * precision * recall / np.maximum(precision + recall, 1e-9)))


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


def validation_summary(rows: Sequence[Row], scores: Array) -> dict[str, float]:
    """Threshold-free figures for comparing models. `random` rows have natural class rates; the rest are harder."""
    truth = targets(rows)
    random, topical = picked(rows, "random"), picked(rows, "topical")
    on_topics = truth[topical], scores[topical], topic_confidence(scores[topical])
    summary = {
        "random_toxic_ap": average_precision(truth[random, TOXIC], scores[random, TOXIC]),
        "random_toxic_best_f1": best_f1(truth[random, TOXIC], scores[random, TOXIC]),
        "topical_toxic_ap": average_precision(truth[topical, TOXIC], scores[topical, TOXIC]),
        **{f"{k}_ap": average_precision(truth[:, COLUMN[k]], scores[:, COLUMN[k]]) for k in ("toxic", *KINDS)},
        "nine_way_accuracy": share(scores[:, SOFTMAX].argmax(1) == truth[:, SOFTMAX].argmax(1)),
        "six_way_accuracy": six_way_accuracy(*on_topics),
        "six_way_accuracy_at_70": six_way_accuracy(*on_topics, 0.7),
    }
    return {name: round(value, 4) for name, value in summary.items()}
