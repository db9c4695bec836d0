"""Trains a teacher on labelled windows of videos and on labelled texts alone, and has it score RUNS/texts.txt.

A text's kinds are the mean of its score alone and its scores wherever it was posted, so they carry what its
neighbours and titles show. The logits go to RUNS/NAME/scores.npy, for `distil`.
"""

from argparse import ArgumentParser, Namespace

import numpy as np
import torch
from accelerate.utils import set_seed
from scipy.special import expit, logit
from torch import Tensor, nn

from .. import losses, validation
from ..batches import Batch, shuffled
from ..classifier import Classifier
from ..columns import COLUMNS, UNWANTED, Array, probabilities
from ..loop import add_training_arguments, device, predict, train
from ..material import Material
from ..tokenizer import MAX_TOKENS, Tokens, encode, encode_cached
from ..windows import NO_PART, TITLE_TOKENS, WindowReader, Windows, alone, windows

TRAINING_OVERLAP, SCORING_OVERLAP = 4, 2
ALONE_WEIGHT = 1.5
"""A text's score alone counts as this many postings."""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--encoder", required=True, help="folder or hub name of a pre-trained BERT or RoBERTa")
    parser.add_argument("--name", default="teacher", help="the output folder under RUNS")
    parser.add_argument("--window", type=int, default=128, help="tokens; at most the encoder's positions")
    parser.add_argument("--reward", type=float, default=6.0, help="Deep Gamblers' o; higher abstains less")
    parser.add_argument("--warm-up", type=float, default=0.5, help="share of the run that uses cross-entropy first")
    parser.add_argument("--dropout", type=float, default=0.1, help="on hidden states")
    parser.add_argument("--head-pace", type=float, default=3, help="the new head learns this many times faster")
    add_training_arguments(parser, epochs=2, learning_rate=2.5e-4, batch_tokens=16_384)


def fit(model: Classifier, tokens: Tokens, material: Material, args: Namespace) -> bool:
    is_labelled = ~np.isnan(material.comment_targets[:, 0])
    in_place = windows(tokens, material, args.window, TRAINING_OVERLAP, is_labelled)
    read = in_place + alone(tokens.take(material.labelled))
    targets = np.full((len(in_place.part_comments), len(COLUMNS)), np.nan, np.float32)
    targets[:, UNWANTED] = material.comment_targets[in_place.part_comments]
    wanted = torch.from_numpy(np.concatenate([targets, material.targets])).to(device())
    repeats = np.concatenate([np.full(len(in_place.tokens), 1 / TRAINING_OVERLAP), 1 + material.emphasis.clip(max=2)])
    reader = WindowReader(model, read)

    def loss(prepared: nn.Module, batch: Batch, progress: float) -> Tensor:
        parts = reader.parts(batch)
        logits, target = prepared(batch), wanted[parts[parts != NO_PART].unique()]
        if progress < args.warm_up:
            return losses.kind_loss(logits, target) + losses.cross_entropy(logits, target)
        return losses.kind_loss(logits, target) + losses.deep_gamblers(logits, target, args.reward)

    return train(reader, read.tokens, lambda rng: shuffled(repeats, rng), loss, args, args.runs / args.name)


def logits_of(model: Classifier, read: Windows) -> Array:
    return predict(WindowReader(model, read), read.tokens)


def scores(model: Classifier, tokens: Tokens, material: Material, width: int) -> Array:
    logits = logits_of(model, alone(tokens))
    read = windows(tokens, material, width, SCORING_OVERLAP, np.ones(len(material.comments), bool))
    texts = material.comments[read.part_comments]
    weights = 1 / np.bincount(read.part_comments)[read.part_comments]
    postings = np.bincount(texts, weights, len(tokens))
    in_place = expit(logits_of(model, read)[:, UNWANTED])
    for column, each in enumerate(in_place.T, UNWANTED.start):
        total = ALONE_WEIGHT * expit(logits[:, column]) + np.bincount(texts, weights * each, len(tokens))
        logits[:, column] = logit((total / (ALONE_WEIGHT + postings)).clip(1e-7, 1 - 1e-7))
    return logits


def run(args: Namespace) -> None:
    if args.window < TITLE_TOKENS + MAX_TOKENS:
        raise ValueError(f"--window must be at least {TITLE_TOKENS + MAX_TOKENS}, to hold a title and any one comment")
    set_seed(args.seed)
    model, material = Classifier(args.encoder, args.dropout), Material.load(args.runs)
    tokens = encode_cached(model.tokenizer, material.texts, args.runs)
    if not fit(model, tokens, material, args):
        return
    model.save(args.runs / args.name)
    checked = alone(encode(model.tokenizer, validation.validation_texts(args.runs)))
    validation.record(probabilities(logits_of(model, checked)), args.runs, args.name)
    np.save(args.runs / args.name / "scores.npy", scores(model, tokens, material, args.window).astype(np.float16))
