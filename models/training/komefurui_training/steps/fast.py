"""Trains the fast layer on a BERT's scores, and the stacking paper's SVM on the labels, into RUNS/NAME."""

from argparse import ArgumentParser, Namespace
from copy import deepcopy
from pathlib import Path

import numpy as np
import onnx
import torch
from accelerate.utils import set_seed
from scipy.sparse import csr_matrix
from sklearn.svm import LinearSVC
from tqdm import tqdm

from ..columns import UNWANTED, Array
from ..distillation import add_lesson_arguments, learn, read_lessons, validate
from ..first_stage import FirstStage
from ..graphs.fast import restored_first_stage
from ..loop import add_training_arguments
from ..material import Material
from ..model_folder import FAST
from ..tokenizer import Tokens, load_tokenizer


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--tokenizer", required=True, help="the BERT's tokenizer.json, or a folder with it")
    parser.add_argument("--name", default="fast", help="the output folder under RUNS")
    parser.add_argument("--start", type=Path, help="a model folder whose fast layer to go on from, in its own shape")
    parser.add_argument("--keep", type=float, default=0.3, help="with --start, its weights' share in the result")
    parser.add_argument("--width", type=int, default=96, help="of the embeddings")
    parser.add_argument("--channels", type=int, default=192, help="of the window and the hidden layer")
    parser.add_argument("--buckets", type=int, default=24_571, help="rows of the bigram table")
    add_lesson_arguments(parser)
    add_training_arguments(parser, epochs=2, learning_rate=6e-3, batch_tokens=16_384)


def svm_table(tokens: Tokens, truth: Array, vocabulary: int, seed: int) -> Array:
    """[vocabulary, columns]: weight times IDF plus intercept, so that a mean over tokens gives the margin."""
    texts = np.repeat(np.arange(len(tokens)), tokens.lengths)
    frequency = csr_matrix((1 / tokens.lengths[texts], (texts, tokens.ids)), (len(tokens), vocabulary))
    idf = np.log(len(tokens) / (frequency.getnnz(axis=0) + 1))
    features = frequency.multiply(idf).tocsr()
    table = np.zeros((vocabulary, truth.shape[1]), np.float32)
    for column, shares in enumerate(tqdm(truth.T, desc="svm")):
        known = ~np.isnan(shares)
        labels = shares[known] >= 0.5
        if labels.any() and not labels.all():
            svm = LinearSVC(C=0.1, tol=1e-2, random_state=seed).fit(features[known], labels)
            table[:, column] = svm.coef_[0] * idf + svm.intercept_
    return table


@torch.no_grad()
def move_back(model: FirstStage, start: FirstStage, share: float) -> None:
    """The tables memorise each run's texts, so the mean of two runs' weights does better than either."""
    for learnt, earlier in zip(model.parameters(), start.parameters(), strict=True):
        learnt.lerp_(earlier.to(learnt.device), share)


def run(args: Namespace) -> None:
    set_seed(args.seed)
    tokenizer, material = load_tokenizer(args.tokenizer), Material.load(args.runs)
    if args.start:
        model = restored_first_stage(onnx.load(args.start / FAST), tokenizer)
    else:
        model = FirstStage(tokenizer, args.width, args.channels, args.buckets)
    lessons = read_lessons(tokenizer, material, args)
    start = deepcopy(model)
    if learn(model, lessons, args):
        if args.start:
            move_back(model, start, args.keep)
        out = args.runs / args.name
        model.save(out)
        validate(model, tokenizer, args)
        labelled = lessons.tokens.take(material.labelled)
        np.save(
            out / "svm.npy", svm_table(labelled, material.targets[:, UNWANTED], tokenizer.get_vocab_size(), args.seed)
        )
