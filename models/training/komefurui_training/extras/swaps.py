"""Puts other names in the place of known ones. Every series has its own cast, so context must do the work."""

import re
from collections.abc import Sequence
from pathlib import Path
from random import Random

from .. import corpus
from ..files import PROJECT, read_jsonl, read_tsv
from ..remix import CONTENT_WORD
from ..tokenizer import normalise
from .examples import NAME_TYPES, Example, Span

LONGEST_TITLE = 14
SCRIPTS = [re.compile(script) for script in ("[ァ-ヶー]+", "[一-龥々]+", "[ぁ-んー]+")]
# Labelled, model-written, from public lists, invented.
SOURCE_WEIGHTS = {"character": (4, 2, 1, 3), "work": (3, 4, 3, 0), "person": (4, 5, 0, 1), "term": (7, 1, 0, 2)}


def invented(names: Sequence[str], rng: Random) -> list[str]:
    """The start of one name and the end of another in the same script."""
    made = []
    for script in SCRIPTS:
        alike = [name for name in names if len(name) > 1 and script.fullmatch(name)]
        for first in alike * 10:
            second = rng.choice(alike)
            made.append(first[: (len(first) + 1) // 2] + second[len(second) // 2 :])
    return made


def public_names(data: Path) -> dict[str, list[str]]:
    titles = [record["text"] for path in sorted(data.glob("public/ner/anime_titles_*")) for record in read_jsonl(path)]
    return {
        "character": corpus.word_list(data, "games_*"),
        "work": [title for title in titles if 3 < len(title) <= LONGEST_TITLE and len(title.split()) == 1],
    }


class NameSwapper:
    def __init__(self, examples: Sequence[Example], data: Path, rng: Random) -> None:
        self.rng = rng
        self.types = {e.text[start:end]: kind for e in examples for start, end, kind in e.names or ()}
        written, public = read_tsv(PROJECT / "data/extras/written-names.tsv", 2), public_names(data)
        self.sources: dict[str, list[list[str]]] = {}
        for kind in NAME_TYPES:
            labelled = [name for name, its in self.types.items() if its == kind]
            listed = [normalise(name) for its, names in written if its == kind for name in names.split()]
            others = list(map(normalise, public.get(kind, [])))
            self.sources[kind] = [labelled, listed, others, invented(labelled + listed, rng)]

    def draw(self, kind: str) -> str:
        weights = [weight * bool(names) for weight, names in zip(SOURCE_WEIGHTS[kind], self.sources[kind], strict=True)]
        return self.rng.choice(self.rng.choices(self.sources[kind], weights)[0])

    def swap_labelled(self, example: Example) -> Example:
        text, done = "", 0
        names: list[Span] = []
        for start, end, kind in sorted(example.names or ()):
            text += example.text[done:start]
            name = self.draw(kind)
            names.append((len(text), len(text) + len(name), kind))
            text, done = text + name, end
        return Example(text + example.text[done:], names=names)

    def swap_unlabelled(self, text: str) -> str:
        """Swaps the words that are names in some labelled text. A teacher must label the result."""
        return CONTENT_WORD.sub(
            lambda word: self.draw(self.types[word[0]]) if len(word[0]) > 1 and word[0] in self.types else word[0], text
        )
