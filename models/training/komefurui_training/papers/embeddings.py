"""How well an encoder knows comments before fine-tuning: its out-of-vocabulary rates, and a t-SNE map of the topics."""

from argparse import ArgumentParser, Namespace

import numpy as np
from sklearn.manifold import TSNE
from sklearn.model_selection import cross_val_score
from sklearn.neighbors import KNeighborsClassifier
from tokenizers import Tokenizer
from torch import Tensor

from ..batches import Batch
from ..classifier import Classifier
from ..columns import PAPER_TOPICS, Array
from ..files import read_jsonl
from ..loop import predict
from ..tokenizer import encode, special_token
from . import comparison

SETS = {"train": "labels/train.jsonl.xz", "test": "labels/test.jsonl", "test-topics": "labels/test-topics.jsonl"}
UNCUT = 10_000
NEIGHBOURS = 10


def add_arguments(parser: ArgumentParser) -> None:
    comparison.add_encoder_arguments(parser)


class MeanPooled(Classifier):
    """Masked-LM training gives the first token no task, so this reads the mean of all."""

    def forward(self, batch: Batch) -> Tensor:
        states = self.hidden_states(batch).flatten(0, 1).float()
        owners = batch.owners.flatten()[:, None].expand_as(states)
        empty = states.new_zeros(len(batch.texts) + 1, states.shape[1])
        return empty.scatter_reduce(0, owners, states, "mean", include_self=False)[:-1]


def unknown_counts(tokenizer: Tokenizer, texts: list[str]) -> dict[str, int]:
    tokens = encode(tokenizer, texts, UNCUT)
    unknown = tokens.ids == special_token(tokenizer, "[UNK]", "<unk>")[1]
    return {
        "tokens": len(tokens.ids) - len(texts),
        "unknown_tokens": int(unknown.sum()),
        "texts": len(texts),
        "texts_with_unknown": int(np.count_nonzero(np.add.reduceat(unknown, tokens.starts))),
    }


def topic_map(vectors: Array, topics: Array, seed: int) -> dict[str, str]:
    """Each topic's points as "x,y x,y …", on a grid of 1000 by 1000."""
    points = TSNE(perplexity=min(30, len(vectors) - 1), metric="cosine", random_state=seed).fit_transform(vectors)
    grid = np.rint(1000 * (points - points.min(0)) / np.ptp(points, axis=0)).astype(int)
    return {name: " ".join(f"{x},{y}" for x, y in grid[topics == n]) for n, name in enumerate(PAPER_TOPICS)}


def run(args: Namespace) -> None:
    model = MeanPooled(args.encoder)
    texts = {name: [record["text"] for record in read_jsonl(args.data / path)] for name, path in SETS.items()}
    rows = comparison.agreed_topic_rows(args.data)
    topics = comparison.topic_numbers(rows)
    vectors = predict(model, encode(model.tokenizer, [row.text for row in rows]))
    vectors -= vectors.mean(0)
    agreement = cross_val_score(KNeighborsClassifier(NEIGHBOURS, metric="cosine"), vectors, topics)
    figures = {
        "vocabulary": model.tokenizer.get_vocab_size(),
        "unknown": {name: unknown_counts(model.tokenizer, part) for name, part in texts.items()},
        "neighbour_accuracy": round(float(agreement.mean()), 4),
        "map": topic_map(vectors, topics, args.seed),
    }
    comparison.write_result(args, "embeddings", figures)
