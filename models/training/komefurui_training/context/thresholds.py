"""The score from which each kind is flagged, at each strictness."""

import numpy as np

from ..columns import Array
from .figures import TOXIC_PART, f1, toxic_figures
from .truth import Truth

LIMITS = {"harmless_lost": 0.006, "lost": 0.013}
GOALS = {"f1": 0.48, "caught": 0.70, "abuse_caught": 0.66}
STRICTNESS = {"lenient": 3.0, "normal": 1.0, "strict": 1 / 3}
"""Multiplies the odds from which a kind is flagged."""
CANDIDATES = np.geomspace(0.02, 0.95, 150)
DIGITS = 3
ABUSE_WEIGHTS = (1, 2, 3)
"""How many times lower abuse's threshold may be. Three free thresholds would overspend on new series."""


def toxic_thresholds(scores: Array, truth: Truth, floors: Array, *bound: Array) -> Array:
    """Within the limits, those that come nearest to the goals, each counted until it is met; then the best F1.

    The scores in `bound` must keep within the limits too, and each threshold lies above its floor.
    """
    options = np.array([[shared / weight, shared, shared] for shared in CANDIDATES for weight in ABUSE_WEIGHTS])
    options = np.maximum(options, floors[TOXIC_PART] + 10**-DIGITS).round(DIGITS)
    measured = [toxic_figures((each[:, TOXIC_PART] >= options[:, None]).max(2), truth) for each in (scores, *bound)]
    excess = sum(np.maximum(each[name] - limit, 0) for each in measured for name, limit in LIMITS.items())
    figures = measured[0]
    nearness = sum(np.minimum(figures[name] / goal, 1) for name, goal in GOALS.items())
    return np.asarray(options[np.lexsort(np.array([figures["f1"], nearness, -excess]))[-1]])


def f1_threshold(scores: Array, truth: Array) -> float:
    """Calibrated scores reach their best F1 from half of it, which is steadier than the peak over a few dozen rows."""
    return max(float(f1(scores >= CANDIDATES[:, None], truth == 1).max()) / 2, float(CANDIDATES[0]))


def lettered_thresholds(scores: Array, truth: Truth, floors: Array, *bound: Array) -> Array:
    others = [f1_threshold(scores[:, at], truth.labels[:, at]) for at in range(TOXIC_PART.stop, scores.shape[1])]
    return np.concatenate([toxic_thresholds(scores, truth, floors, *bound), others])


def at_strictness(normal: Array, floors: Array, level: str) -> Array:
    """`floors` has each kind's highest score among texts that nothing may flag."""
    lowest = floors + 10**-DIGITS
    normal = np.maximum(normal, lowest)
    odds = STRICTNESS[level] * normal
    return np.asarray(np.maximum(odds / (odds + 1 - normal), lowest).round(DIGITS))
