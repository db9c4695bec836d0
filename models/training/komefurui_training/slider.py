"""Rankings for the coverage slider, and what each keeps and removes."""

import numpy as np

from .columns import ABSTAIN, COLUMN, Array
from .metrics import most_confident, share, topic_confidence

COVERAGE = 0.7
NOISE = [COLUMN["feud"], COLUMN["chatter"]]
SHIPPED_POWER = 10
"""As `relevance` in src/core/ranking.ts has it."""


def relevance(scores: Array, power: int = SHIPPED_POWER, confidence: Array | None = None) -> Array:
    """Confidence in a topic, lowered by the chances of feud and chatter. By default it is that of not abstaining."""
    confidence = 1 - scores[:, ABSTAIN] if confidence is None else confidence
    lowered: Array = confidence * (1 - scores[:, NOISE].astype(float)).prod(1) ** power
    return lowered


def slider_summary(truth: Array, ranking: Array) -> dict[str, float]:
    kept = np.isin(np.arange(len(ranking)), most_confident(ranking, COVERAGE))
    return {
        "topical_kept": round(share(kept[(truth[:, :ABSTAIN] == 1).any(1)]), 4),
        "feud_and_chatter_removed": round(share(~kept[(truth[:, NOISE] == 1).any(1)]), 4),
    }


def compare_rankings(truth: Array, scores: Array) -> list[dict[str, object]]:
    confidences = {"1 - abstain": None, "top topic": topic_confidence(scores)}
    return [
        {"confidence": name, "power": power, **slider_summary(truth, relevance(scores, power, confidence))}
        for name, confidence in confidences.items()
        for power in (0, 4, SHIPPED_POWER, 16, 32)
    ]
