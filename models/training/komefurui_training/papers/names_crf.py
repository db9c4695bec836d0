"""Reproduces Komiya et al.: a CRF for names, on the target alone, pooled with a source corpus, and adapted from it.

The target is DATA/labels/names-*.jsonl and the sources are in DATA/public/ner. Types are ignored, as in the paper.
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import pycrfsuite

from ..extras.measures import span_measures
from ..files import add_results_argument, read_jsonl, write_json
from .crf import Sentence, augmented, chunks, filtered, tagged

# The entity types that resemble the target's names. Like the paper, this leaves out places, times and numbers.
SOURCES = {
    "kyoto_wikipedia": {"PERSON", "ORGANIZATION", "ARTIFACT"},
    "stockmark_wikipedia": {"人名", "法人名", "政治的組織名", "その他の組織名", "製品名", "イベント名"},
    "ud_gsd_ne": {"PERSON", "ORG", "PRODUCT", "WORK_OF_ART", "EVENT", "PET_NAME"},
}
# CRF++'s -f 2 -c 1.
SETTINGS = {"feature.minfreq": 2, "c2": 0.5}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--sources", nargs="+", choices=SOURCES, default=list(SOURCES), help="corpora to try")
    parser.add_argument("--source-sentences", type=int, default=3000, help="drawn from each source")
    parser.add_argument("--iterations", type=int, default=60, help="of L-BFGS, at most")
    add_results_argument(parser)


def read_target(path: Path) -> list[Sentence]:
    return [tagged(row["text"], [(start, end) for start, end, _ in row["names"]]) for row in read_jsonl(path)]


def read_source(name: str, args: Namespace) -> list[Sentence]:
    rows = read_jsonl(args.data / f"public/ner/{name}.jsonl.xz")
    Random(args.seed).shuffle(rows)
    return [
        tagged(row["text"], [tuple(entity["span"]) for entity in row["entities"] if entity["type"] in SOURCES[name]])
        for row in rows[: args.source_sentences]
    ]


def measure(train: Iterable[Sentence], test: Sequence[Sentence], iterations: int) -> dict[str, float]:
    trainer = pycrfsuite.Trainer(params=SETTINGS | {"max_iterations": iterations}, verbose=False)
    size = 0
    for sentence in train:
        trainer.append(sentence.features, sentence.tags)
        size += len(sentence.tags)
    with TemporaryDirectory() as folder:
        trainer.train(f"{folder}/model")
        with pycrfsuite.Tagger().open(f"{folder}/model") as tagger:
            tags = [tagger.tag(sentence.features) for sentence in test]
    hits = [
        a == b for sentence, given in zip(test, tags, strict=True) for a, b in zip(sentence.tags, given, strict=True)
    ]
    found = [chunks(sentence.words, given) for sentence, given in zip(test, tags, strict=True)]
    spans = span_measures([sentence.names for sentence in test], found)
    return {"morphemes": size, "tag_accuracy": round(sum(hits) / len(hits), 4), **spans}


def run(args: Namespace) -> None:
    target, test = (read_target(args.data / f"labels/names-{part}.jsonl") for part in ("train", "test"))
    adapted_test = list(augmented(test, "T"))
    rows: list[dict[str, Any]] = []

    def add(method: str, source: str | None, filtering: bool, train: Iterable[Sentence]) -> None:
        figures = measure(train, adapted_test if method == "adapted" else test, args.iterations)
        rows.append({"method": method, "source": source, "filtering": filtering, **figures})
        print(rows[-1], flush=True)

    add("target", None, False, target)
    add("target", None, True, filtered(target))
    for name in args.sources:
        whole = read_source(name, args)
        for filtering, source in ((False, whole), (True, list(filtered(whole)))):
            add("source", name, filtering, source)
            add("pooled", name, filtering, source + target)
            add("adapted", name, filtering, chain(augmented(source, "S"), augmented(target, "T")))

    ceiling = span_measures([each.names for each in test], [chunks(each.words, each.tags) for each in test])
    sizes = {"source_sentences": args.source_sentences, "iterations": args.iterations}
    write_json(args.results / "names-crf.json", {**sizes, "ceiling_f": ceiling["f"], "rows": rows})
