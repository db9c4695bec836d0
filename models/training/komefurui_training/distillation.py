"""What the BERT student and the fast layer both learn from: texts, the teachers' logits, and how often to see each."""

from argparse import ArgumentParser, Namespace
from dataclasses import dataclass
from random import Random

import numpy as np
import torch
from scipy.special import logit
from tokenizers import Tokenizer
from torch import Tensor, nn

from . import losses
from .batches import Batch, shuffled
from .columns import ABSTAIN, COLUMN, SIGMOIDS, SOFTMAX, Array, probabilities
from .disguise import art_line, disguise
from .loop import device, train
from .rows import Row, read_rows, targets
from .teachers import add_teachers_argument, read_teachers
from .tokenizer import Tokens, encode, encode_cached, normalise
from .word_lists import SHADES, add_lists_argument, any_of, read_list

CERTAIN = 0.9995
LEAST_INTEREST, MOST_INTEREST = 0.4, 3.0
TOPIC_ORDER_WEIGHT = 0.2


@dataclass(frozen=True)
class Lessons:
    tokens: Tokens
    logits: Array
    repeats: Array
    """How many times an epoch shows each text."""


def add_lesson_arguments(parser: ArgumentParser) -> None:
    add_teachers_argument(parser)
    add_lists_argument(parser)
    parser.add_argument("--temperature", type=float, default=1.0, help="above 1, small probabilities count for more")
    parser.add_argument("--label-weight", type=float, default=0.3, help="a label's share against the teachers'")
    parser.add_argument("--disguises", type=float, default=0.08, help="respelled texts, as a share of all texts")


def as_logits(scores: Array) -> Array:
    return np.concatenate([np.log(scores[:, SOFTMAX] + 1e-9), logit(scores[:, SIGMOIDS].clip(1e-6, CERTAIN))], axis=1)


def interest(logits: Array) -> Array:
    """Least for a plain reaction, most for a text that may have a kind or a topic other than anime."""
    scores = probabilities(logits)
    rare = np.delete(scores, [COLUMN["anime"], ABSTAIN], axis=1).max(1)
    repeats: Array = np.interp(rare, [0, 0.25], [LEAST_INTEREST, MOST_INTEREST])
    return repeats


def mix_in_labels(texts: list[str], logits: Array, repeats: Array, args: Namespace) -> None:
    rows = {normalise(row.text): row for row in read_rows([args.runs / "labels/train.jsonl"])}
    places = [index for index, text in enumerate(texts) if text in rows]
    found = [rows[texts[index]] for index in places]
    # An error on a text that is posted thousands of times is seen thousands of times.
    counts = np.array([row.count for row in found])
    weight = np.where(counts > 1, 0.9, args.label_weight)[:, None]
    logits[places] = as_logits((1 - weight) * probabilities(logits[places]) + weight * targets(found))
    repeats[places] += 1 + np.log(counts) + 2 * np.array([row.picked in ("written", "topical") for row in found])


def read_lessons(tokenizer: Tokenizer, args: Namespace) -> Lessons:
    texts, each, weights = read_teachers(args)
    logits = sum((w * teacher.astype(np.float32) for w, teacher in zip(weights, each, strict=True)), np.zeros(1, "f"))
    repeats = interest(logits)
    mix_in_labels(texts, logits, repeats, args)

    rng = Random(args.seed)
    listed = any_of(word for shade in SHADES for word in read_list(args.lists, shade))
    chances = repeats.astype(float) / repeats.sum(dtype=float)
    originals = np.random.default_rng(args.seed).choice(len(texts), int(args.disguises * len(texts)), p=chances)
    disguised = [disguise(texts[index], listed, rng) for index in originals]
    art = [art_line(rng) for _ in range(len(texts) // 500 + 1)]
    clean = as_logits(targets([Row("", "none", [])] * len(art)).clip(1e-4, None))
    return Lessons(
        encode_cached(tokenizer, texts, args.runs) + encode(tokenizer, disguised + art),
        np.concatenate([logits, logits[originals], clean]).astype(np.float32),
        np.concatenate([repeats, np.ones(len(disguised) + len(art))]),
    )


def teach(student: nn.Module, lessons: Lessons, args: Namespace) -> bool:
    """Trains the student. Returns whether this process should save it."""
    taught = torch.from_numpy(lessons.logits).to(device())

    def loss(model: nn.Module, batch: Batch, _: float) -> Tensor:
        logits, teacher = model(batch) / args.temperature, taught[batch.texts]
        wanted = losses.soften(teacher, args.temperature)
        # Even where the teachers abstain, their order of the topics says what the words are about.
        order = losses.softmax_response(logits, (teacher[:, :ABSTAIN] / args.temperature).softmax(1))
        return losses.kind_loss(logits, wanted) + losses.cross_entropy(logits, wanted) + TOPIC_ORDER_WEIGHT * order

    return train(student, lessons.tokens, lambda rng: shuffled(lessons.repeats, rng), loss, args, args.runs / args.name)
