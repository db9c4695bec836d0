"""Softmax Response against Deep Gamblers for one encoder: the Nicopedia BERT paper's table from 100 % to 70 % coverage.

As in the paper, training uses only pseudo-labels (the topic of a post's video) with the six topics balanced, and the
reward o is the one that most of the four measures prefer on validation rows. The learning rate is chosen there too.
"""

from argparse import ArgumentParser, Namespace
from collections import Counter
from dataclasses import dataclass
from statistics import mean

import numpy as np
import torch
from accelerate.utils import set_seed
from scipy.special import log_softmax
from torch import Tensor

from .. import losses
from ..classifier import Classifier
from ..columns import ABSTAIN, PAPER_TOPICS, SOFTMAX, Array
from ..files import read_jsonl
from ..loop import device, predict
from ..metrics import most_confident
from ..rows import Row, read_rows, targets
from ..tokenizer import encode
from . import comparison
from .comparison import macro_measures, topic_numbers

COVERAGES = (1.0, 0.95, 0.9, 0.85, 0.8, 0.75, 0.7)
MEASURES = ("accuracy", "precision", "recall", "f1")
REWARDS = [half / 2 for half in range(2, 13)]

Table = list[dict[str, float]]
"""The coverage and the four measures, at each coverage."""


@dataclass(frozen=True)
class Trial:
    validation: Table
    test: Table

    def score(self, measure: str) -> float:
        return round(mean(line[measure] for line in self.validation), 4)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--rewards", type=float, nargs="+", default=REWARDS, help="the values of o to try")
    parser.add_argument("--warm-up", type=float, default=0.25, help="share of the run that uses cross-entropy first")
    parser.add_argument("--per-topic", type=int, default=1000, help="texts of each topic in an epoch")
    comparison.add_search_arguments(parser, epochs=4, batch_tokens=4096)


def coverage_table(truth: Array, logits: Array, *, gamblers: bool) -> Table:
    topics = logits[:, : len(PAPER_TOPICS)].astype(np.float64)
    if gamblers:
        confidence = -log_softmax(logits[:, SOFTMAX].astype(np.float64), axis=1)[:, ABSTAIN]
    else:
        confidence = log_softmax(topics, axis=1).max(1)
    kept = {coverage: most_confident(confidence, coverage) for coverage in COVERAGES}
    return [{"coverage": c, **macro_measures(truth[rows], topics[rows].argmax(1))} for c, rows in kept.items()]


def elect(trials: dict[float, Trial]) -> float:
    """Each measure votes for its best setting. F1 breaks a tie."""
    votes = Counter(max(trials, key=lambda setting: trials[setting].score(measure)) for measure in MEASURES)
    return max(votes, key=lambda setting: (votes[setting], trials[setting].score("f1")))


def run(args: Namespace) -> None:
    held_out = read_rows([args.runs / "labels/validation.jsonl"])
    validation = [row for row in held_out if row.picked == "topical" and row.topic in PAPER_TOPICS]
    test = comparison.agreed_topic_rows(args.data)
    unseen = {row.text for row in held_out}
    posts = [Row(post["text"], post["video_topic"]) for post in read_jsonl(args.data / "corpus/topical.jsonl.xz")]
    rows = [row for row in posts if row.topic in PAPER_TOPICS and row.text not in unseen]
    sizes = Counter(row.topic for row in rows)
    repeats = np.array([args.per_topic / sizes[row.topic] for row in rows])

    set_seed(args.seed)
    start = Classifier(args.encoder, comparison.DROPOUT).to(device())
    tokens, *scored = (encode(start.tokenizer, [row.text for row in part]) for part in (rows, validation, test))
    wanted = torch.from_numpy(targets(rows)).to(device())

    def trial(learning_rate: float, reward: float | None = None) -> Trial:
        def loss(logits: Tensor, texts: Tensor, progress: float) -> Tensor:
            if reward is None or progress < args.warm_up:
                return losses.softmax_response(logits, wanted[texts])
            return losses.deep_gamblers(logits, wanted[texts], reward)

        model = comparison.tuned_copy(start, tokens, repeats, loss, learning_rate, args)
        tables = (
            coverage_table(topic_numbers(part), predict(model, texts, args.batch_tokens), gamblers=reward is not None)
            for part, texts in zip((validation, test), scored, strict=True)
        )
        return Trial(*tables)

    responses = {rate: trial(rate) for rate in args.learning_rates}
    learning_rate = elect(responses)
    gamblers = {reward: trial(learning_rate, reward) for reward in args.rewards}
    reward = elect(gamblers)
    figures = {
        "parameters": sum(parameter.numel() for parameter in start.parameters()),
        "vocabulary": start.tokenizer.get_vocab_size(),
        "rows": {"train": dict(sizes), "validation": len(validation), "test": len(test)},
        "settings": {name: getattr(args, name) for name in ("epochs", "per_topic", "warm_up", "learning_rates")},
        "learning_rate": learning_rate,
        "reward": reward,
        "reward_search": [{"reward": o, **{m: tried.score(m) for m in MEASURES}} for o, tried in gamblers.items()],
        "softmax_response": responses[learning_rate].test,
        "deep_gamblers": gamblers[reward].test,
    }
    comparison.write_result(args, "abstention", figures)
