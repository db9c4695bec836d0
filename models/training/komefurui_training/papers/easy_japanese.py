"""Reproduces NMF base selection for easy Japanese on MATCHA, whose licence is non-commercial: no model is kept.

Factorises the features with KL-NMF, selects the base whose mean weight differs most between easy sentences and their
originals, and classifies with that base's top features. The last fifth of the pairs is the test set. Pairs with the
same sentence on both sides are left out, as no classifier can tell them apart.
"""

import unicodedata
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.decomposition import NMF
from sklearn.ensemble import AdaBoostClassifier, BaggingClassifier, RandomForestClassifier
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import precision_recall_fscore_support, roc_auc_score
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline

from ..columns import Array
from ..files import add_results_argument, read_jsonl, write_json
from . import simplicity_dictionary
from .bayesian_network import learn_parents
from .easy_features import observations
from .morphemes import morphemes

CLASSIFIERS: dict[str, Callable[[], Any]] = {
    "AdaBoost": AdaBoostClassifier,
    "Random forest": lambda: RandomForestClassifier(50, min_samples_leaf=3),
    "MLP": lambda: MLPClassifier(early_stopping=True, n_iter_no_change=5),
    "k-NN": KNeighborsClassifier,
    "Bagging": lambda: BaggingClassifier(max_samples=0.5),
    "Gaussian naive Bayes": GaussianNB,
}
RIVAL_BASES = 2

Pair = tuple[str, str]
"""The original, then the easy sentence."""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--pairs", type=int, default=16_000, help="of MATCHA, at most")
    parser.add_argument("--topics", type=int, default=300, help="for LSI, and again for LDA")
    parser.add_argument("--bases", type=int, default=50, help="of the factorisation")
    parser.add_argument("--iterations", type=int, default=60, help="of the factorisation")
    parser.add_argument("--features", type=int, default=100, help="taken from the selected base")
    add_results_argument(parser)


def distinct(records: Sequence[dict[str, str]]) -> list[Pair]:
    pairs = [tuple(unicodedata.normalize("NFKC", r[side]).strip() for side in ("complex", "simple")) for r in records]
    return list(dict.fromkeys((hard, easy) for hard, easy in pairs if hard and easy and hard != easy))


def read_parts(folder: Path, most: int) -> dict[str, list[Pair]]:
    matcha = distinct(read_jsonl(folder / "matcha.jsonl.xz")[:most])
    train, test = matcha[: len(matcha) * 4 // 5], matcha[len(matcha) * 4 // 5 :]
    held_out = {text for pair in test for text in pair}
    pastel: dict[int, dict[str, str]] = {}
    for row in read_jsonl(folder / "pastel_simplicity.jsonl.xz"):
        pastel.setdefault(row["pair"], {})["simple" if row["label"] == "simp" else "complex"] = row["text"]
    return {
        "train": [pair for pair in train if held_out.isdisjoint(pair)],
        "matcha": test,
        "jades": distinct(read_jsonl(folder / "jades_subset.jsonl.xz")),
        "pastel": distinct(list(pastel.values())),
    }


def measure(classifier: Any, inputs: Array, easy: Array, part: Array) -> dict[str, float]:
    """For the easy class: in full on MATCHA, and its F on the other sets."""
    classifier.fit(inputs[part == "train"], easy[part == "train"])
    figures: dict[str, float] = {}
    for name in ("matcha", "jades", "pastel"):
        truth, chance = easy[part == name], classifier.predict_proba(inputs[part == name])[:, 1]
        precision, recall, f, _ = precision_recall_fscore_support(truth, chance > 0.5, average="binary")
        in_full = {"precision": precision, "recall": recall, "f": f, "auc": roc_auc_score(truth, chance)}
        figures |= in_full if name == "matcha" else {f"{name}_f": f}
    return {name: round(float(value), 4) for name, value in figures.items()}


def ranked_bases(matrix: Array, easy: Array, args: Namespace) -> tuple[Array, Array]:
    """The bases from most to least typical of easy text, and their differences in mean weight."""
    nmf = NMF(args.bases, init="random", solver="mu", beta_loss="kullback-leibler", max_iter=args.iterations)
    # A base and its weights can trade any factor, so weights compare only once each base sums to one.
    weights = nmf.fit_transform(matrix) * nmf.components_.sum(1)
    differences = weights[easy == 1].mean(0) - weights[easy == 0].mean(0)
    order = np.argsort(-differences)
    return nmf.components_[order], differences[order]


def linked_to_ease(matrix: Array, names: Sequence[str], easy: Array) -> list[dict[str, Any]]:
    """The features that the Bayesian network joins to the label. Each is cut at its median."""
    high = (matrix > np.median(matrix, axis=0)).T
    parents = learn_parents(np.vstack([high, easy]).astype(np.uint8))
    return [
        {"feature": name, "easy_when_high": round(float(easy[high[at]].mean()), 4)}
        for at, name in enumerate(names)
        if at in parents[-1] or len(names) in parents[at]
    ]


def experiment(matrix: Array, names: Sequence[str], easy: Array, part: Array, args: Namespace) -> dict[str, Any]:
    train = part == "train"
    # NMF takes nothing negative, which LSI gives, and long counts must not drown the ratios.
    matrix = matrix.clip(0) / np.maximum(matrix[train].max(0), 1)
    bases, differences = ranked_bases(matrix[train], easy[train], args)

    def top(rank: int, count: int) -> Array:
        return np.argsort(-bases[rank])[:count]

    def boosted(columns: Array) -> float:
        return measure(AdaBoostClassifier(), matrix[:, columns], easy, part)["f"]

    chosen = top(0, args.features)
    chosen_names = [names[column] for column in chosen]
    return {
        "dimensions": len(names),
        "base_differences": [round(float(difference), 4) for difference in differences[:5]],
        "top_features": chosen_names[:20],
        "classifiers": {name: measure(make(), matrix[:, chosen], easy, part) for name, make in CLASSIFIERS.items()},
        "f_by_features": {count: boosted(top(0, count)) for count in (args.features // 2, args.features * 3)},
        "f_of_next_bases": [boosted(top(rank, args.features)) for rank in range(1, 1 + RIVAL_BASES)],
        "network": linked_to_ease(matrix[train][:, chosen], chosen_names, easy[train]),
    }


def run(args: Namespace) -> None:
    np.random.seed(args.seed)
    parts = read_parts(args.data / "public/simple", args.pairs)
    texts = [text for pairs in parts.values() for pair in pairs for text in pair]
    part = np.repeat(list(parts), [2 * len(pairs) for pairs in parts.values()])
    easy, train = np.arange(len(texts)) % 2, np.flatnonzero(part == "train")

    analysed = [morphemes(text) for text in texts]
    matrix, names = observations(texts, analysed, train, args.data / "public", args.topics, args.seed)
    learnt = simplicity_dictionary.learnt_features([[word.surface for word in each] for each in analysed], easy, train)
    extended = np.hstack([matrix, learnt], dtype=np.float32)
    n_grams = make_pipeline(
        TfidfVectorizer(analyzer="char", ngram_range=(1, 3), min_df=2, sublinear_tf=True),
        LogisticRegression(C=10, solver="liblinear"),
    )
    results = {
        "pairs": {name: len(pairs) for name, pairs in parts.items()},
        "character_n_grams": measure(n_grams, np.array(texts, object), easy, part),
        "open_dictionaries": experiment(matrix, names, easy, part, args),
        "with_learnt_dictionary": experiment(extended, names + simplicity_dictionary.NAMES, easy, part, args),
    }
    write_json(args.results / "easy-japanese.json", results)
