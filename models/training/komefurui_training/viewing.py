"""What a viewer gets: which comments of whole videos a setting hides, against their labels."""

from collections import Counter, defaultdict
from collections.abc import Callable

import numpy as np

from .columns import LETTERS, Array
from .metrics import share
from .watch import Video

TOXIC, ANY = "ARS", "".join(LETTERS)
SPAN_MS = 5000
CHORUS_POSTERS, LIKED_FROM = 5, 3

Figures = dict[str, float | None]
Hide = Callable[..., Array]
"""Takes options of `komefurui filter`, and says of each comment, video after video, whether it is hidden."""


def rate(hidden: Array, among: Array) -> float | None:
    return round(share(hidden[among]), 4) if among.any() else None


def f1(hidden: Array, truth: Array) -> float | None:
    """Comments whose truth is NaN count on neither side."""
    found, missed, wrong = (hidden & (truth == 1)).sum(), (~hidden & (truth == 1)).sum(), (hidden & (truth == 0)).sum()
    return round(float(2 * found / (2 * found + missed + wrong)), 3) if found + missed else None


def in_chorus(video: Video) -> Array:
    """Whether several posters wrote the same within moments. Only labelled comments are looked at."""
    copies = defaultdict(list)
    for comment in video.comments:
        copies[comment.text].append(comment)
    result = np.zeros(len(video.comments), bool)
    for label in video.labels:
        own = video.comments[label.place]
        voices = {copy.poster for copy in copies[own.text] if abs(copy.ms - own.ms) <= SPAN_MS}
        result[label.place] = len(voices) >= CHORUS_POSTERS
    return result


class Viewing:
    """Its arrays have an entry for each comment, video after video."""

    def __init__(self, videos: list[Video], hide: Hide) -> None:
        self.videos, self.hide = videos, hide
        sizes = [len(video.comments) for video in videos]
        starts = np.cumsum(sizes) - sizes
        self.labels = {
            start + label.place: label for v, start in zip(videos, starts, strict=True) for label in v.labels
        }
        self.anime = np.repeat([video.genre == "anime" for video in videos], sizes)
        self.natural = np.zeros_like(self.anime)
        self.natural[[place for place, label in self.labels.items() if label.picked == "random"]] = True
        self.natural &= self.anime

    def truth(self, letters: str) -> Array:
        """1 where every labelling gave one of the letters, 0 where none did, and otherwise NaN."""
        result = np.full(len(self.anime), np.nan)
        for place, label in self.labels.items():
            if len(verdicts := {any(letter in side for letter in letters) for side in label.sides}) == 1:
                result[place] = verdicts.pop()
        return result

    def losses(self, hidden: Array) -> Figures:
        return {
            "lost": rate(hidden, self.natural & (self.truth(TOXIC) == 0)),
            "harmless_lost": rate(hidden, self.natural & (self.truth(ANY) == 0)),
        }

    def toxic(self, *options: str) -> Figures:
        hidden, truth = self.hide(*options), self.truth(TOXIC)
        return {
            "f1": f1(hidden, truth),
            "f1_off_anime": f1(hidden[~self.anime], truth[~self.anime]),
            "caught": rate(hidden, truth == 1),
            **{f"{LETTERS[letter]}_caught": rate(hidden, self.truth(letter) == 1) for letter in TOXIC},
            **self.losses(hidden),
        }

    def kinds(self) -> Figures:
        others = {letter: kind for letter, kind in LETTERS.items() if letter not in TOXIC}
        return {k: f1(self.hide("--show", "toxic", "--hide", k), self.truth(letter)) for letter, k in others.items()}

    def calm(self) -> Figures:
        hidden, truth = self.hide("--preset", "calm"), self.truth(ANY)
        chorus = np.concatenate([in_chorus(video) for video in self.videos])
        lost = {
            "harmless_lost": self.losses(hidden)["harmless_lost"],
            "chorus_lost": rate(hidden, chorus & (truth == 0)),
        }
        return {"caught": rate(hidden, truth == 1), **lost}

    def slider(self) -> Figures:
        hidden = self.hide("--coverage", "50")
        comments = [(video.id, comment) for video in self.videos for comment in video.comments]
        spans = [(video, comment.ms // SPAN_MS) for video, comment in comments]
        before, after = (Counter(spans[i] for i in np.flatnonzero(each)) for each in (self.anime, self.anime & ~hidden))
        busiest = dict(before.most_common(max(1, len(before) // 20)))
        noise = (self.truth("FGX") == 1) & (self.truth(TOXIC) == 0)
        return {
            "noise_removed": rate(hidden, noise),
            "liked_lost": rate(hidden, self.anime & [comment.nicoru >= LIKED_FROM for _, comment in comments]),
            "busiest_kept": round(sum(after[span] for span in busiest) / max(1, sum(busiest.values())), 3),
            "spans_emptied": round(1 - len(after) / max(1, len(before)), 4),
        }
