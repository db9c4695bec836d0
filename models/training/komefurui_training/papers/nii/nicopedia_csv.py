"""Nicopedia's CSV files. The release of 2014 has no header, and escapes with backslashes where CSV doubles a quote."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path

ARTICLE_HEADER = ("pg_id", "txt_text", "pg_rev_created")
LONGEST_FIELD = 2**26
ESCAPE = re.compile(r"\\(.)", re.DOTALL)
UNESCAPED = {'"': '""', "n": "\n", "r": "", "t": "\t", "0": "", "N": ""}
RELEASE_HINT = "The release of 2014, and only that one, needs --old-release."


def repaired(line: str) -> str:
    return ESCAPE.sub(lambda escape: UNESCAPED.get(escape[1], escape[1]), line)


def read_records(path: Path, old_release: bool) -> Iterator[list[str]]:
    """The rows that are not blank, all as wide as the first."""
    csv.field_size_limit(LONGEST_FIELD)
    with path.open(encoding="utf-8-sig") as file:
        reader = csv.reader(map(repaired, file) if old_release else file, strict=True)
        width = 0
        try:
            for record in reader:
                if any(field.strip() for field in record):
                    width = width or len(record)
                    if len(record) != width:
                        raise csv.Error(f"{len(record)} comma-separated fields where the first row has {width}")
                    yield record
        except csv.Error as error:
            raise ValueError(f"{path}, line {reader.line_num}: {error}. {RELEASE_HINT}") from error
        except UnicodeDecodeError as error:
            raise ValueError(f"{path} is not UTF-8") from error


def column_index(field: str, header: Sequence[str], path: Path) -> int:
    names = [name.strip().lower() for name in header]
    if field.lower() in names:
        return names.index(field.lower())
    if field.isdecimal() and 1 <= int(field) <= len(header):
        return int(field) - 1
    raise ValueError(f"{path} has no column {field}: its comma-separated columns are {[name[:30] for name in header]}")


def read_columns(path: Path, fields: Sequence[str], old_release: bool) -> Iterator[list[str]]:
    """The chosen columns of each row. A field is a column's name, or its number counted from 1."""
    records = read_records(path, old_release)
    if (header := next(records, None)) is None:
        return
    # Every row starts with an article's number, and no header does.
    if header[0].strip().isdecimal() != old_release:
        raise ValueError(f"{path} starts with {'a header' if old_release else 'no header'}. {RELEASE_HINT}")
    if old_release:
        records = chain([header], records)
        header = [*ARTICLE_HEADER] if len(header) == len(ARTICLE_HEADER) else [str(n + 1) for n in range(len(header))]
    columns = [column_index(field, header, path) for field in fields]
    yield from ([record[column] for column in columns] for record in records)
