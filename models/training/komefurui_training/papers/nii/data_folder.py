"""Fills a new data folder."""

from collections.abc import Iterable
from pathlib import Path

from ...files import write_lines


def refuse_to_replace(*paths: Path) -> None:
    for path in paths:
        if path.exists():
            raise ValueError(f"{path} exists. Give --data a new folder, or remove the file.")


def write_corpus(path: Path, lines: Iterable[str]) -> int:
    """Returns how many lines there were."""
    if not (count := write_lines(path, lines)):
        path.unlink()
        raise ValueError(f"the input has no text for {path}: check the options that name its fields")
    return count
