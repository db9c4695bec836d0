"""The stacking paper's classifier as published, trained on the labels of texts alone, with the paper's ablation.

fastText answers where its confidence is above θ. LightGBM answers elsewhere, from black and grey word counts,
fastText's label and confidence, and a calibrated TF-IDF SVM; it learns from their out-of-fold predictions. Every
setting is chosen on validation rows. That includes the score from which a text is flagged, because toxic texts are
far more common among the training rows than among real comments.
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from functools import partial
from operator import attrgetter
from typing import Any

import numpy as np
from sklearn.metrics import f1_score
from sklearn.model_selection import StratifiedKFold
from tqdm import tqdm

from ..columns import COLUMN, TOXIC, Array
from ..files import add_results_argument, write_json
from ..metrics import average_precision, picked, share, verdict_summary
from ..rows import read_rows, read_test, targets
from ..tokenizer import normalise
from ..word_lists import SHADES, add_lists_argument, any_of, read_list
from .stack import FEATURES, Opinions, best_cut, best_theta, fit_meta, search_settings
from .stack_members import FastTextMember, SvmMember, lemmatised, write_skipgram

Member = FastTextMember | SvmMember
Texts = dict[str, list[str]]


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--dimensions", type=int, default=300, help="of the word vectors")
    parser.add_argument("--fasttext-epochs", type=int, nargs="+", default=[5, 10, 20], help="the values to try")
    parser.add_argument("--svm-costs", type=float, nargs="+", default=[0.3, 1.0, 3.0], help="the values of C to try")
    parser.add_argument("--folds", type=int, default=5, help="for the out-of-fold features")
    parser.add_argument("--trials", type=int, default=30, help="of Optuna's search for LightGBM's settings")
    add_lists_argument(parser)
    add_results_argument(parser)


def member_scores(
    make: Callable[..., Member],
    choices: Sequence[float],
    words: dict[str, Array],
    truth: dict[str, Array],
    args: Namespace,
) -> tuple[float, dict[str, Array]]:
    """The best of `choices`, and with it a score for every text: out of fold for the training texts."""
    train, toxic = words["train"], truth["train"][:, TOXIC]
    setting, member = max(
        ((choice, make(train, toxic, choice)) for choice in tqdm(choices, desc="settings")),
        key=lambda pair: average_precision(truth["validation"][:, TOXIC], pair[1].toxic(words["validation"])),
    )
    scores = {name: member.toxic(sentences) for name, sentences in words.items()}
    folds = StratifiedKFold(args.folds, shuffle=True, random_state=args.seed).split(train, toxic)
    for seen, unseen in tqdm(folds, desc="folds", total=args.folds):
        scores["train"][unseen] = make(train[seen], toxic[seen], setting).toxic(train[unseen])
    return setting, scores


def first_level(texts: Texts, truth: dict[str, Array], args: Namespace) -> tuple[dict[str, Opinions], dict[str, Any]]:
    words = {name: lemmatised(tqdm(part, desc=f"MeCab, {name}")) for name, part in texts.items()}
    vectors = args.runs / "baseline/skipgram.vec"
    write_skipgram(words["train"], args.dimensions, vectors)
    fasttext = partial(FastTextMember, vectors, args.dimensions)
    epochs, by_fasttext = member_scores(fasttext, args.fasttext_epochs, words, truth, args)
    cost, by_svm = member_scores(SvmMember, args.svm_costs, words, truth, args)
    lists = [read_list(args.lists, shade) for shade in SHADES]
    patterns = [any_of(each) for each in lists]
    opinions = {}
    for name, part in texts.items():
        black, grey = np.array([[len(p.findall(text)) for p in patterns] for text in map(normalise, part)]).T
        opinions[name] = Opinions(black, grey, by_fasttext[name], by_svm[name])
    sizes = {f"{shade}_words": len(each) for shade, each in zip(SHADES, lists, strict=True)}
    return opinions, {"fasttext_epochs": epochs, "svm_cost": cost, "dimensions": args.dimensions, **sizes}


def measure(
    score: Callable[[Opinions], Array], opinions: dict[str, Opinions], truth: dict[str, Array]
) -> dict[str, float]:
    validation_f1, cut = best_cut(truth["random"][:, TOXIC], score(opinions["random"]))
    scores, toxic = score(opinions["test"]), truth["test"][:, TOXIC]
    agreed = ~np.isnan(toxic)
    figures = {
        "macro_f1": f1_score(toxic[agreed] == 1, scores[agreed] >= cut, average="macro"),
        "toxic_ap": average_precision(toxic, scores),
        "abuse_hidden": share(score(opinions["test-rare"])[truth["test-rare"][:, COLUMN["abuse"]] == 1] >= cut),
        "validation_f1": validation_f1,
    }
    return verdict_summary(toxic, scores >= cut) | {name: round(float(value), 4) for name, value in figures.items()}


def run(args: Namespace) -> None:
    train = [row for row in read_rows([args.runs / "labels/train.jsonl"]) if row.kinds is not None]
    # fastText reads its examples in the order given.
    train = [train[index] for index in np.random.default_rng(args.seed).permutation(len(train))]
    validation = read_rows([args.runs / "labels/validation.jsonl"])
    random = [row for row, is_random in zip(validation, picked(validation, "random"), strict=True) if is_random]
    labelled = {"train": train, "validation": validation, "random": random}
    texts = {name: [row.text for row in rows] for name, rows in labelled.items()}
    truth = {name: targets(rows) for name, rows in labelled.items()}
    for name in ("test", "test-rare"):
        texts[name], truth[name] = read_test(args.data / f"labels/{name}.jsonl")

    opinions, settings = first_level(texts, truth, args)
    fit, check, natural = ((opinions[name], truth[name][:, TOXIC]) for name in labelled)
    trees = search_settings(fit, check, args.trials, args.seed)

    def stacked(features: Sequence[str]) -> dict[str, float]:
        meta = fit_meta(*fit, features, trees)
        theta = best_theta(meta, *natural)
        second_level = round(share(opinions["test"].fasttext_confidence <= theta), 4)
        return {
            "theta": theta,
            "second_level": second_level,
            **measure(partial(meta.cascade, theta=theta), opinions, truth),
        }

    members = ("fasttext", "black_words", "grey_words", "svm")
    results = {
        "rows": {name: len(part) for name, part in texts.items()},
        "settings": settings | {"folds": args.folds, "trials": args.trials, "lightgbm": trees},
        "stack": stacked(FEATURES),
        "alone": {name: measure(attrgetter(name), opinions, truth) for name in members},
        "without": {name: stacked([other for other in FEATURES if other != name]) for name in FEATURES},
    }
    write_json(args.results / "baseline.json", results)
    print(results["stack"])
