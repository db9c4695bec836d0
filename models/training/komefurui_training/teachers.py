"""The scores that fine-tuned models gave to RUNS/texts.txt."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence

import numpy as np

from .columns import Array
from .files import read_lines


def add_teachers_argument(parser: ArgumentParser) -> None:
    parser.add_argument("--teachers", nargs="+", required=True, metavar="NAME[=WEIGHT]", help="folders under RUNS")


def parse_weighted(entries: Sequence[str]) -> tuple[list[str], list[float]]:
    """Reads NAME[=WEIGHT] entries. The weights are scaled to sum to one."""
    parts = [entry.partition("=") for entry in entries]
    weights = [float(weight or 1) for _, _, weight in parts]
    return [name for name, _, _ in parts], [weight / sum(weights) for weight in weights]


def read_teachers(args: Namespace) -> tuple[list[str], list[Array], list[float]]:
    """The texts, each teacher's logits, and the teachers' weights."""
    texts = read_lines(args.runs / "texts.txt")
    names, weights = parse_weighted(args.teachers)
    logits = [np.load(args.runs / name / "scores.npy") for name in names]
    for name, scores in zip(names, logits, strict=True):
        if len(scores) != len(texts):
            raise ValueError(f"{name} scored another texts.txt: run `score --name {name}` again")
    return texts, logits, weights
