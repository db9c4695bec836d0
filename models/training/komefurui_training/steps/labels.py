"""Gathers the labels of texts alone into RUNS/labels/train.jsonl and validation.jsonl.

The sources are the data folder's labels, this project's labels (keyed by a hash of the text, and overriding the data
folder's) and its model-written comments. Validation takes whole series and videos, and the project's random sample.
"""

import zlib
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from .. import corpus
from ..files import add_own_argument, read_jsonl, read_tsv
from ..rows import Row, read_rows, text_key, write_rows


def add_arguments(parser: ArgumentParser) -> None:
    add_own_argument(parser)


def is_held_out(group: str, picked: str) -> bool:
    if picked == "topical":
        return zlib.crc32(group.encode()) % 5 == 0
    # The seasons of a series begin with the same letters, and must land on the same side.
    return zlib.crc32(group[:3].encode()) % 15 == 0


def parse_kinds(field: str) -> list[str]:
    return [] if field == "-" else field.split(",")


def keyed_rows(path: Path, data: Path, labelled: list[Row]) -> dict[str, Row]:
    """The project's labels, joined to their texts."""
    if not path.exists():
        return {}
    labels = {key: (topic, parse_kinds(kinds), picked) for key, topic, kinds, picked in read_tsv(path, 4)}
    texts = [row.text for row in labelled] + corpus.danmaku(data) + corpus.elsewhere(data)
    return {text: Row(text, *label) for text in texts if (label := labels.get(text_key(text)))}


def written_rows(folder: Path) -> list[Row]:
    lines = [fields for path in sorted(folder.glob("*.tsv")) for fields in read_tsv(path, 3)]
    return [Row(text, topic, parse_kinds(kinds), "written") for topic, kinds, text in lines]


def run(args: Namespace) -> None:
    source = args.data / "labels/train.jsonl.xz"
    given = read_rows([source])
    own = keyed_rows(args.own / "labels.tsv", args.data, given)
    train: list[Row] = []
    validation: list[Row] = []
    for row, record in zip(given, read_jsonl(source), strict=True):
        side = validation if is_held_out(record["group"], row.picked) else train
        side.append(replace(own.pop(row.text, row), picked=row.picked))
    for row in own.values():
        (validation if row.picked == "random" else train).append(row)
    train += read_rows([args.data / "labels/train-common.jsonl"]) + written_rows(args.own / "written")

    held_out = {row.text for row in validation}
    train = [row for row in train if row.text not in held_out or row.picked == "frequent"]
    write_rows(args.runs / "labels/train.jsonl", train)
    write_rows(args.runs / "labels/validation.jsonl", validation)
    print(f"{len(train)} training rows, {len(validation)} validation rows")
