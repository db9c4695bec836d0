"""Every source of labels as texts with a target: 0 or 1 for each column that was judged, and NaN for the others."""

import zlib
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from . import corpus
from .columns import COLUMN, COLUMNS, LETTERS, SORTS, TOXIC, TOXIC_KINDS, Array
from .files import read_jsonl, read_tsv
from .keyed import key_of_text, keyed_file
from .rows import Row, targets
from .watch import POLITICAL, Video, parse_letters

ALL_LETTERS = "".join(LETTERS)
CORRECTION = 10
"""The emphasis of a text that was written because the model gets its like wrong."""


class Labelled(NamedTuple):
    text: str
    target: Array
    series: str = ""
    emphasis: int = 0
    """0 for anime, which the teachers know. 1 for other genres and model-written text, or CORRECTION."""


@cache
def target_of(present: tuple[str, ...], judged: tuple[str, ...]) -> Array:
    """Shared between texts, so not to be changed."""
    target = np.full(len(COLUMNS), np.nan, np.float32)
    target[[COLUMN[name] for name in judged]] = [name in present for name in judged]
    if set(TOXIC_KINDS) <= set(judged):
        target[TOXIC] = any(kind in present for kind in TOXIC_KINDS)
    return target


def letters_target(letters: str, judged: str = ALL_LETTERS) -> Array:
    return target_of(tuple(LETTERS[letter] for letter in letters), tuple(LETTERS[letter] for letter in judged))


def in_context(video: Video) -> list[Labelled]:
    """One for each of the video's labels."""
    # A political video has no soapbox by definition, which says nothing about the same text on another video.
    judged = ALL_LETTERS.replace("X", "") if video.genre == POLITICAL else ALL_LETTERS
    return [
        Labelled(video.comments[place].text, letters_target(sides[0], judged), emphasis=int(video.genre != "anime"))
        for place, _, sides in video.labels
    ]


def singles(data: Path) -> Iterator[Labelled]:
    """Suspect texts, judged alone by the definitions for context."""
    for path in data.glob("watch/singles.jsonl.xz"):
        for record in read_jsonl(path):
            yield Labelled(record["text"], letters_target(record["kinds"], record["judged"]), record["series"] or "")


def posts(data: Path, own: Path) -> Iterator[Labelled]:
    """Suspect texts from boards and chats, which insult real people more often than anime comments do."""
    lines = keyed_file(own, "keyed/posts.jsonl")
    by_key = {key: letters_target(line["kinds"], line["judged"]) for line in lines for key in line["keys"].split()}
    for text in dict.fromkeys(corpus.elsewhere(data)):
        if (key := key_of_text(text)) in by_key:
            yield Labelled(text, by_key[key])


def sorts(data: Path, part: str) -> Iterator[Labelled]:
    for path in data.glob(f"watch/sorts-{part}.jsonl.xz"):
        for record in read_jsonl(path):
            yield Labelled(record["text"], target_of(tuple(record["sorts"]), SORTS), record["group"] or "")


def held_out_sorts(data: Path, validation: list[Video]) -> list[Labelled]:
    series = {video.series for video in validation}
    return [row for row in sorts(data, "train") if row.series in series]


def written_singles(own: Path, *, held_out: bool) -> Iterator[Labelled]:
    """Model-written disguises and look-alikes, of which one in eight is kept for validation."""
    for path in sorted(own.glob("singles/*.tsv")):
        for letters, text in read_tsv(path, 2):
            if (zlib.crc32(text.encode()) % 8 == 0) == held_out:
                yield Labelled(text, letters_target(parse_letters(letters)), emphasis=CORRECTION)


def where_they_hold(rows: list[Row]) -> Iterable[Labelled]:
    """Labels of texts alone, without their rude and sexual: those take in teasing and innuendo."""
    for row, target in zip(rows, targets(rows), strict=True):
        is_written, is_clean = row.picked == "written", target[TOXIC] == 0
        if target[COLUMN["abuse"]] != 1:
            target[TOXIC] = np.nan
        target[[COLUMN["rude"], COLUMN["sexual"]]] = np.nan
        # Keeping only the clean side of real comments would bias the scores. These were written to be clean.
        if is_written and is_clean:
            target[[COLUMN[name] for name in ("toxic", "rude", "sexual", "innuendo")]] = 0
        yield Labelled(row.text, target, emphasis=int(is_written))
