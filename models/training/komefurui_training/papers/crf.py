"""Komiya et al.'s name tagger: BIESO tags on morphemes, their features, augmentation, and source filtering."""

import itertools
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from .morphemes import SCRIPTS, Morpheme, morphemes

WINDOW = 2
"""Morphemes on each side."""
Offsets = tuple[int, int]


@dataclass(frozen=True)
class Sentence:
    words: list[Morpheme]
    features: list[list[str]]
    tags: list[str]
    names: set[Offsets]


def script(word: Morpheme) -> str:
    return next((name for name, pattern in SCRIPTS.items() if pattern.match(word.surface)), "other")


def grams(name: str, column: Sequence[str], size: int, reach: int) -> list[list[str]]:
    """For each morpheme, the n-grams of `column` that lie within `reach` of it."""
    padded = ["^"] * reach + list(column) + ["$"] * reach
    joined = ["|".join(padded[at : at + size]) for at in range(len(padded))]
    return [[f"{name}{size}{k}={joined[at + k]}" for k in range(2 * reach + 2 - size)] for at in range(len(column))]


def features(words: Sequence[Morpheme]) -> list[list[str]]:
    surfaces, parts, subparts = ([getattr(word, field) for word in words] for field in ("surface", "part", "subpart"))
    templates = [
        grams("w", surfaces, 1, WINDOW),
        grams("w", surfaces, 2, 1),
        *(grams("p", parts, size, WINDOW) for size in range(1, 5)),
        *(grams("s", subparts, size, WINDOW) for size in range(1, 5)),
        grams("c", [script(word) for word in words], 1, 1),
        [
            [f"n={len(w.surface)}", f"ps={w.part}{w.subpart}", f"pw={w.part}{w.surface}", f"sw={w.subpart}{w.surface}"]
            for w in words
        ],
    ]
    return [list(itertools.chain(*each)) for each in zip(*templates, strict=True)]


def tagged(text: str, names: Iterable[Offsets]) -> Sentence:
    """A morpheme that a name only overlaps is tagged whole, so the CRF cannot get that name exactly right."""
    words, names = morphemes(text), set(names)
    tags = ["O"] * len(words)
    for start, end in sorted(names):
        if inside := [at for at, word in enumerate(words) if word.start < end and start < word.end]:
            tags[inside[0] : inside[-1] + 1] = "S" if len(inside) == 1 else f"B{'I' * (len(inside) - 2)}E"
    return Sentence(words, features(words), tags, names)


def chunks(words: Sequence[Morpheme], tags: Sequence[str]) -> set[Offsets]:
    return {(words[m.start()].start, words[m.end() - 1].end) for m in re.finditer("S|BI*E", "".join(tags))}


def filtered(sentences: Iterable[Sentence]) -> Iterator[Sentence]:
    """Drops each O morpheme that is outside the window of every name. What is left keeps its features."""
    for whole in sentences:
        near = [set(whole.tags[max(0, at - WINDOW) : at + WINDOW + 1]) != {"O"} for at in range(len(whole.tags))]
        for run in re.finditer("1+", "".join(str(int(flag)) for flag in near)):
            kept = slice(*run.span())
            yield Sentence(whole.words[kept], whole.features[kept], whole.tags[kept], set())


def augmented(sentences: Iterable[Sentence], domain: str) -> Iterator[Sentence]:
    """Daumé's feature augmentation: each feature once for all domains and once for its own."""
    for plain in sentences:
        doubled = [[*each, *(domain + feature for feature in each)] for each in plain.features]
        yield Sentence(plain.words, doubled, plain.tags, plain.names)
