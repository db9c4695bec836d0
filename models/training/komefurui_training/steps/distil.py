"""Trains a small BERT on the teachers' averaged scores and the labels, and saves it as RUNS/NAME.

With the checkpoint as both the start and a teacher, this fine-tunes it: whatever no label speaks of stays as it was.
"""

from argparse import ArgumentParser, Namespace

from accelerate.utils import set_seed

from ..classifier import CHECKPOINT, Classifier
from ..distillation import add_lesson_arguments, learn, read_lessons, validate
from ..loop import add_training_arguments
from ..material import Material


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--encoder", default=CHECKPOINT, help="the folder of the BERT to start from")
    parser.add_argument("--name", default="student", help="the output folder under RUNS")
    parser.add_argument("--dropout", type=float, default=0.03, help="on hidden states")
    add_lesson_arguments(parser)
    add_training_arguments(parser, epochs=1, learning_rate=3e-5, batch_tokens=4096)


def run(args: Namespace) -> None:
    set_seed(args.seed)
    model = Classifier(args.encoder, args.dropout)
    if learn(model, read_lessons(model.tokenizer, Material.load(args.runs), args), args):
        model.save(args.runs / args.name)
        validate(model, model.tokenizer, args)
