"""Trains an encoder and its heads on labelled rows, and saves it as RUNS/NAME.

Rows without `kinds`, such as pseudo-labels from a video's category, train the topics only. To train on pseudo-labels
and then on comment labels, give the first run's folder as the second's --encoder.
"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

import numpy as np
import torch
from accelerate.utils import set_seed
from torch import Tensor, nn

from .. import losses
from ..batches import Batch, shuffled
from ..classifier import Classifier
from ..columns import ABSTAIN, COLUMN, SOFTMAX, Array, probabilities
from ..files import write_json
from ..loop import add_training_arguments, device, predict, train
from ..metrics import average_precision, picked, share, six_way_accuracy, topic_confidence
from ..rows import KINDS_ALONE, Row, read_rows, targets
from ..tokenizer import encode

NEVER = -30.0


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--encoder", required=True, help="folder or hub name of a BERT or RoBERTa")
    parser.add_argument("--name", default="finetuned", help="the output folder under RUNS")
    parser.add_argument("--labels", type=Path, nargs="+", help="JSON Lines; otherwise RUNS/labels/train.jsonl")
    parser.add_argument("--validation", type=Path, help="JSON Lines; otherwise RUNS/labels/validation.jsonl")
    parser.add_argument("--without", nargs="*", default=[], metavar="PICKED", help="leave out rows picked in this way")
    parser.add_argument("--abstention", choices=["gamblers", "softmax-response"], default="gamblers", help="the loss")
    parser.add_argument("--reward", type=float, default=6.0, help="Deep Gamblers' o; higher abstains less")
    parser.add_argument("--warm-up", type=float, default=0.25, help="share of the run that uses cross-entropy first")
    parser.add_argument("--dropout", type=float, default=0.1, help="on hidden states")
    parser.add_argument("--head-pace", type=float, default=10, help="the new head learns this many times faster")
    add_training_arguments(parser, epochs=3, learning_rate=2e-4, batch_tokens=2048)


def topic_loss(logits: Tensor, wanted: Tensor, progress: float, args: Namespace) -> Tensor:
    if args.abstention == "softmax-response":
        return losses.softmax_response(logits, wanted)
    if progress < args.warm_up:
        return losses.cross_entropy(logits, wanted)
    return losses.deep_gamblers(logits, wanted, args.reward)


def summary(rows: list[Row], scores: Array) -> dict[str, float]:
    truth, topical = targets(rows), picked(rows, "topical")
    on_topics = truth[topical], scores[topical], topic_confidence(scores[topical])
    figures = {
        **{f"{k}_ap": average_precision(truth[:, COLUMN[k]], scores[:, COLUMN[k]]) for k in ("toxic", *KINDS_ALONE)},
        "nine_way_accuracy": share(scores[:, SOFTMAX].argmax(1) == truth[:, SOFTMAX].argmax(1)),
        "six_way_accuracy": six_way_accuracy(*on_topics),
        "six_way_accuracy_at_70": six_way_accuracy(*on_topics, 0.7),
    }
    return {name: round(value, 4) for name, value in figures.items()}


def run(args: Namespace) -> None:
    set_seed(args.seed)
    rows = read_rows(args.labels or [args.runs / "labels/train.jsonl"])
    rows = [row for row in rows if row.picked not in args.without]
    model = Classifier(args.encoder, args.dropout)
    tokens = encode(model.tokenizer, [row.text for row in rows])
    wanted = torch.from_numpy(targets(rows)).to(device())

    def loss(model: nn.Module, batch: Batch, progress: float) -> Tensor:
        logits, target = model(batch), wanted[batch.texts]
        return losses.kind_loss(logits, target) + topic_loss(logits, target, progress, args)

    out = args.runs / args.name
    if not train(model, tokens, lambda rng: shuffled(np.ones(len(rows)), rng), loss, args, out):
        return
    if args.abstention == "softmax-response":  # This method has no abstention class.
        nn.init.zeros_(model.head.weight[ABSTAIN])
        nn.init.constant_(model.head.bias[ABSTAIN], NEVER)
    model.save(out)
    rows = read_rows([args.validation or args.runs / "labels/validation.jsonl"])
    with torch.compiler.set_stance("force_eager"):  # Too few batches to compile again for.
        logits = predict(model, encode(model.tokenizer, [row.text for row in rows]), args.batch_tokens)
    write_json(out / "validation.json", figures := summary(rows, probabilities(logits)))
    np.save(out / "validation.npy", logits.astype(np.float16))
    print(args.name, figures)
