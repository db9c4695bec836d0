"""Labels without their texts, which may not be redistributed. OWN/keyed/ has a short hash in place of each."""

import base64
import hashlib

from .watch import Comment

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


def short_hash(text: str, letters: int) -> str:
    return base64.urlsafe_b64encode(hashlib.blake2b(text.encode(), digest_size=6).digest()).decode()[:letters]


def key_of_text(text: str) -> str:
    """Long enough to tell millions of texts apart."""
    return short_hash(text.strip(), 8)


def key_of_comment(comment: Comment) -> str:
    """Long enough within one video."""
    return short_hash(f"{comment.ms} {comment.day} {comment.fork} {comment.text}", 5)
