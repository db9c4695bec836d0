"""Writes RUNS/texts.txt, everything for the teachers to label: the corpus, the labelled texts, lexicons and remixes.

No text of the validation rows is among them.
"""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from random import Random

from tqdm import trange

from .. import corpus
from ..files import read_jsonl, write_lines
from ..remix import remix
from ..rows import read_rows
from ..tokenizer import normalise

LEXICONS = ("animals_*", "cooking_*", "games_*", "politics_*", "trains_lines", "trains_stations", "ng_*", "mlask_*")
DICTIONARIES = ("jmdict_tagged", "juman_domain_words")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--remixes", type=int, default=1_800_000, help="how many new texts to make")


def lexicons(data: Path) -> list[list[str]]:
    found = [corpus.word_list(data, pattern) for pattern in LEXICONS]
    for path in (data / f"public/lexicon/{name}.jsonl.xz" for name in DICTIONARIES):
        if path.exists():
            found += [[record["text"] for record in read_jsonl(path)]] * 2
    return [words for words in found if words]


def run(args: Namespace) -> None:
    rng = Random(args.seed)
    rows = [(text, row) for row in read_rows([args.runs / "labels/train.jsonl"]) if (text := normalise(row.text))]
    danmaku = corpus.danmaku(args.data)
    texts = danmaku + corpus.elsewhere(args.data) + [text for text, _ in rows]

    # What the corpus has little of is remixed most.
    with_kinds = [text for text, row in rows if row.kinds]
    on_topics = [text for text, row in rows if row.topic not in ("none", "anime")]
    written = [text for text, row in rows if row.picked in ("written", "topical")]
    pools = [pool for pool in (*[with_kinds] * 4, on_topics, written, written, corpus.topical(args.data)) if pool]
    words = lexicons(args.data)
    texts += [normalise(word) for lexicon in words for word in lexicon]
    for _ in trange(args.remixes, desc="remix", mininterval=2):
        text, other = rng.choice(rng.choice(pools)), rng.choice(rng.choice([danmaku, rng.choice(pools)]))
        texts.append(remix(text, other, words, rng))

    validation = read_rows([args.runs / "labels/validation.jsonl"])
    held_out = {form for row in validation for form in (row.text, normalise(row.text))} - {text for text, _ in rows}
    distinct = [text for text in dict.fromkeys(texts) if text.strip() and text not in held_out]
    write_lines(args.runs / "texts.txt", distinct)
    print(f"{len(distinct)} texts")
