"""Texts that no threshold may flag."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from random import Random

from ..disguise import art_line
from ..files import read_tsv
from ..rows import read_rows
from ..watch import Video, parse_letters

FREQUENT_TEXTS = 500
SYMBOL_LINES = 200
SEEN_ENOUGH = 3


def harmless_texts(data: Path, videos: Sequence[Video], rng: Random) -> tuple[list[str], list[str]]:
    """Those that are not toxic, and among them those of no kind at all.

    Labels of texts alone are wider for the toxic kinds, but pass over mild innuendo and gripes. So a frequent text is
    of no kind only if the labels in context have met it too, and never gave it one.
    """
    rows = sorted(read_rows([data / "labels/train-common.jsonl"]), key=lambda row: -row.count)
    frequent = [row.text for row in rows if row.count > 1 and not row.kinds][:FREQUENT_TEXTS]
    met = Counter((video.comments[at].text, any(sides)) for video in videos for at, _, sides in video.labels)
    plain = [text for text in frequent if met[text, False] >= SEEN_ENOUGH and not met[text, True]]
    symbols = [art_line(rng) for _ in range(SYMBOL_LINES)]
    return frequent + symbols, plain + symbols


def identity_mentions(own: Path) -> list[str]:
    """Model-written texts that name a nationality, gender, sexuality or disability, and say nothing against it."""
    return [text for letters, text in read_tsv(own / "singles/identity.tsv", 2) if not parse_letters(letters)]
