"""Trains the fast layer's second stage, and writes both stages as RUNS/NAME/stack.onnx.

As in the stacking paper, LightGBM takes the texts that the first stage is unsure of, and reads that stage's outputs,
black and grey word counts, and a TF-IDF SVM. Here it does so for every column, and corrects the logit.
"""

from argparse import ArgumentParser, Namespace

import numpy as np
import onnx
from lightgbm import Booster, LGBMRegressor
from onnxmltools import convert_lightgbm
from onnxmltools.convert.common.data_types import FloatTensorType
from scipy.sparse import csr_matrix
from sklearn.svm import LinearSVC
from tqdm import tqdm

from ..columns import COLUMNS, Array, probabilities
from ..files import write_json
from ..first_stage import FirstStage
from ..graphs.fast import feature_graph, with_trees
from ..graphs.run import run_graph
from ..metrics import validation_summary
from ..rows import read_rows, targets
from ..tokenizer import Tokens, encode
from ..word_lists import SHADES, add_lists_argument, read_list

SURE_FROM = 0.99
GAIN_KEPT = 0.9
CHECK_EVERY = 5


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--name", default="fast", help="the first stage's folder under RUNS")
    parser.add_argument("--trees", type=int, default=12, help="for each column")
    parser.add_argument("--leaves", type=int, default=8, help="of each tree")
    add_lists_argument(parser)


def svm_table(tokens: Tokens, truth: Array, vocabulary: int, seed: int) -> Array:
    """[vocabulary, columns]: weight times IDF plus intercept, so that a mean over tokens gives the margin."""
    texts = np.repeat(np.arange(len(tokens)), tokens.lengths)
    frequency = csr_matrix((1 / tokens.lengths[texts], (texts, tokens.ids)), (len(tokens), vocabulary))
    idf = np.log(len(tokens) / (frequency.getnnz(axis=0) + 1))
    features = frequency.multiply(idf).tocsr()
    table = np.zeros((vocabulary, len(COLUMNS)))
    for column, labels in enumerate(tqdm(truth.T == 1, desc="svm")):
        if labels.any() and not labels.all():
            svm = LinearSVC(C=0.1, tol=1e-2, random_state=seed).fit(features, labels)
            table[:, column] = svm.coef_[0] * idf + svm.intercept_
    return table


def fit_trees(features: Array, taught: Array, args: Namespace) -> list[Booster]:
    """A Newton step on each column's cross-entropy, as a weighted regression."""
    scores = probabilities(features[:, : len(COLUMNS)])
    curvature = scores * (1 - scores) + 0.005
    steps = (taught - scores) / curvature
    size = {"n_estimators": args.trees, "num_leaves": args.leaves}
    return [
        LGBMRegressor(learning_rate=0.2, reg_lambda=20, random_state=args.seed, n_jobs=1, verbose=-1, **size)
        .fit(features, steps[:, column], sample_weight=curvature[:, column])
        .booster_
        for column in tqdm(range(len(COLUMNS)), desc="trees")
    ]


def tuned_confidence(boosters: list[Booster], features: Array, confidence: Array, taught: Array) -> float:
    """The lowest bound that keeps most of what the trees gain, since they take time."""
    logits = features[:, : len(COLUMNS)]
    corrected = logits + np.column_stack([np.asarray(booster.predict(features)) for booster in boosters])
    before, after = (((probabilities(each) - taught) ** 2).sum(1) for each in (logits, corrected))
    order = np.argsort(confidence)
    gain = np.cumsum((before - after)[order])
    return float(confidence[order][np.argmax(gain >= GAIN_KEPT * gain.max())])


def tree_node(booster: Booster) -> onnx.NodeProto:
    model: onnx.ModelProto = convert_lightgbm(
        booster, initial_types=[("x", FloatTensorType([None, booster.num_feature()]))]
    )
    nodes: list[onnx.NodeProto] = list(model.graph.node)
    return next(node for node in nodes if node.op_type == "TreeEnsembleRegressor")


def run(args: Namespace) -> None:
    folder = args.runs / args.name
    model = FirstStage.load(folder)
    rows = read_rows([args.runs / "labels/train.jsonl"])
    tokens = encode(model.tokenizer, [row.text for row in rows])
    svm = svm_table(tokens, targets(rows), model.tokenizer.get_vocab_size(), args.seed)
    first = feature_graph(model, [read_list(args.lists, shade) for shade in SHADES], svm)

    aside = np.load(folder / "aside.npz")
    outputs = run_graph(first, Tokens(aside["ids"], aside["lengths"]))
    features, confidence, taught = outputs["features"], outputs["confidence"][:, 0], probabilities(aside["logits"])
    check = np.arange(len(features)) % CHECK_EVERY == 0
    fit = ~check & (confidence <= max(SURE_FROM, np.median(confidence)))
    boosters = fit_trees(features[fit], taught[fit], args)
    bound = tuned_confidence(boosters, features[check], confidence[check], taught[check])
    stack = with_trees(first, [tree_node(booster) for booster in boosters], bound)
    onnx.save(stack, folder / "stack.onnx")

    rows = read_rows([args.runs / "labels/validation.jsonl"])
    scores = run_graph(stack, encode(model.tokenizer, [row.text for row in rows]))["scores"]
    summary = {"second_stage_up_to_confidence": round(bound, 4), **validation_summary(rows, scores)}
    write_json(folder / "stack.json", summary)
    print(summary)
