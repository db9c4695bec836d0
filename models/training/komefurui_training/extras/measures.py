"""Measures that the papers' methods and the shipped model share."""

from collections.abc import Hashable, Sequence, Set


def span_measures(truth: Sequence[Set[Hashable]], found: Sequence[Set[Hashable]]) -> dict[str, float]:
    """Takes one set of spans for each text. Only an exact match counts."""
    right = sum(len(wanted & given) for wanted, given in zip(truth, found, strict=True))
    wanted, given = sum(map(len, truth)), sum(map(len, found))
    shares = {"precision": (right, given), "recall": (right, wanted), "f": (2 * right, wanted + given)}
    return {name: round(part / max(whole, 1), 4) for name, (part, whole) in shares.items()}
