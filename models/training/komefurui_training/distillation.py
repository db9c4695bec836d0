"""What the small BERT and the fast layer both learn from: texts, their targets, and how often to see each."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy as np
import torch
from tokenizers import Tokenizer
from torch import Tensor, nn

from . import losses, validation
from .batches import Batch, shuffled
from .columns import ABSTAIN, COLUMN, COLUMNS, SIGMOIDS, SOFTMAX, SORT_COLUMNS, TOXIC, UNWANTED, Array, probabilities
from .disguise import art_line, bury, disguise
from .files import add_own_argument
from .labelled import CORRECTION
from .loop import device, predict, train
from .material import Material
from .tokenizer import MAX_TOKENS, Tokens, encode, encode_cached
from .word_lists import listed_words

EMPHASIS_REPEATS = 1.5
MISSED_SHARE = 2e-4
"""Of an epoch, for each correction that the teachers get wholly wrong, so that even a short run mends it."""
TOPIC_ORDER_WEIGHT = 0.3
KNOWN_LABEL_WEIGHT = 0.1
"""Of a label of a topic, a sort, opinion or chatter, which the checkpoint has learnt already."""


@dataclass(frozen=True)
class Lessons:
    tokens: Tokens
    targets: Array
    """Probabilities, or NaN."""
    repeats: Array
    """How many times an epoch shows each text."""


def add_lesson_arguments(parser: ArgumentParser) -> None:
    weighted = "NAME[=WEIGHT]"
    parser.add_argument("--teachers", nargs="+", required=True, metavar=weighted, help="folders under RUNS")
    parser.add_argument("--topic-teachers", nargs="+", metavar=weighted, help="others for the topics")
    parser.add_argument("--sort-teachers", nargs="+", metavar=weighted, help="others for the sorts")
    parser.add_argument("--label-weight", type=float, default=2.5, help="of a kind's label; the teachers have 1")
    parser.add_argument("--disguises", type=float, default=0.15, help="respelled texts, as a share of all texts")
    parser.add_argument("--buried", type=float, default=0.04, help="texts among harmless ones, as a share of all")
    add_own_argument(parser)


def averaged_scores(teachers: Sequence[str], runs: Path, count: int) -> Array:
    total, weights = np.zeros((count, len(COLUMNS)), np.float32), 0.0
    for name, _, weight in (teacher.partition("=") for teacher in teachers):
        logits = np.load(runs / name / "scores.npy")
        if len(logits) != count:
            raise ValueError(f"{name} scored another texts.txt, and must score this one")
        total += float(weight or 1) * probabilities(logits)
        weights += float(weight or 1)
    return total / weights


def teachers_scores(material: Material, args: Namespace) -> Array:
    targets = averaged_scores(args.teachers, args.runs, len(material.texts))
    for columns, teachers in ((SOFTMAX, args.topic_teachers), (SORT_COLUMNS, args.sort_teachers)):
        if teachers:
            targets[:, columns] = averaged_scores(teachers, args.runs, len(targets))[:, columns]
    return targets


def move_towards_labels(targets: Array, material: Material, label_weight: float) -> None:
    by_column = np.full(len(COLUMNS), KNOWN_LABEL_WEIGHT, np.float32)
    by_column[UNWANTED] = label_weight
    weight = material.votes * np.maximum(by_column, material.emphasis[:, None] ** 2)
    targets[material.labelled] = (targets[material.labelled] + weight * np.nan_to_num(material.targets)) / (1 + weight)


def interest(targets: Array, material: Material) -> Array:
    """Least for a plain reaction. More for a text that may have a kind, a rare topic or a sort, or is posted often."""
    weights = np.ones(len(COLUMNS), np.float32)
    weights[[COLUMN["anime"], ABSTAIN]], weights[TOXIC], weights[SORT_COLUMNS] = 0, 2, 0.2
    repeats: Array = np.interp((targets * weights).max(1), [0, 0.3], [0.2, 1.5])
    repeats += np.log(np.bincount(material.comments, minlength=len(targets)).clip(1)) / 2
    repeats[material.labelled] += 0.5 + EMPHASIS_REPEATS * material.emphasis
    errors = np.nan_to_num(np.abs(targets[material.labelled, UNWANTED] - material.targets[:, UNWANTED])).max(1)
    repeats[material.labelled] += MISSED_SHARE * len(targets) * errors**2 * (material.emphasis == CORRECTION)
    return repeats


def drawn(weights: Array, count: float, rng: np.random.Generator) -> Array:
    chances = weights.astype(float) + 1e-12
    return rng.choice(len(chances), int(count), p=chances / chances.sum())


def dressed_up(texts: list[str], plain: Lessons, args: Namespace) -> tuple[list[str], Array]:
    """Disguised and buried copies, and lines of comment art, with their targets."""
    rng, draws, listed = Random(args.seed), np.random.default_rng(args.seed), listed_words(args.own)
    targets, lengths = plain.targets, plain.tokens.lengths
    # About half are toxic, and plainly so: a doubtful text may change its sense when it is dressed up.
    toxic = plain.repeats * targets[:, TOXIC] ** 2
    chances = toxic / toxic.sum() + plain.repeats / plain.repeats.sum()
    originals = drawn(chances, args.disguises * len(texts), draws)
    made = [disguise(texts[index], listed, rng) for index in originals]

    hidden = drawn(chances, args.buried * len(texts), draws)
    harmless = drawn((targets[:, UNWANTED].max(1) < 0.03) * lengths, 5 * len(hidden), draws).reshape(-1, 5)
    for index, others in zip(hidden, harmless, strict=True):
        fitting = others[lengths[index] + lengths[others].cumsum() <= MAX_TOKENS][: rng.randint(1, 5)]
        made.append(bury(texts[index], [texts[other] for other in fitting], rng))
    buried = np.full_like(targets[hidden], np.nan)
    buried[:, UNWANTED] = targets[hidden, UNWANTED]

    art = [art_line(rng) for _ in range(len(texts) // 100 + 1)]
    nothing = np.eye(len(COLUMNS), dtype=np.float32)[[ABSTAIN] * len(art)]
    return made + art, np.concatenate([targets[originals], buried, nothing])


def read_lessons(tokenizer: Tokenizer, material: Material, args: Namespace) -> Lessons:
    targets = teachers_scores(material, args)
    # Before the labels move the targets: showing a text more often for its label would inflate the scores.
    plain = Lessons(encode_cached(tokenizer, material.texts, args.runs), targets, interest(targets, material))
    move_towards_labels(targets, material, args.label_weight)
    texts, more = dressed_up(material.texts, plain, args)
    repeats = np.concatenate([plain.repeats, np.full(len(texts), 0.5)])
    return Lessons(plain.tokens + encode(tokenizer, texts), np.concatenate([targets, more]), repeats)


def learn(student: nn.Module, lessons: Lessons, args: Namespace) -> bool:
    """Trains the student. Returns whether this process should save it."""
    targets = torch.from_numpy(lessons.targets).to(device())
    weights = torch.ones(len(COLUMNS), device=device())
    weights[UNWANTED], weights[SORT_COLUMNS] = 2, 0.6

    def loss(model: nn.Module, batch: Batch, _: float) -> Tensor:
        logits, wanted = model(batch), targets[batch.texts]
        # Even where the teachers abstain, their order of the topics says what the words are about.
        order = losses.softmax_response(logits, wanted / wanted[:, :ABSTAIN].sum(1, keepdim=True))
        kinds = losses.kind_loss(logits, wanted, weights[SIGMOIDS])
        return kinds + losses.cross_entropy(logits, wanted) + TOPIC_ORDER_WEIGHT * order

    return train(student, lessons.tokens, lambda rng: shuffled(lessons.repeats, rng), loss, args, args.runs / args.name)


def validate(model: nn.Module, tokenizer: Tokenizer, args: Namespace) -> None:
    with torch.compiler.set_stance("force_eager"):  # Too few batches to compile again for.
        logits = predict(model, encode(tokenizer, validation.validation_texts(args.runs)))
    validation.record(probabilities(logits), args.runs, args.name)
