"""Labels without their texts, which may not be redistributed. OWN/keyed/ has a short hash in place of each."""

import base64
import hashlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from .files import read_jsonl
from .watch import Comment, Label, Video, parse_letters

PARTS = ("train", "validation", "test")
TABLES = {
    "singles": ("watch/singles.jsonl.xz", "series"),
    "sorts-train": ("watch/sorts-train.jsonl.xz", "group"),
    "sorts-test": ("watch/sorts-test.jsonl.xz", "group"),
    "alone": ("labels/train.jsonl.xz", "group"),
    "common": ("labels/train-common.jsonl", "group"),
}
"""Labelled texts: each keyed file's place in the data folder, and the field there that names a text's series."""
TEACHER = "keyed/teacher.jsonl.xz"
"""An XLM-R large teacher's scores for the validation videos, which the context stage is fitted to."""
ADDED = "keyed/added.jsonl"
"""Labels of single comments where a model hesitated, in training and validation videos. No data folder holds them."""

Name = tuple[str, str]
"""A video's series and title."""


def short_hash(text: str, letters: int) -> str:
    return base64.urlsafe_b64encode(hashlib.blake2b(text.encode(), digest_size=6).digest()).decode()[:letters]


def key_of_text(text: str) -> str:
    """Long enough to tell millions of texts apart."""
    return short_hash(text.strip(), 8)


def key_of_comment(comment: Comment) -> str:
    """Long enough within one video."""
    return short_hash(f"{comment.ms} {comment.day} {comment.fork} {comment.text}", 5)


def keyed_file(own: Path, name: str) -> list[Any]:
    return read_jsonl(own / name) if (own / name).exists() else []


def with_added_labels(videos: Iterable[Video], own: Path) -> Iterator[Video]:
    """A comment that has a label keeps it. Among the added ones, a later line overrides an earlier one."""
    added: dict[Name, dict[str, tuple[str, tuple[str]]]] = defaultdict(dict)
    for line in keyed_file(own, ADDED):
        for picked, letters, keys in line["labels"]:
            added[line["series"], line["title"]] |= dict.fromkeys(keys.split(), (picked, (parse_letters(letters),)))
    for video in videos:
        by_key, labelled = added[video.series, video.title], {label.place for label in video.labels}
        keys = enumerate(map(key_of_comment, video.comments))
        more = [Label(place, *by_key[key]) for place, key in keys if key in by_key and place not in labelled]
        yield replace(video, labels=video.labels + more)
