"""The surface, topic and dictionary features of the easy-Japanese paper, as far as open dictionaries allow."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from sklearn.decomposition import LatentDirichletAllocation, TruncatedSVD
from sklearn.feature_extraction import DictVectorizer
from sklearn.feature_extraction.text import CountVectorizer

from ..columns import Array
from ..files import read_jsonl
from .morphemes import SCRIPTS, Morpheme

CHARACTER_TYPES = SCRIPTS | {
    "digit": re.compile(r"\d"),
    "blank": re.compile(r"\s"),
    "symbol": re.compile(r"[^\w\s]"),
    "half-width": re.compile("[!-~]"),
}
# Each file's field that holds a word's class or classes.
DICTIONARIES = [
    ("simple/jlpt_vocab", "level"),
    ("lexicon/juman_domain_words", "domain"),
    ("lexicon/juman_domain_words", "category"),
    ("lexicon/polarity_tohoku", "label"),
    ("lexicon/mlask_emotions", "emotion"),
    ("lexicon/jmdict_tagged", "tags"),
]
FUNCTION_PARTS = {"助詞", "助動詞", "接続詞", "接尾辞", "接頭辞", "連体詞", "代名詞"}
MODIFIERS = {"形容詞", "形状詞", "副詞", "連体詞"}
LEAST_SHARE = 0.002
"""A feature must occur in this share of the training sentences."""


def surface_features(text: str) -> dict[str, float]:
    counts = {name: len(pattern.findall(text)) for name, pattern in CHARACTER_TYPES.items()}
    commas, length = text.count("、"), max(len(text), 1)
    return {
        "sentences": len(re.findall("[。?!]+", text)),
        "commas": commas,
        "periods": text.count("。"),
        "bytes": len(text.encode()),
        "distance between commas": length / (commas + 1),
        **{f"{name} count": count for name, count in counts.items()},
        **{f"{name} ratio": count / length for name, count in counts.items()},
    }


def is_function_word(word: Morpheme) -> bool:
    return word.part in FUNCTION_PARTS or word.subpart.startswith("非自立")


class WordClasses:
    def __init__(self, public: Path) -> None:
        self.grades = {row["text"]: row["grade"] for row in read_jsonl(public / "simple/kanji_grades.jsonl.xz")}
        self.classes: dict[str, set[str]] = defaultdict(set)
        for name, field in DICTIONARIES:
            for row in read_jsonl(public / f"{name}.jsonl.xz"):
                labels = row[field] if isinstance(row[field], list) else [row[field]]
                self.classes[row["text"]].update(f"{Path(name).name} {label}" for label in labels)

    def features(self, text: str, words: Sequence[Morpheme]) -> dict[str, float]:
        graded = Counter(f"kanji grade {self.grades.get(kanji)}" for kanji in SCRIPTS["kanji"].findall(text))
        for word in words:
            graded.update([f"part {word.part}", f"origin {word.origin}"])
            if word.part in {"名詞", "動詞", *MODIFIERS}:
                levels = [each for each in self.classes.get(word.base, ()) if each.startswith("jlpt")]
                graded[max(levels, default="jlpt_vocab none")] += 1
        found = Counter(each for word in words for each in self.classes.get(word.base, ()) if each not in graded)
        found.update(f"subpart {word.part}-{word.subpart}" for word in words)
        found.update(f"conjugation {word.conjugation}" for word in words)
        # Function words, their pairs and sentence endings stand in for the factuality and modality dictionaries.
        for before, word in zip([None, *words], words, strict=False):
            if is_function_word(word):
                found[f"function {word.base}"] += 1
                if before and is_function_word(before):
                    found[f"function pair {before.surface}{word.surface}"] += 1
        found["ending " + "".join(word.surface for word in words[-2:])] += 1
        modifiers = sum(word.part in MODIFIERS for word in words)
        ratios = {f"{name} ratio": count / len(words) for name, count in graded.items()}
        return {**found, **graded, **ratios, "modifiers per verb": modifiers / max(graded["part 動詞"], 1)}


def observations(
    texts: Sequence[str], analysed: Sequence[Sequence[Morpheme]], train: Array, public: Path, topics: int, seed: int
) -> tuple[Array, list[str]]:
    """The matrix [texts, features] and the features' names. Whatever is fitted sees only the `train` rows."""
    dictionaries = WordClasses(public)
    counter = DictVectorizer(dtype=np.float32)
    counted = counter.fit_transform(
        surface_features(text) | dictionaries.features(text, words) for text, words in zip(texts, analysed, strict=True)
    )
    common = np.asarray((counted[train] > 0).mean(0)).ravel() >= LEAST_SHARE

    # The paper drops words of one character.
    documents = [[word.base for word in words if len(word.base) > 1] for words in analysed]
    vocabulary = CountVectorizer(analyzer=list, min_df=2, max_features=5000, dtype=np.float32)
    bags = vocabulary.fit(documents[row] for row in train).transform(documents)
    lsi = TruncatedSVD(topics, random_state=seed).fit(bags[train])
    lda = LatentDirichletAllocation(topics, max_iter=5, max_doc_update_iter=20, random_state=seed).fit(bags[train])

    names = list(counter.get_feature_names_out()[common])
    terms = vocabulary.get_feature_names_out()
    for method, model in (("LSI", lsi), ("LDA", lda)):
        names += [f"{method} {' '.join(terms[np.argsort(-topic)[:3]])}" for topic in model.components_]
    return np.hstack([counted[:, common].toarray(), lsi.transform(bags), lda.transform(bags)], dtype=np.float32), names
