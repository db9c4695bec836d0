"""Losses over [texts, columns] logits and targets, in which NaN means unknown. Each returns a mean over texts."""

import math

import torch
from torch import Tensor
from torch.nn import functional

from .columns import ABSTAIN, SIGMOIDS, SOFTMAX


def kind_loss(logits: Tensor, targets: Tensor, weights: Tensor | float = 1.0) -> Tensor:
    """Binary cross-entropy, summed over the kinds and sorts that are known."""
    wanted = targets[:, SIGMOIDS]
    each = functional.binary_cross_entropy_with_logits(logits[:, SIGMOIDS], wanted.nan_to_num(), reduction="none")
    return (each * weights * ~wanted.isnan()).sum(1).mean()


def cross_entropy(logits: Tensor, targets: Tensor) -> Tensor:
    """Treats abstention as a ninth class."""
    return functional.cross_entropy(logits[:, SOFTMAX], targets[:, SOFTMAX].nan_to_num())


def softmax_response(logits: Tensor, targets: Tensor) -> Tensor:
    """Cross-entropy over the topics alone. Texts without a topic add nothing."""
    return functional.cross_entropy(logits[:, :ABSTAIN], targets[:, :ABSTAIN].nan_to_num())


def deep_gamblers(logits: Tensor, targets: Tensor, reward: float) -> Tensor:
    """The paper's -log(o * p[topic] + p[abstain]), shifted by log o. A higher reward o abstains less.

    For a text without a topic no bet can win, and only the abstention term is left.
    """
    log_p = logits[:, SOFTMAX].log_softmax(1)
    kept = log_p[:, ABSTAIN:]
    payoff = torch.logaddexp(log_p[:, :ABSTAIN], kept - math.log(reward))
    return -(targets[:, SOFTMAX].nan_to_num() * torch.cat([payoff, kept], 1)).sum(1).mean()
