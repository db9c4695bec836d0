"""Reproduces the second stage of Han, Nishihara and Shan: value estimation, trained on concatenated opinions.

A document is up to ten opinions with one value from one series or video. Each pair within it is a training row.
"clean" splits by series or video and then concatenates. "leaky" concatenates and then splits the pairs at random,
so the sentences of a test pair were trained on in other pairs.
"""

import itertools
from argparse import ArgumentParser, Namespace
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from random import Random

import numpy as np
from accelerate.utils import set_seed
from sklearn.metrics import accuracy_score, f1_score

from ..extras.examples import VALUES, Example, read_examples
from ..extras.model import ExtrasModel, fit, predict
from ..extras.targets import VALUE, targets
from ..files import write_json
from ..loop import add_training_arguments
from .comparison import add_encoder_arguments

DOCUMENT_SIZE = 10
LEAKY_TEST_SHARE = 0.1

Opinions = tuple[Example, ...]
"""The sentences of one input."""


def add_arguments(parser: ArgumentParser) -> None:
    add_encoder_arguments(parser)
    parser.add_argument("--name", default="values", help="the working folder under RUNS")
    parser.add_argument("--repeats", type=int, default=3, help="runs to average, each with its own seed")
    parser.add_argument("--single-epochs", type=float, default=5, help="--epochs when nothing is concatenated")
    add_training_arguments(parser, epochs=2, learning_rate=2e-4, batch_tokens=2048)


def pairs(examples: Sequence[Example]) -> list[Opinions]:
    alike = defaultdict(list)
    for example in examples:
        alike[example.group, example.value].append(example)
    documents = [each[at : at + DOCUMENT_SIZE] for each in alike.values() for at in range(0, len(each), DOCUMENT_SIZE)]
    return [pair for document in documents for pair in itertools.combinations(document, 2)]


def alone(examples: Iterable[Example]) -> list[Opinions]:
    return [(example,) for example in dict.fromkeys(examples)]


def concatenated(inputs: Sequence[Opinions]) -> list[Example]:
    return [Example("。".join(example.text for example in each), value=each[0].value) for each in inputs]


def trained(inputs: Sequence[Opinions], epochs: float, seed: int, args: Namespace) -> ExtrasModel:
    set_seed(seed)
    model, rows = ExtrasModel(args.encoder, dropout=0.1), concatenated(inputs)
    options = Namespace(**vars(args) | {"epochs": epochs, "seed": seed})
    fit(model, [row.text for row in rows], targets(rows), np.ones(len(rows)), options)
    return model


def measure(model: ExtrasModel, inputs: Sequence[Opinions]) -> tuple[float, float]:
    rows = concatenated(inputs)
    predicted = [VALUES[i] for i in predict(model, [row.text for row in rows]).texts[:, VALUE].argmax(1).tolist()]
    truth = [row.value for row in rows]
    return accuracy_score(truth, predicted), f1_score(truth, predicted, average="macro")


def run(args: Namespace) -> None:
    train, test = ([e for e in read_examples(args.runs, part) if e.value and e.group] for part in ("train", "test"))
    figures = defaultdict(list)
    for seed in range(args.seed, args.seed + args.repeats):
        mixed = pairs(train + test)
        Random(seed).shuffle(mixed)
        cut = round(LEAKY_TEST_SHARE * len(mixed))
        clean_tests = alone(test), pairs(test)
        for split, size, inputs, tests in (
            ("clean", 1, alone(train), clean_tests),
            ("clean", 2, pairs(train), clean_tests),
            ("leaky", 2, mixed[cut:], (alone(itertools.chain(*mixed[:cut])), mixed[:cut])),
        ):
            model = trained(inputs, args.single_epochs if size == 1 else args.epochs, seed, args)
            for test_size, asked in enumerate(tests, 1):
                figures[split, size, test_size].append(measure(model, asked))

    rows = [
        {"split": split, "train_sentences": size, "test_sentences": test_size}
        | dict(zip(("accuracy", "macro_f1"), np.mean(each, 0).round(4).tolist(), strict=True))
        | {"macro_f1_each": [round(f1, 4) for _, f1 in each]}
        for (split, size, test_size), each in figures.items()
    ]
    sizes = {"train_opinions": len(train), "train_pairs": len(pairs(train)), "test_opinions": len(test)}
    write_json(args.results / "values.json", {"encoder": Path(args.encoder).name, **sizes, "rows": rows})
    print(*rows, sep="\n")
