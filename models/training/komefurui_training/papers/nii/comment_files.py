"""NII's video and comment files: JSON Lines, loose or in the zip files they come in."""

import json
import zipfile
from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta, timezone
from pathlib import Path
from typing import Any

JAPAN = timezone(timedelta(hours=9))

Source = Path | zipfile.Path


def jsonl_files(root: Path) -> Iterator[Source]:
    """`root` is a folder, a zip file or a JSON Lines file."""
    paths = sorted([*root.rglob("*.jsonl"), *root.rglob("*.zip")]) if root.is_dir() else [root]
    if not paths:
        raise ValueError(f"{root} holds no .jsonl or .zip file")
    for path in paths:
        if path.suffix != ".zip":
            yield path
            continue
        try:
            with zipfile.ZipFile(path) as archive:
                yield from (zipfile.Path(archive, name) for name in archive.namelist() if name.endswith(".jsonl"))
        except zipfile.BadZipFile as error:
            raise ValueError(f"{path} is not a whole zip file") from error


def read_fields(source: Source, fields: Sequence[str]) -> Iterator[list[Any]]:
    try:
        lines = source.read_text(encoding="utf-8-sig").split("\n")
    except UnicodeDecodeError as error:
        raise ValueError(f"{source} is not UTF-8") from error
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            record = json.loads(line)
        except json.JSONDecodeError as error:
            raise ValueError(f"{source}, line {number} is not JSON: {error.msg}") from error
        present = list(record) if isinstance(record, dict) else []
        if missing := [field for field in fields if field not in present]:
            raise ValueError(f"{source}, line {number} has no `{missing[0]}`. Its fields are {present}; see --help.")
        yield [record[field] for field in fields]


def day_of(time: object) -> date:
    if isinstance(time, int | float):
        return datetime.fromtimestamp(time, JAPAN).date()
    try:
        return datetime.fromisoformat(str(time)).date()
    except ValueError as error:
        raise ValueError(f"the upload time {time!r} is neither ISO 8601 nor Unix seconds") from error
