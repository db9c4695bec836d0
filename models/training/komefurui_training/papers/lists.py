"""Derives the black and grey word lists from the training labels.

The candidates are the tokenizer's pieces and the public NG lists. A word's shade is how often texts with it are toxic.
"""

from argparse import ArgumentParser, Namespace
from collections import Counter

from .. import corpus
from ..columns import TOXIC
from ..files import write_lines
from ..rows import read_rows, targets
from ..tokenizer import load_tokenizer, normalise
from ..word_lists import add_lists_argument, any_of, list_path

LONGEST_WORD = 10
BLACK_FROM = 0.8
GREY_FROM = 0.4


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--tokenizer", required=True, help="tokenizer.json, or a folder with one")
    add_lists_argument(parser)


def run(args: Namespace) -> None:
    public = {normalise(word) for word in corpus.word_list(args.data, "ng_*")}
    candidates = {word for word in public | set(load_tokenizer(args.tokenizer).get_vocab()) if word[:1].isalpha()}
    rows = read_rows([args.runs / "labels/train.jsonl"])
    seen: Counter[str] = Counter()
    toxic: Counter[str] = Counter()
    for row, is_toxic in zip(rows, targets(rows)[:, TOXIC], strict=True):
        text = normalise(row.text)
        words = candidates & {text[i : i + n] for i in range(len(text)) for n in range(1, LONGEST_WORD + 1)}
        seen.update(words)
        toxic.update(words if is_toxic else ())

    # Two imagined clean texts keep a word off the lists until there is evidence; a public list counts as some.
    rate = {word: (toxic[word] + (word in public)) / (seen[word] + 2) for word in toxic}
    black = {word for word in rate if rate[word] >= BLACK_FROM}
    holds_black = any_of(black)
    grey = {word for word in rate if rate[word] >= GREY_FROM and not holds_black.search(word)}
    for shade, words in (("black", black), ("grey", grey)):
        shortest = [word for word in sorted(words) if not any(other in word for other in words - {word})]
        write_lines(list_path(args.lists, shade), shortest)
        print(f"{len(shortest)} {shade} words")
