"""Normalised texts with a value, a reading level or names."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path

from ..files import read_jsonl, write_jsonl

VALUES = ("welfare", "effectiveness", "importance", "power", "lawAndOrder", "other")
NAME_TYPES = ("character", "work", "person", "term")
LEVELS = (1, 2, 3, 4)
READING_LEVELS = {"beginner": 1, "intermediate": 2, "advanced": 3}
"""The hardest level that each step of the control keeps. Up to intermediate, a text counts as easy."""

Span = tuple[int, int, str]
"""Start, end and type, in code points."""


@dataclass(frozen=True)
class Example:
    text: str
    part: str = "train"
    """train, validation or test."""
    value: str | None = None
    second_value: str | None = None
    """From an independent labelling of the test part."""
    levels: list[int] | None = None
    """One reading level from each independent labelling."""
    names: list[Span] | None = None
    original: str = ""
    """The text as it was posted."""
    group: str = ""
    """The series or video, where that is known."""


def read_examples(runs: Path, part: str) -> list[Example]:
    return [Example(**record) for record in read_jsonl(runs / "extras/labels.jsonl") if record["part"] == part]


def write_examples(runs: Path, examples: Iterable[Example]) -> None:
    write_jsonl(runs / "extras/labels.jsonl", map(asdict, examples))
