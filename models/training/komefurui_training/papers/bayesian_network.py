"""Learns the structure of a Bayesian network over binary variables, greedily by BIC."""

import numpy as np
from scipy.special import xlogy

from ..columns import Array

MOST_PARENTS = 3


def bic(data: Array, child: int, parents: list[int]) -> float:
    """`data` is [variables, rows] of 0 and 1."""
    states = sum((data[parent] << place for place, parent in enumerate(parents, 1)), data[child])
    counts = np.bincount(states, minlength=2 << len(parents)).reshape(-1, 2)
    likelihood = xlogy(counts, counts / np.maximum(counts.sum(1, keepdims=True), 1)).sum()
    return float(likelihood - len(counts) * np.log(data.shape[1]) / 2)


def learn_parents(data: Array) -> list[list[int]]:
    """Each variable's parents. Adds the best edge that closes no cycle, until none pays for its parameters."""
    size = len(data)
    parents: list[list[int]] = [[] for _ in range(size)]
    reaches = np.eye(size, dtype=bool)

    def gains_of(child: int) -> Array:
        if len(parents[child]) == MOST_PARENTS:
            return np.zeros(size)
        now = bic(data, child, parents[child])
        return np.array([bic(data, child, [*parents[child], new]) - now for new in range(size)])

    gains = np.stack([gains_of(child) for child in range(size)])
    while (allowed := np.where(reaches, 0, gains)).max() > 0:
        child, parent = divmod(int(allowed.argmax()), size)
        parents[child].append(parent)
        reaches |= np.outer(reaches[:, parent], reaches[child])
        gains[child] = gains_of(child)
    return parents
