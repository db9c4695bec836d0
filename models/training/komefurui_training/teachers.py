"""The scores that fine-tuned models gave to RUNS/texts.txt."""

from argparse import ArgumentParser, Namespace

import numpy as np

from .columns import Array
from .files import read_lines


def add_teachers_argument(parser: ArgumentParser) -> None:
    parser.add_argument("--teachers", nargs="+", required=True, metavar="NAME[=WEIGHT]", help="folders under RUNS")


def read_teachers(args: Namespace) -> tuple[list[str], list[Array], list[float]]:
    """The texts, each teacher's logits, and the teachers' weights, which sum to one."""
    texts = read_lines(args.runs / "texts.txt")
    logits, weights = [], []
    for teacher in args.teachers:
        name, _, weight = teacher.partition("=")
        logits.append(np.load(args.runs / name / "scores.npy"))
        weights.append(float(weight or 1))
        if len(logits[-1]) != len(texts):
            raise ValueError(f"{name} scored another texts.txt: run `score --name {name}` again")
    return texts, logits, [weight / sum(weights) for weight in weights]
