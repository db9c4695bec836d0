"""Text, JSON and JSON Lines files, plain or xz-compressed."""

import json
import lzma
from collections.abc import Iterable
from pathlib import Path
from typing import Any

PROJECT = Path(__file__).resolve().parent.parent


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


def read_json(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8-sig"))


def write_lines(path: Path, lines: Iterable[str]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")


def write_jsonl(path: Path, records: Iterable[Any]) -> None:
    write_lines(path, (json.dumps(record, ensure_ascii=False) for record in records))


def write_json(path: Path, value: Any) -> None:
    write_lines(path, [json.dumps(value, ensure_ascii=False, indent=2)])
