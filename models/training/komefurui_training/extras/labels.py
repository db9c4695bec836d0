"""Gathers the labels for names, values and reading level into RUNS/extras/labels.jsonl.

This project's labels are keyed by a hash of the text. Each carries its part, which was drawn by series or video.
"""

import re
import zlib
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from .. import corpus
from ..files import add_own_argument, read_jsonl, read_tsv
from ..rows import text_key
from ..tokenizer import normalise
from .examples import Example, Span, write_examples


def add_arguments(parser: ArgumentParser) -> None:
    add_own_argument(parser)


def normalised_spans(original: str, spans: list[Span]) -> list[Span]:
    """Where the same names stand in the normalised text."""
    text, moved = normalise(original), []
    for start, end, kind in spans:
        name, near = normalise(original[start:end]), len(normalise(original[:start]))
        if name and (found := re.compile(re.escape(name)).search(text, max(0, near - 1))):
            moved.append((found.start(), found.end(), kind))
    return moved


def parse_spans(field: str) -> list[Span]:
    """Reads `0-3:work 5-8:person`, or `-` for none."""
    return [(int(start), int(end), kind) for start, end, kind in re.findall(r"(\d+)-(\d+):(\w+)", field)]


def own_examples(folder: Path, data: Path) -> Iterator[Example]:
    groups = {record["text"]: record["group"] for record in read_jsonl(data / "labels/train.jsonl.xz")}
    common = [record["text"] for record in read_jsonl(data / "labels/train-common.jsonl")]
    texts = {text_key(text): text for text in [*groups, *common, *corpus.danmaku(data)]}

    def joined(name: str, width: int) -> list[list[str]]:
        return [[texts[key], *fields] for key, *fields in read_tsv(folder / name, width) if key in texts]

    for text, part, value, second in joined("values.tsv", 4):
        again = None if second == "-" else second
        yield Example(normalise(text), part, value, again, original=text, group=groups.get(text, ""))
    for text, part, levels in joined("levels.tsv", 3):
        yield Example(normalise(text), part, levels=[int(level) for level in levels.split(",")], original=text)
    for text, part, spans in joined("names.tsv", 3):
        yield Example(normalise(text), part, names=normalised_spans(text, parse_spans(spans)), original=text)


def given_names(data: Path) -> Iterator[Example]:
    for record in read_jsonl(data / "labels/names-train.jsonl"):
        text, group = record["text"], record["group"]
        # The seasons of a series begin with the same letters, and must land on the same side.
        part = "validation" if zlib.crc32(group[:3].encode()) % 10 == 0 else "train"
        yield Example(normalise(text), part, names=normalised_spans(text, record["names"]), original=text, group=group)


def run(args: Namespace) -> None:
    examples = [*own_examples(args.own / "extras", args.data), *given_names(args.data)]
    held_out = {example.text for example in examples if example.part != "train"}
    examples = [example for example in examples if example.part != "train" or example.text not in held_out]
    write_examples(args.runs, examples)
    print(dict(Counter(example.part for example in examples)))
