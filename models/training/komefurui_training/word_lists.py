"""The stacking paper's lists: black words are toxic in any context, grey words only in some."""

import re
from argparse import ArgumentParser
from collections.abc import Iterable
from pathlib import Path

from .files import PROJECT, read_lines

SHADES = ("black", "grey")


def add_lists_argument(parser: ArgumentParser) -> None:
    parser.add_argument("--lists", type=Path, default=PROJECT / "data", help="holds black-words.txt and grey-words.txt")


def list_path(folder: Path, shade: str) -> Path:
    return folder / f"{shade}-words.txt"


def read_list(folder: Path, shade: str) -> list[str]:
    return [line.strip() for line in read_lines(list_path(folder, shade))]


def any_of(words: Iterable[str]) -> re.Pattern[str]:
    """Matches the longest word at each place, and nothing if there are no words."""
    return re.compile("|".join(map(re.escape, sorted(words, key=len, reverse=True))) or "(?!)")


def listed_words(folder: Path) -> re.Pattern[str]:
    return any_of(word for shade in SHADES for word in read_list(folder, shade))
