"""Trains a small BERT to give the teachers' averaged scores, and saves it as RUNS/NAME."""

from argparse import ArgumentParser, Namespace

from accelerate.utils import set_seed

from ..classifier import Classifier
from ..distillation import add_lesson_arguments, read_lessons, teach
from ..loop import add_training_arguments
from ..validation import validate


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--encoder", required=True, help="folder of the student")
    parser.add_argument("--name", default="student", help="the output folder under RUNS")
    parser.add_argument("--dropout", type=float, default=0.05, help="on hidden states")
    add_lesson_arguments(parser)
    add_training_arguments(parser, epochs=10, learning_rate=1.2e-3, batch_tokens=65_536)


def run(args: Namespace) -> None:
    set_seed(args.seed)
    model = Classifier(args.encoder, args.dropout)
    if teach(model, read_lessons(model.tokenizer, args), args):
        out = args.runs / args.name
        model.save(out)
        validate(model, model.tokenizer, args.runs / "labels/validation.jsonl", out, args.batch_tokens)
