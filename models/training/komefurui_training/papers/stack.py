"""The stacking paper's second level: LightGBM over five features, for the texts that fastText is unsure of."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import optuna
from lightgbm import LGBMClassifier
from sklearn.metrics import precision_recall_curve

from ..columns import Array
from ..metrics import average_precision

FEATURES = ("black_words", "grey_words", "fasttext_label", "fasttext_confidence", "svm")
THETAS = (0.6, 0.7, 0.8, 0.9, 0.95, 0.98, 0.99, 0.995)


@dataclass(frozen=True)
class Opinions:
    """What the first level says of some texts."""

    black_words: Array
    grey_words: Array
    fasttext: Array
    svm: Array

    @property
    def fasttext_label(self) -> Array:
        return self.fasttext >= 0.5

    @property
    def fasttext_confidence(self) -> Array:
        confidence: Array = np.maximum(self.fasttext, 1 - self.fasttext)
        return confidence

    def matrix(self, features: Sequence[str]) -> Array:
        return np.column_stack([getattr(self, name) for name in features])


@dataclass(frozen=True)
class Meta:
    trees: LGBMClassifier
    features: Sequence[str]

    def toxic(self, opinions: Opinions) -> Array:
        return np.asarray(self.trees.booster_.predict(opinions.matrix(self.features)))

    def cascade(self, opinions: Opinions, theta: float) -> Array:
        return np.where(opinions.fasttext_confidence <= theta, self.toxic(opinions), opinions.fasttext)


def fit_meta(opinions: Opinions, truth: Array, features: Sequence[str], settings: dict[str, Any]) -> Meta:
    trees = LGBMClassifier(**settings, random_state=0, n_jobs=1, verbose=-1)
    return Meta(trees.fit(opinions.matrix(features), truth), features)


def search_settings(
    train: tuple[Opinions, Array], check: tuple[Opinions, Array], trials: int, seed: int
) -> dict[str, Any]:
    def objective(trial: optuna.Trial) -> float:
        trial.suggest_int("n_estimators", 30, 200, log=True)
        trial.suggest_int("num_leaves", 4, 64, log=True)
        trial.suggest_int("min_child_samples", 5, 200, log=True)
        trial.suggest_float("learning_rate", 0.02, 0.3, log=True)
        trial.suggest_float("reg_lambda", 0.01, 100, log=True)
        return average_precision(check[1], fit_meta(*train, FEATURES, trial.params).toxic(check[0]))

    optuna.logging.set_verbosity(optuna.logging.WARNING)
    study = optuna.create_study(direction="maximize", sampler=optuna.samplers.TPESampler(seed=seed))
    study.optimize(objective, n_trials=trials, show_progress_bar=True)
    return study.best_params


def best_cut(truth: Array, scores: Array) -> tuple[float, float]:
    """The best toxic F1, and the score from which texts are flagged to reach it."""
    precision, recall, cuts = precision_recall_curve(truth, scores)
    f1 = (2 * precision * recall / np.maximum(precision + recall, 1e-9))[:-1]
    return float(f1.max()), float(cuts[f1.argmax()])


def best_theta(meta: Meta, opinions: Opinions, truth: Array) -> float:
    """Of equally good bounds the lowest, which calls LightGBM least."""
    return max(THETAS, key=lambda theta: best_cut(truth, meta.cascade(opinions, theta))[0])
