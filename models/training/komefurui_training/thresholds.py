"""The score from which each kind is flagged, at each strictness."""

from collections.abc import Mapping

import numpy as np

from .columns import COLUMN, KINDS, TOXIC, TOXIC_KINDS, Array

STRICTNESS = {"lenient": 0.4, "normal": 1.0, "strict": 2.5}
"""Multiplies how much may be flagged."""
CANDIDATES = np.round(np.geomspace(0.01, 0.999, 600), 4)


def flagged_toxic(scores: Array, thresholds: Mapping[str, float]) -> Array:
    flags: Array = np.any([scores[:, COLUMN[kind]] >= thresholds[kind] for kind in TOXIC_KINDS], axis=0)
    return flags


def lowest_threshold(scores: Array, allowed: float) -> float:
    """The lowest candidate that at most `allowed` of the scores reach."""
    fits = (scores[:, None] >= CANDIDATES).sum(0) <= allowed
    return float(CANDIDATES[fits.argmax() if fits.any() else -1])


def toxic_thresholds(clean: Array, budget: float, abuse_share: float) -> dict[str, float]:
    """Together these hide `budget` of the clean texts. Abuse spends first; rude and sexual share one threshold."""
    allowed = budget * len(clean)
    abuse = lowest_threshold(clean[:, COLUMN["abuse"]], abuse_share * allowed)
    left = clean[clean[:, COLUMN["abuse"]] < abuse]
    others = lowest_threshold(left[:, [COLUMN["rude"], COLUMN["sexual"]]].max(1), allowed - (len(clean) - len(left)))
    return {"abuse": min(abuse, others), "rude": others, "sexual": others}


def choose_thresholds(
    scores: Array, truth: Array, harmless: Array, budget: float, abuse_share: float
) -> dict[str, dict[str, float]]:
    """`scores` and `truth` are of texts drawn at random. At normal strictness no row of `harmless` is flagged toxic."""
    levels = {}
    for level, factor in STRICTNESS.items():
        chosen = toxic_thresholds(scores[truth[:, TOXIC] == 0], factor * budget, abuse_share)
        for kind in KINDS:
            column = COLUMN[kind]
            if kind not in TOXIC_KINDS:
                # Flagging as many texts as truly have the kind is steadier than the best F1 over a few dozen.
                chosen[kind] = lowest_threshold(scores[:, column], factor * truth[:, column].sum())
            elif factor <= 1:
                chosen[kind] = max(chosen[kind], lowest_threshold(harmless[:, column], 0))
        levels[level] = chosen
    for kind in KINDS:
        levels["lenient"][kind] = max(levels["lenient"][kind], levels["normal"][kind])
        levels["strict"][kind] = min(levels["strict"][kind], levels["normal"][kind])
    return levels
