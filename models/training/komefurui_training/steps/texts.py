"""Gathers the texts to learn from, with their labels, and the validation sets, into RUNS.

The texts are the training videos' comments, the labelled and model-written texts, text from elsewhere, and remixes.
A text that only validation has is left out, whichever of these it comes from.
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from pathlib import Path
from random import Random

import numpy as np
from tqdm import trange

from .. import corpus, labelled
from ..columns import COLUMNS, UNWANTED, Array
from ..files import add_own_argument, read_jsonl
from ..keyed import with_added_labels
from ..labelled import CORRECTION, Labelled
from ..material import Material, as_line
from ..remix import remix
from ..rows import read_rows
from ..tokenizer import normalise
from ..validation import validation_sets, write_sets
from ..watch import Video, read_streams, read_videos
from ..word_lists import listed_words

LEXICONS = ("animals_*", "cooking_*", "games_*", "politics_*", "trains_lines", "trains_stations", "ng_*", "mlask_*")
DICTIONARIES = ("jmdict_tagged", "juman_domain_words")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--share", type=float, default=1.0, help="of the real texts without labels, how much to use")
    parser.add_argument("--remixes", type=int, default=800_000, help="how many new texts to make, times the share")
    add_own_argument(parser)


class Numbering(dict[str, int]):
    """Numbers texts as they first appear."""

    def of(self, texts: Iterable[str]) -> Array:
        return np.array([self.setdefault(as_line(text), len(self)) for text in texts], np.int64)


def lexicons(data: Path) -> list[list[str]]:
    found = [corpus.word_list(data, pattern) for pattern in LEXICONS]
    for path in (data / f"public/lexicon/{name}.jsonl.xz" for name in DICTIONARIES):
        if path.exists():
            found += [[record["text"] for record in read_jsonl(path)]] * 2
    return [words for words in found if words]


def remixes(rows: list[Labelled], topical: list[str], others: list[str], args: Namespace) -> list[str]:
    """What the videos have little of is remixed most."""
    rng, words = Random(args.seed), lexicons(args.data)
    rows = [row for row in rows if row.text.strip()]
    unwanted = [row.text for row in rows if 1 in row.target[UNWANTED]]
    scarce = [row.text for row in rows if row.emphasis]
    pools = [pool for pool in (unwanted, unwanted, scarce, scarce, topical) if pool]
    return [
        remix(rng.choice(rng.choice(pools)), rng.choice(rng.choice([others, rng.choice(pools)])), words, rng)
        for _ in trange(round(args.remixes * args.share), desc="remix", mininterval=2)
    ]


def with_corrections_alone(rows: list[Labelled]) -> list[Labelled]:
    """A correction outvotes every other label of its text: a bare 韓国人 must stay, however often it was a sneer."""
    corrected = {as_line(row.text) for row in rows if row.emphasis == CORRECTION}
    return [row for row in rows if row.emphasis == CORRECTION or as_line(row.text) not in corrected]


def averaged(numbers: Array, rows: list[Labelled]) -> tuple[Array, Array, Array, Array]:
    """Material's `labelled`, `targets`, `votes` and `emphasis`."""
    distinct, place = np.unique(numbers, return_inverse=True)
    each = np.stack([row.target for row in rows])
    sums, votes = np.zeros((2, len(distinct), len(COLUMNS)), np.float32)
    np.add.at(sums, place, np.nan_to_num(each))
    np.add.at(votes, place, ~np.isnan(each))
    emphasis = np.zeros(len(distinct), np.float32)
    np.maximum.at(emphasis, place, [row.emphasis for row in rows])
    return distinct, sums / np.where(votes, votes, np.nan), votes, emphasis


def comment_targets(video: Video) -> Array:
    result = np.full((len(video.comments), UNWANTED.stop - UNWANTED.start), np.nan, np.float16)
    for label, row in zip(video.labels, labelled.in_context(video), strict=True):
        result[label.place] = row.target[UNWANTED]
    return result


def run(args: Namespace) -> None:
    rng = Random(args.seed)
    validation = list(read_videos(args.data, "validation"))
    sets = validation_sets(validation, listed_words(args.own), args)
    write_sets(sets, args.runs)

    training = list(with_added_labels(read_videos(args.data, "train"), args.own))
    training += [stream for stream in read_streams(args.own) if not stream.held_out]
    videos = [video for video in training if rng.random() < args.share or video.genre != "anime"]
    checked = [row.text for rows in sets.values() for row in rows]
    # The corpus is normalised.
    barred = {*checked, *map(normalise, checked), *(c.text for video in validation for c in video.comments)}
    barred.difference_update(comment.text for video in training for comment in video.comments)
    held_out = {video.series for video in validation}

    alone = [
        *labelled.where_they_hold(read_rows([args.runs / "labels/train.jsonl"])),
        *labelled.singles(args.data),
        *labelled.posts(args.data, args.own),
        *labelled.sorts(args.data, "train"),
        *labelled.written_singles(args.own, held_out=False),
    ]
    rows = [row for video in training for row in labelled.in_context(video)]
    rows += [row for row in alone if row.text not in barred and row.series not in held_out]

    numbers = Numbering()
    comments = numbers.of(comment.text for video in videos for comment in video.comments)
    titles = numbers.of(video.title for video in videos)
    numbers.of(row.text for row in rows)
    voting = with_corrections_alone(rows)
    labels = averaged(numbers.of(row.text for row in voting), voting)
    topical = [text for text in corpus.topical(args.data) if text not in barred]
    others = [text for text in corpus.elsewhere(args.data) if text not in barred and rng.random() < args.share]
    numbers.of([*topical, *others])
    numbers.of(text for text in remixes(rows, topical, list(numbers), args) if text not in barred)
    in_place = np.concatenate([comment_targets(video) for video in videos])
    sizes = np.array([len(video.comments) for video in videos])
    Material(list(numbers), *labels, comments, in_place, sizes, titles).save(args.runs)
    print(f"{len(numbers)} texts, {len(labels[0])} of them labelled, and {len(videos)} videos")
