"""Has teachers from `extras-finetune` label RUNS/extras/texts.txt, and trains a small BERT on that as RUNS/NAME.

On each task a teacher counts for more the better it did on the validation part.
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from accelerate.utils import set_seed

from ..files import read_json, read_lines
from ..loop import add_training_arguments, device
from .examples import read_examples
from .model import ExtrasModel, fit, predict
from .targets import LEVEL, OPINION, OUTSIDE, TYPE, VALUE, Scores, joined, targets

TRUST_TEMPERATURE = 0.05
"""A teacher that is this far behind in F1 has 1/e of the weight."""
LABEL_REPEATS = 3
OPINION_REPEATS = 3


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--encoder", required=True, help="folder of the student")
    parser.add_argument("--teachers", nargs="+", required=True, metavar="NAME", help="folders under RUNS")
    parser.add_argument("--name", default="extras-student", help="the output folder under RUNS")
    parser.add_argument("--dropout", type=float, default=0.0, help="on hidden states")
    add_training_arguments(parser, epochs=8, learning_rate=1.5e-3, batch_tokens=32_768)


def consensus(teachers: Sequence[Path], texts: Sequence[str]) -> Scores:
    summaries = [read_json(folder / "validation.json") for folder in teachers]
    figures = torch.tensor([[s["value_macro_f1"], s["level_macro_f1"], s["name_tag_f1"]] for s in summaries])
    trust = (figures / TRUST_TEMPERATURE).softmax(0).tolist()
    each = [predict(ExtrasModel(folder), texts) for folder in teachers]
    mean = Scores(torch.zeros_like(each[0].texts), torch.zeros_like(each[0].characters))
    for scores, (on_values, on_levels, on_names) in zip(each, trust, strict=True):
        for group, weight in ((VALUE, on_values), (OPINION, on_values), (LEVEL, on_levels)):
            mean.texts[:, group] += weight * scores.texts[:, group]
        mean.characters.add_(scores.characters, alpha=on_names)
    return mean


def run(args: Namespace) -> None:
    set_seed(args.seed)
    examples = read_examples(args.runs, "train")
    texts = read_lines(args.runs / "extras/texts.txt")
    taught = consensus([args.runs / name for name in args.teachers], texts)

    # A value matters only in an opinion, and a type only in a name.
    opinion = taught.texts[:, OPINION.stop - 1]
    taught.texts[:, VALUE] *= 0.05 + opinion[:, None]
    taught.characters[:, TYPE] *= 1 - taught.characters[:, OUTSIDE, None]
    repeats = np.concatenate([1 + OPINION_REPEATS * opinion.cpu().numpy(), np.full(len(examples), LABEL_REPEATS)])
    wanted = joined([taught, targets(examples).to(device())])
    fit(ExtrasModel(args.encoder, args.dropout), texts + [example.text for example in examples], wanted, repeats, args)
