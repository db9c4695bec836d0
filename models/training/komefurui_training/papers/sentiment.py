"""Sentiment transfer for one encoder: fine-tunes it on each set in DATA/public/sentiment and reports the test figures.

The sets are for non-commercial use, so the models are thrown away. The copy of WRIME has emotions but no polarity and
no training split: polarity is the readers' strongest positive emotion less their strongest negative one, and five
sixths of its development split are the training rows.
"""

from argparse import ArgumentParser, Namespace
from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy as np
import torch
from accelerate.utils import set_seed
from sklearn.metrics import cohen_kappa_score, mean_absolute_error
from torch import Tensor, nn
from torch.nn import functional

from ..classifier import Classifier
from ..columns import Array
from ..files import read_jsonl
from ..loop import device, predict
from ..tokenizer import encode
from . import comparison

POSITIVE = ("Joy", "Anticipation", "Trust")
NEGATIVE = ("Sadness", "Anger", "Fear", "Disgust")

Splits = dict[str, list[tuple[str, int]]]
"""Texts with their classes, most negative first, under "train", "dev" and "test"."""


def add_arguments(parser: ArgumentParser) -> None:
    comparison.add_search_arguments(parser, epochs=5, batch_tokens=1024)


def hotel_reviews(folder: Path) -> Splits:
    splits: Splits = defaultdict(list)
    for record in read_jsonl(folder / "jrte_hotel_pn.jsonl.xz"):
        splits[record["split"]].append((record["text"], record["label"] + 1))
    return splits


def wrime(folder: Path, strongest: int) -> Splits:
    splits: Splits = defaultdict(list)
    for number, record in enumerate(read_jsonl(folder / "wrime_v1_dev_test.jsonl.xz")):
        positive, negative = (max(record[f"Avg. Readers_{name}"] for name in side) for side in (POSITIVE, NEGATIVE))
        split = "train" if record["split"] == "dev" and number % 6 else record["split"]
        splits[split].append((record["text"], int(np.clip(positive - negative, -strongest, strongest)) + strongest))
    return splits


def ordinal_measures(truth: Array, predicted: Array, classes: int) -> dict[str, float]:
    kappa = cohen_kappa_score(truth, predicted, labels=range(classes), weights="quadratic")
    ordinal = {"mae": round(float(mean_absolute_error(truth, predicted)), 4), "qwk": round(float(kappa), 4)}
    return comparison.macro_measures(truth, predicted) | ordinal


def transfer(start: Classifier, splits: Splits, classes: int, args: Namespace) -> dict[str, Any]:
    set_seed(args.seed)
    start.head = nn.Linear(start.head.in_features, classes)
    tokens = {name: encode(start.tokenizer, [text for text, _ in rows]) for name, rows in splits.items()}
    truth = {name: np.array([label for _, label in rows]) for name, rows in splits.items()}
    wanted = torch.from_numpy(truth["train"]).to(device())

    def loss(logits: Tensor, texts: Tensor, _: float) -> Tensor:
        return functional.cross_entropy(logits, wanted[texts])

    def measure(model: Classifier, split: str) -> dict[str, float]:
        return ordinal_measures(truth[split], predict(model, tokens[split], args.batch_tokens).argmax(1), classes)

    once = np.ones(len(wanted))
    tuned = (
        (rate, comparison.tuned_copy(start, tokens["train"], once, loss, rate, args)) for rate in args.learning_rates
    )
    learning_rate, best = max(tuned, key=lambda pair: measure(pair[1], "dev")["qwk"])
    rows = {name: len(part) for name, part in splits.items()}
    return {"classes": classes, "rows": rows, "learning_rate": learning_rate, **measure(best, "test")}


def run(args: Namespace) -> None:
    folder = args.data / "public/sentiment"
    start = Classifier(args.encoder, comparison.DROPOUT).to(device())
    tasks = {
        "wrime_five": transfer(start, wrime(folder, 2), 5, args),
        "wrime_three": transfer(start, wrime(folder, 1), 3, args),
        "hotel_reviews": transfer(start, hotel_reviews(folder), 3, args),
    }
    comparison.write_result(args, "sentiment", {"epochs": args.epochs, "tasks": tasks})
