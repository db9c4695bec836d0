"""What `texts` gathers for the later steps: distinct texts, their labels, and the videos as numbers of texts."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from .columns import Array
from .files import read_lines, write_lines


def as_line(text: str) -> str:
    """Blanks and line breaks are all one to the tokenizer. A blank text needs a blank that files keep."""
    return " ".join(text.split()) or "\u2800"


@dataclass(frozen=True)
class Material:
    texts: list[str]
    labelled: Array
    """The numbers of the texts that have labels."""
    targets: Array
    """[labelled, columns]: the mean of a text's labels, or NaN."""
    votes: Array
    """[labelled, columns]: how many labels that is the mean of."""
    emphasis: Array
    """[labelled]: as `Labelled` has it."""
    comments: Array
    """The text of each comment, video after video."""
    comment_targets: Array
    """[comments, unwanted columns]: the label in context, or NaN."""
    video_sizes: Array
    titles: Array
    """The text of each video's title."""

    def save(self, runs: Path) -> None:
        arrays = dict(vars(self))
        write_lines(runs / "texts.txt", arrays.pop("texts"))
        np.savez(runs / "material.npz", **arrays)

    @classmethod
    def load(cls, runs: Path) -> "Material":
        return cls(read_lines(runs / "texts.txt"), **np.load(runs / "material.npz"))
