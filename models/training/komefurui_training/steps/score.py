"""Has a BERT that reads one text at a time score RUNS/texts.txt, and keeps the logits as RUNS/NAME/scores.npy."""

from argparse import ArgumentParser, Namespace

import numpy as np

from ..classifier import Classifier
from ..distillation import validate
from ..files import read_lines
from ..loop import compile_layers, predict
from ..tokenizer import encode_cached


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--name", required=True, help="the output folder under RUNS")
    parser.add_argument("--model", help="the model's folder, if it is not that one")
    parser.add_argument("--compile", action="store_true", help="compile the encoder's layers; pays on long GPU runs")


def run(args: Namespace) -> None:
    model = Classifier(args.model or args.runs / args.name)
    if args.compile:
        compile_layers(model)
    validate(model, model.tokenizer, args)
    tokens = encode_cached(model.tokenizer, read_lines(args.runs / "texts.txt"), args.runs)
    np.save(args.runs / args.name / "scores.npy", predict(model, tokens).astype(np.float16))
