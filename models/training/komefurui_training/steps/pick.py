"""Chooses the texts most worth labelling next, and writes them to RUNS/picks.jsonl, most valuable first.

Give each a line in data/labels.tsv: its `key`, a topic, its kinds or "-", and its `picked`, separated by tabs.
"""

import re
from argparse import ArgumentParser, Namespace

import numpy as np
from scipy.ndimage import uniform_filter1d

from .. import corpus
from ..columns import COLUMN, SIGMOIDS, TOXIC, Array, probabilities
from ..files import write_jsonl
from ..rows import Row, read_rows, targets, text_key
from ..teachers import add_teachers_argument, read_teachers
from ..tokenizer import normalise

DECORATION = re.compile(r"[\Wwー_]")
LONGEST = 110
NEIGHBOURS = 13
KIND_SHARES = {
    "toxic": 0.27,
    "abuse": 0.1,
    "rude": 0.06,
    "feud": 0.11,
    "spoiler": 0.11,
    "opinion": 0.07,
    "chatter": 0.04,
}


def add_arguments(parser: ArgumentParser) -> None:
    add_teachers_argument(parser)
    parser.add_argument("--unsure", type=int, default=65_000, help="unlabelled texts that the teachers doubt")
    parser.add_argument("--relabel", type=int, default=5_000, help="labelled texts that the teachers dispute")
    parser.add_argument("--random", type=int, default=8_000, help="danmaku drawn evenly, for validation")


def wishes(texts: list[str], scores: Array, args: Namespace) -> list[tuple[float, Array]]:
    """Each aim's share of the budget, and how much it wants each text. `scores` is [teachers, texts, 17]."""
    # High where the teachers hesitate, and higher still where they differ.
    doubt = scores.max(0) * (1 - scores.min(0))
    danmaku, topical = set(corpus.danmaku(args.data)), set(corpus.topical(args.data))
    is_danmaku, is_topical = (np.array([text in source for text in texts]) for source in (danmaku, topical))
    topic_doubt = np.delete(doubt[:, : COLUMN["abstain"]], COLUMN["anime"], axis=1).sum(1)
    # Innuendo that every teacher misses often stands among comments that they do catch.
    toxic = scores[:, :, TOXIC].mean(0)
    suspect = uniform_filter1d(toxic, NEIGHBOURS) ** 2 * toxic**0.3 * (toxic < 0.15)
    return [
        *((share, doubt[:, COLUMN[kind]] * is_danmaku) for kind, share in KIND_SHARES.items()),
        (0.05, suspect * is_danmaku),
        (0.03, topic_doubt * is_danmaku),
        (0.06, topic_doubt * is_topical),
        (0.02, doubt[:, TOXIC] * is_topical),
        (0.08, (doubt[:, TOXIC] + doubt[:, COLUMN["abuse"]]) * ~is_danmaku),
    ]


def disputed(rows: list[Row], texts: list[str], scores: Array, count: int) -> list[str]:
    place = {text: index for index, text in enumerate(texts)}
    rows = [
        row for row in rows if row.picked not in ("written", "frequent", "multiline") and normalise(row.text) in place
    ]
    gap = np.abs(scores[[place[normalise(row.text)] for row in rows]] - targets(rows))[:, SIGMOIDS].max(1)
    return [rows[index].text for index in np.argsort(-gap)[:count]]


def run(args: Namespace) -> None:
    rng = np.random.default_rng(args.seed)
    texts, logits, _ = read_teachers(args)
    scores = np.stack([probabilities(each) for each in logits])
    train = read_rows([args.runs / "labels/train.jsonl"])
    labelled = {normalise(row.text) for row in train + read_rows([args.runs / "labels/validation.jsonl"])}

    danmaku = [text for text in dict.fromkeys(corpus.danmaku(args.data)) if text not in labelled]
    sample = [danmaku[index] for index in rng.permutation(len(danmaku))[: args.random]]
    ranked = [(0.0, text, "random") for text in sample]
    again = disputed(train, texts, scores.mean(0), args.relabel)
    ranked += [(rank / len(again), text, "relabel") for rank, text in enumerate(again)]

    # Remixes have no key that a later run could find. Texts that differ only in decoration teach the same.
    real = set(danmaku) | set(corpus.elsewhere(args.data))
    taken = {DECORATION.sub("", text) for text in [*labelled, *sample]}
    for share, wish in wishes(texts, scores, args):
        quota, found = round(share * args.unsure), 0
        wanted = np.flatnonzero(wish)
        # A weighted draw without replacement, which is more varied than the top of a ranking.
        for index in wanted[np.argsort(rng.exponential(size=len(wanted)) / wish[wanted].astype(float) ** 2.5)]:
            if found == quota:
                break
            text = texts[index]
            if text in real and len(text) <= LONGEST and (core := DECORATION.sub("", text)) not in taken:
                taken.add(core)
                found += 1
                ranked.append((found / quota, text, "unsure"))

    ranked.sort(key=lambda entry: entry[0])
    write_jsonl(args.runs / "picks.jsonl", ({"key": text_key(t), "text": t, "picked": how} for _, t, how in ranked))
    print(f"{len(ranked)} texts to label")
