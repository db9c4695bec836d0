"""Quantizes a fine-tuned or distilled BERT into the model folder. `calibrate` then completes the folder."""

from argparse import ArgumentParser, Namespace

from ..classifier import Classifier
from ..model_folder import add_folder_argument, write_classifier


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--name", default="student", help="the BERT's folder under RUNS")
    add_folder_argument(parser)


def run(args: Namespace) -> None:
    write_classifier(Classifier(args.runs / args.name), args.folder)
