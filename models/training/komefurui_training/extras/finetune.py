"""Trains an encoder on the labels for names, values and reading level, and saves it as RUNS/NAME."""

from argparse import ArgumentParser, Namespace
from random import Random

import numpy as np
from accelerate.utils import set_seed

from ..loop import add_training_arguments
from .examples import read_examples
from .model import ExtrasModel, fit
from .swaps import NameSwapper
from .targets import VALUE, targets

SWAPPED_COPIES = 8


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--encoder", required=True, help="folder or hub name of a BERT or RoBERTa")
    parser.add_argument("--name", default="extras-teacher", help="the output folder under RUNS")
    parser.add_argument("--swaps", type=float, default=1.0, help="texts with swapped names for each text with names")
    parser.add_argument("--dropout", type=float, default=0.1, help="on hidden states")
    add_training_arguments(parser, epochs=4, learning_rate=2e-4, batch_tokens=2048)


def run(args: Namespace) -> None:
    set_seed(args.seed)
    examples = read_examples(args.runs, "train")
    swapper = NameSwapper(examples, args.data, Random(args.seed))
    swapped = [swapper.swap_labelled(example) for example in examples if example.names for _ in range(SWAPPED_COPIES)]
    repeats = np.repeat([1, args.swaps / SWAPPED_COPIES], [len(examples), len(swapped)])

    wanted = targets(examples + swapped)
    # Macro F1 counts a rare value as much as a common one.
    counts = wanted.texts[:, VALUE].sum(0).clamp(min=1)
    wanted.texts[:, VALUE] *= (counts.mean() / counts).sqrt()
    texts = [example.text for example in examples + swapped]
    fit(ExtrasModel(args.encoder, args.dropout), texts, wanted, repeats, args)
