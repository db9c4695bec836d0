"""The network of src/context/network.ts: one hidden layer, which shifts each kind's logit by a bounded amount."""

from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from ..columns import LETTERS, TOXIC_KINDS, UNWANTED, Array

LETTERED = slice(UNWANTED.start + 1, UNWANTED.stop)
"""In a row, and among the features, which begin with that row's logits."""
HIDDEN = 32
MOST_DOWN = 3.0
"""Whatever surrounds a text, a plain score of 0.9 stays above 0.3."""
MOST_UP = [1.5 if kind in TOXIC_KINDS else 4.0 for kind in LETTERS.values()]
"""With more room for the toxic kinds, a hostile thread gets its civil comments hidden."""
BATCH = 256
LEARNING_RATE, WEIGHT_DECAY = 5e-3, 0.05


class Network(nn.Module):
    def __init__(self, sample: Array) -> None:
        super().__init__()
        self.mean, self.spread = torch.from_numpy(sample.mean(0)), torch.from_numpy(sample.std(0) + 0.02)
        self.hidden = nn.Linear(sample.shape[1], HIDDEN)
        self.output = nn.Linear(HIDDEN, len(LETTERS))

    def shifts(self, features: Tensor) -> Tensor:
        sums = self.output(nn.functional.silu(self.hidden((features - self.mean) / self.spread)))
        most = torch.where(sums < 0, MOST_DOWN, torch.tensor(MOST_UP))
        return most * torch.tanh(sums / most)

    def forward(self, features: Tensor) -> Tensor:
        return features[:, LETTERED] + self.shifts(features)

    @torch.no_grad()
    def scores(self, features: Array) -> Array:
        return self.forward(torch.from_numpy(features)).sigmoid().numpy()

    @torch.no_grad()
    def as_json(self) -> dict[str, Any]:
        """The scaling of the features is folded into the weights. A TypeScript test repeats the example."""
        weights = self.hidden.weight / self.spread
        example = self.mean + self.spread * torch.arange(len(self.mean)).cos()
        return {
            "most_down": MOST_DOWN,
            "most_up": MOST_UP,
            "hidden": rounded(torch.column_stack([weights, self.hidden.bias - weights @ self.mean])),
            "output": rounded(torch.column_stack([self.output.weight, self.output.bias])),
            "example": {"features": rounded(example), "shifts": rounded(self.shifts(example))},
        }


def rounded(values: Tensor) -> Any:
    return values.double().numpy().round(5).tolist()


def fit(features: Array, targets: Array, weights: Array, chances: Array, epochs: float, seed: int) -> Network:
    """An epoch shows each row with its chance."""
    torch.manual_seed(seed)
    rng = np.random.default_rng(seed)
    steps = int(epochs * chances.sum() / BATCH) + 1
    batches = rng.choice(len(chances), (steps, BATCH), p=chances / chances.sum())
    network = Network(features[batches[:100].ravel()])
    optimiser = torch.optim.AdamW(network.parameters(), LEARNING_RATE, weight_decay=WEIGHT_DECAY)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0, steps)
    for batch in batches:
        inputs, target, weight = (torch.from_numpy(each[batch]) for each in (features, targets, weights))
        optimiser.zero_grad()
        nn.functional.binary_cross_entropy_with_logits(network(inputs), target, weight).backward()
        optimiser.step()
        schedule.step()
    return network
