"""Distils the fast layer's first stage into RUNS/NAME, and sets texts aside there for `stack` to train on."""

from argparse import ArgumentParser, Namespace

import numpy as np
from accelerate.utils import set_seed

from ..distillation import MOST_INTEREST, add_lesson_arguments, read_lessons, teach
from ..first_stage import FirstStage
from ..loop import add_training_arguments
from ..tokenizer import load_tokenizer
from ..validation import validate

ASIDE_SHARE = 0.025


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--tokenizer", required=True, help="the student's tokenizer.json, or a folder with it")
    parser.add_argument("--name", default="fast", help="the output folder under RUNS")
    parser.add_argument("--width", type=int, default=96, help="of the embeddings")
    parser.add_argument("--channels", type=int, default=192, help="of the window and the hidden layer")
    parser.add_argument("--buckets", type=int, default=24_571, help="rows of the bigram table")
    add_lesson_arguments(parser)
    add_training_arguments(parser, epochs=5, learning_rate=6e-3, batch_tokens=65_536)


def run(args: Namespace) -> None:
    set_seed(args.seed)
    model = FirstStage(load_tokenizer(args.tokenizer), args.width, args.channels, args.buckets)
    lessons = read_lessons(model.tokenizer, args)
    # The second stage corrects this one's errors, so it needs texts that this one has not seen.
    drawn = np.random.default_rng(args.seed).random(len(lessons.repeats)) < ASIDE_SHARE
    aside = drawn & (lessons.repeats <= MOST_INTEREST)
    lessons.repeats[aside] = 0
    if teach(model, lessons, args):
        out = args.runs / args.name
        model.save(out)
        lengths = lessons.tokens.lengths
        ids, logits = lessons.tokens.ids[np.repeat(aside, lengths)], lessons.logits[aside].astype(np.float16)
        np.savez_compressed(out / "aside.npz", ids=ids, lengths=lengths[aside], logits=logits)
        validate(model, model.tokenizer, args.runs / "labels/validation.jsonl", out, args.batch_tokens)
