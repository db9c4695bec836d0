"""Texts labelled alone: a topic and seven kinds, by wider definitions of rude and sexual than those in context."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np

from .columns import ABSTAIN, COLUMN, COLUMNS, SIGMOIDS, TOPICS, TOXIC, TOXIC_KINDS, Array
from .files import read_jsonl, write_jsonl

KINDS_ALONE = (*TOXIC_KINDS, "feud", "spoiler", "opinion", "chatter")


@dataclass(frozen=True)
class Row:
    text: str
    topic: str
    """One of TOPICS, or "none"."""
    kinds: Sequence[str] | None = None
    """None where only the topic is known, as with a video's category."""
    picked: str = ""
    """How the text came to be labelled. Only "random" rows have natural class rates."""
    count: int = 1
    """How often the text was posted, where that is known."""

    def __post_init__(self) -> None:
        unknown = ({self.topic} - {*TOPICS, "none"}) | (set(self.kinds or ()) - set(KINDS_ALONE))
        if unknown:
            raise ValueError(f"unknown label {sorted(unknown)} on {self.text[:40]!r}")


def text_key(text: str) -> str:
    """Stands for a text that may not be redistributed."""
    return hashlib.blake2b(text.encode(), digest_size=8).hexdigest()


def read_rows(paths: Iterable[Path]) -> list[Row]:
    """Reads JSON Lines with `text`, `topic` and optionally `kinds`."""
    rows = []
    for path in paths:
        for record in read_jsonl(path):
            if "text" not in record or "topic" not in record:
                raise ValueError(f"{path} has a row without `text` or `topic`")
            rows.append(Row(**{name: record[name] for name in Row.__dataclass_fields__ if name in record}))
    return rows


def write_rows(path: Path, rows: Iterable[Row]) -> None:
    write_jsonl(path, map(asdict, rows))


def targets(rows: Sequence[Row]) -> Array:
    """[rows, columns] of 0 and 1, with NaN for what was not judged. The topic "none" is abstention."""
    result = np.zeros((len(rows), len(COLUMNS)), np.float32)
    result[:, SIGMOIDS] = np.nan
    judged = [TOXIC, *(COLUMN[kind] for kind in KINDS_ALONE)]
    for target, row in zip(result, rows, strict=True):
        target[COLUMN.get(row.topic, ABSTAIN)] = 1
        if row.kinds is not None:
            target[judged] = 0
        for kind in row.kinds or ():
            target[COLUMN[kind]] = 1
            if kind in TOXIC_KINDS:
                target[TOXIC] = 1
    return result


def read_test(path: Path) -> tuple[list[str], Array]:
    """A test file's texts, and their targets with NaN wherever its two labellings differ."""
    records = read_jsonl(path)
    a, b = (targets([Row(record["text"], **record[side]) for record in records]) for side in "ab")
    return [record["text"] for record in records], np.where(a == b, a, np.nan)
