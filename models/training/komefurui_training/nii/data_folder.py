"""Fills a new data folder."""

import json
import lzma
from collections.abc import Iterable
from pathlib import Path
from typing import Any


def refuse_to_replace(*paths: Path) -> None:
    for path in paths:
        if path.exists():
            raise ValueError(f"{path} exists. Give --data a new folder, or remove the file.")


def write_xz(path: Path, lines: Iterable[str]) -> int:
    """Returns how many lines there were. The file appears only after the last, so bad input leaves no half of one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_suffix(".part")
    try:
        with lzma.open(unfinished, "wt", encoding="utf-8", preset=1) as file:
            count = sum(1 for line in lines if file.write(f"{line}\n"))
        if not count:
            raise ValueError(f"the input has no text for {path}: check the options that name its fields")
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)
    return count


def write_jsonl_xz(path: Path, records: Iterable[Any]) -> None:
    write_xz(path, (json.dumps(record, ensure_ascii=False) for record in records))
