"""What is known of the validation videos' comments, one row for each, video after video."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..columns import LETTERS, Array
from ..watch import Video

SERIES_LETTERS = 3
"""The seasons of a series begin with the same letters, and must share a fold."""


@dataclass(frozen=True)
class Truth:
    labels: Array
    """[comments, lettered kinds] of 0 and 1, or NaN."""
    teacher: Array
    """The same for the scores of a teacher that read each comment in place."""
    is_random: Array
    folds: Array

    @property
    def is_labelled(self) -> Array:
        return np.asarray(~np.isnan(self.labels[:, 0]))

    def take(self, comments: Array) -> "Truth":
        return Truth(self.labels[comments], self.teacher[comments], self.is_random[comments], self.folds[comments])

    def lessons(self) -> tuple[Array, Array]:
        """Each comment's target, the mean of its label and the teacher's score, and how many of the two it has."""
        both = np.stack([self.labels, self.teacher])
        weights = (~np.isnan(both[:, :, :1])).sum(0, dtype=np.float32)
        return np.nansum(both, 0) / np.maximum(weights, 1), weights


def truth_of(videos: Sequence[Video], fold_count: int) -> Truth:
    series = sorted({video.series[:SERIES_LETTERS] for video in videos})
    if len(series) < 2:
        raise ValueError("cross-validation needs validation videos of two series or more")
    parts = []
    for video in videos:
        labels, teacher = np.full((2, len(video.comments), len(LETTERS)), np.nan, np.float32)
        is_random = np.zeros(len(video.comments), bool)
        for place, picked, sides in video.labels:
            labels[place] = [letter in sides[0] for letter in LETTERS]
            is_random[place] = picked == "random"
        if video.teacher:
            # It read the main fork, and scores near 0 are left out.
            teacher[[comment.fork == "main" for comment in video.comments]] = 0
            for place, *thousandths in video.teacher:
                teacher[place] = np.divide(thousandths, 1000)
        fold = series.index(video.series[:SERIES_LETTERS]) % fold_count
        parts.append((labels, teacher, is_random, np.full(len(video.comments), fold)))
    return Truth(*map(np.concatenate, zip(*parts, strict=True)))
