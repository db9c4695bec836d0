"""Writes RUNS/extras/texts.txt: comments for the teachers to label, and copies with other names. None is held out."""

from argparse import ArgumentParser, Namespace
from random import Random

import numpy as np

from .. import corpus
from ..files import write_lines
from ..tokenizer import normalise
from .examples import read_examples
from .swaps import NameSwapper


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--texts", type=int, default=900_000, help="how many comments to draw from the corpus")


def run(args: Namespace) -> None:
    pool = list(dict.fromkeys(corpus.danmaku(args.data) + corpus.topical(args.data)))
    # Opinions are few, and long.
    chances = np.array([len(text) for text in pool]).clip(8, 30)
    order = np.argsort(np.random.default_rng(args.seed).exponential(size=len(pool)) / chances)
    drawn = [normalise(pool[index]) for index in order[: args.texts]]

    examples = read_examples(args.runs, "train")
    swapper = NameSwapper(examples, args.data, Random(args.seed))
    named = [example for example in examples if example.names]
    swapped = [swapper.swap_labelled(example).text for example in swapper.rng.choices(named, k=args.texts // 8)]
    swapped += map(swapper.swap_unlabelled, drawn)

    held_out = {example.text for part in ("validation", "test") for example in read_examples(args.runs, part)}
    labelled = [example.text for example in examples]
    texts = [text for text in dict.fromkeys(labelled + drawn + swapped) if text and text not in held_out]
    write_lines(args.runs / "extras/texts.txt", texts)
    print(f"{len(texts)} texts")
