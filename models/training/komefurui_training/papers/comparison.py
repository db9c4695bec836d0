"""What the steps that compare encoders share: their options, the topic test rows, and one short fine-tuning run."""

import copy
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from accelerate.utils import set_seed
from sklearn.metrics import accuracy_score, precision_recall_fscore_support
from torch import Tensor, nn

from ..batches import Batch, shuffled
from ..classifier import Classifier
from ..columns import PAPER_TOPICS, Array
from ..files import add_results_argument, read_jsonl, write_json
from ..loop import add_training_arguments, train
from ..rows import Row
from ..tokenizer import Tokens

LEARNING_RATES = (3e-5, 1e-4, 3e-4)
DROPOUT = 0.1

RowLoss = Callable[[Tensor, Tensor, float], Tensor]
"""Takes a batch's logits, its rows' indices, and the share of the run that is done."""


def add_encoder_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--encoder", required=True, help="folder or hub name of a pre-trained BERT or RoBERTa")
    add_results_argument(parser)


def add_search_arguments(parser: ArgumentParser, *, epochs: float, batch_tokens: int) -> None:
    add_encoder_arguments(parser)
    add_training_arguments(parser, epochs=epochs, learning_rate=LEARNING_RATES[1], batch_tokens=batch_tokens)
    parser.add_argument(
        "--learning-rates", type=float, nargs="+", default=LEARNING_RATES, help="searched in place of --learning-rate"
    )


def write_result(args: Namespace, experiment: str, figures: dict[str, Any]) -> None:
    """One file for each encoder, so that encoders can be measured side by side or on different machines."""
    name = Path(args.encoder).name
    write_json(args.results / experiment / f"{name}.json", {"encoder": name, **figures})


def agreed_topic_rows(data: Path) -> list[Row]:
    """The test rows that both labellings put on the same one of the paper's six topics."""
    records = read_jsonl(data / "labels/test-topics.jsonl")
    rows = [
        Row(record["text"], record["a"]["topic"]) for record in records if record["a"]["topic"] == record["b"]["topic"]
    ]
    return [row for row in rows if row.topic in PAPER_TOPICS]


def topic_numbers(rows: Sequence[Row]) -> Array:
    return np.array([PAPER_TOPICS.index(row.topic) for row in rows])


def macro_measures(truth: Array, predicted: Array) -> dict[str, float]:
    precision, recall, f1, _ = precision_recall_fscore_support(truth, predicted, average="macro", zero_division=0)
    measures = {"accuracy": accuracy_score(truth, predicted), "precision": precision, "recall": recall, "f1": f1}
    return {name: round(float(value), 4) for name, value in measures.items()}


def tuned_copy(
    start: Classifier, tokens: Tokens, repeats: Array, loss: RowLoss, learning_rate: float, args: Namespace
) -> Classifier:
    """Every copy has the same seed, so runs differ only in their loss and learning rate."""
    set_seed(args.seed)
    model = copy.deepcopy(start)
    # These runs are short and many: none may resume from another's checkpoint.
    settings = Namespace(**vars(args) | {"learning_rate": learning_rate, "checkpoint_seconds": float("inf")})

    def batch_loss(model: nn.Module, batch: Batch, progress: float) -> Tensor:
        return loss(model(batch), batch.texts, progress)

    train(model, tokens, lambda rng: shuffled(repeats, rng), batch_loss, settings, args.runs / "comparison")
    return model
