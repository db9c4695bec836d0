"""The stacking paper's first-level classifiers, over MeCab's lemmas."""

import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import Path

import fasttext
import numpy as np
from fugashi import Tagger
from sklearn.calibration import CalibratedClassifierCV
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

from ..columns import Array
from ..files import write_lines

FULL_WIDTH = {code: code + 0xFEE0 for code in range(ord("!"), ord("~") + 1)}
LABELS = ("__label__clean", "__label__toxic")
# With more threads, fastText gives other weights on every run.
REPEATABLE = {"thread": 1, "verbose": 0}


def lemmatised(texts: Iterable[str]) -> Array:
    """Each text as its full-width lemmas, with spaces between them."""
    tagger = Tagger()
    full_width = (" ".join(unicodedata.normalize("NFKC", text).split()).translate(FULL_WIDTH) for text in texts)
    return np.array([" ".join(word.feature.lemma or word.surface for word in tagger(t)) for t in full_width], object)


def write_skipgram(sentences: Array, dimensions: int, path: Path) -> None:
    """Pre-trains word vectors, and writes them as supervised fastText reads them."""
    corpus = path.with_suffix(".txt")
    write_lines(corpus, sentences)
    # The default of two million subword buckets would take 2.4 GB and stay mostly empty.
    buckets = min(len(sentences), 300_000)
    model = fasttext.train_unsupervised(str(corpus), "skipgram", dim=dimensions, bucket=buckets, **REPEATABLE)
    vectors = (f"{word} {' '.join(f'{x:.4f}' for x in model[word])}" for word in model.words)
    write_lines(path, [f"{len(model.words)} {dimensions}", *vectors])


class FastTextMember:
    def __init__(self, vectors: Path, dimensions: int, sentences: Array, truth: Array, epochs: int) -> None:
        examples = vectors.with_name("examples.txt")
        write_lines(examples, (f"{LABELS[int(y)]} {sentence}" for sentence, y in zip(sentences, truth, strict=True)))
        self.model = fasttext.train_supervised(
            str(examples), dim=dimensions, pretrainedVectors=str(vectors), epoch=epochs, **REPEATABLE
        )

    def toxic(self, sentences: Array) -> Array:
        answers: Iterable[tuple[Sequence[str], Array]] = zip(*self.model.predict(list(sentences), k=2), strict=True)
        return np.array([chances[list(labels).index(LABELS[1])] for labels, chances in answers]).clip(0, 1)


class SvmMember:
    def __init__(self, sentences: Array, truth: Array, cost: float) -> None:
        svm = CalibratedClassifierCV(LinearSVC(C=cost, random_state=0), cv=3)
        self.model = make_pipeline(TfidfVectorizer(analyzer=str.split), svm).fit(sentences, truth)

    def toxic(self, sentences: Array) -> Array:
        chances: Array = self.model.predict_proba(sentences)[:, 1]
        return chances
