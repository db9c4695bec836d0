"""The score from which each sort is hidden, set on model-labelled texts of the validation videos."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np

from ..columns import SORTS, Array
from ..files import read_jsonl
from ..keyed import key_of_text
from ..metrics import average_precision, share

LABELS = "keyed/sorts-validation.jsonl"
CANDIDATES = np.arange(40, 91, 5) / 100
PRECISION = 0.65
"""A margin over "most", as a sort has only some dozens of examples."""
ENOUGH_EXAMPLES = 15
FEW_EXAMPLES_THRESHOLD = 0.6
ROUGH_BELOW = 0.4
"""Of the recall at the threshold."""


def labelled_texts(own: Path, texts: Iterable[str]) -> dict[str, list[str]]:
    """The sorts of those texts that have been labelled."""
    known = {key: line["sorts"] for line in read_jsonl(own / LABELS) for key in line["keys"].split()}
    return {text: known[key] for text in texts if (key := key_of_text(text)) in known}


def figures_of(scores: Array, truth: Array) -> dict[str, Any]:
    """At the lowest threshold that reaches PRECISION, or else the most precise."""
    examples, threshold = int(truth.sum()), FEW_EXAMPLES_THRESHOLD
    if examples < ENOUGH_EXAMPLES:
        return {"threshold": threshold, "examples": examples, "is_rough": True}
    # One wrong flag is assumed, so that two lucky ones do not count as certainty.
    precisions = np.array([truth[scores >= bar].sum() / ((scores >= bar).sum() + 1) for bar in CANDIDATES])
    threshold = float(CANDIDATES[np.minimum(precisions, PRECISION).argmax()])
    right, found = share(truth[scores >= threshold]), share(scores[truth] >= threshold)
    measured = {"right": right, "found": found, "ap": average_precision(truth, scores)}
    return {
        "threshold": threshold,
        "examples": examples,
        "is_rough": bool(found < ROUGH_BELOW or right < PRECISION),
        **{name: round(value, 3) for name, value in measured.items()},
    }


def sort_figures(scores: Array, labels: Iterable[list[str]]) -> dict[str, dict[str, Any]]:
    """`scores` is [texts, sorts]."""
    truth = np.array([[sort in own for sort in SORTS] for own in labels], bool).reshape(-1, len(SORTS))
    return {sort: figures_of(scores[:, at], truth[:, at]) for at, sort in enumerate(SORTS)}
