"""Text, JSON and JSON Lines files, plain or xz-compressed."""

import json
import lzma
from argparse import ArgumentParser
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Any

PROJECT = Path(__file__).resolve().parent.parent


def add_own_argument(parser: ArgumentParser) -> None:
    parser.add_argument("--own", type=Path, default=PROJECT / "data", help="the project's labels and written text")


def add_results_argument(parser: ArgumentParser) -> None:
    parser.add_argument("--results", type=Path, default=PROJECT / "results", help="where measured figures are kept")


def read_lines(path: Path) -> list[str]:
    """The lines that are not blank."""
    with (lzma.open if path.suffix == ".xz" else open)(path, "rt", encoding="utf-8-sig") as file:
        try:
            return [line for line in file.read().split("\n") if line.strip()]
        except UnicodeDecodeError as error:
            raise ValueError(f"{path} is not UTF-8") from error


def read_jsonl(path: Path) -> list[Any]:
    try:
        return [json.loads(line) for line in read_lines(path)]
    except json.JSONDecodeError as error:
        raise ValueError(f"{path} has a line that is not JSON: {error.doc[:60]}") from error


def read_tsv(path: Path, width: int) -> list[list[str]]:
    table = [line.split("\t", width - 1) for line in read_lines(path)]
    if short := [fields for fields in table if len(fields) < width]:
        raise ValueError(f"{path} needs {width} tab-separated fields on each line: {short[0]}")
    return table


def read_json(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8-sig"))


def write_lines(path: Path, lines: Iterable[str]) -> int:
    """Returns how many lines there were. The file appears only after the last, so bad input leaves no half of one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_suffix(".part")
    opener: Any = partial(lzma.open, preset=1) if path.suffix == ".xz" else open
    try:
        with opener(unfinished, "wt", encoding="utf-8", newline="\n") as file:
            count = sum(1 for line in lines if file.write(f"{line}\n"))
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)
    return count


def write_jsonl(path: Path, records: Iterable[Any]) -> None:
    write_lines(path, (json.dumps(record, ensure_ascii=False) for record in records))


def write_json(path: Path, value: Any) -> None:
    write_lines(path, [json.dumps(value, ensure_ascii=False, indent=2)])
