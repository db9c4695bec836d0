"""Labels NII's comments with their video's category, as the Nicopedia BERT paper does, and starts a data folder.

Writes DATA/labels/pseudo-train.jsonl and pseudo-validation.jsonl (distinct comments of 8 or more characters, split by
video), the same rows as DATA/corpus/topical.jsonl.xz, and those videos' comments as DATA/corpus/danmaku.txt.xz.
"""

from argparse import ArgumentParser, Namespace
from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import date
from math import ceil
from pathlib import Path
from random import Random

from tqdm import tqdm

from ...columns import TOPICS
from ...files import write_jsonl
from ...rows import Row, text_key, write_rows
from ...tokenizer import normalise
from .cleaning import SHORTEST_COMMENT, without_symbols
from .comment_files import day_of, jsonl_files, read_fields
from .data_folder import refuse_to_replace, write_corpus

CATEGORIES = ["政治=politics", "料理=cooking", "動物=animals", "鉄道=trains", "スポーツ=sports", "ゲーム=games"]
OUTPUTS = (
    "corpus/danmaku.txt.xz",
    "corpus/topical.jsonl.xz",
    "labels/pseudo-train.jsonl",
    "labels/pseudo-validation.jsonl",
)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--videos", type=Path, required=True, help="a folder of .jsonl or .zip files, or one file")
    parser.add_argument("--comments", type=Path, required=True, help="the same, with a VIDEO_ID.jsonl for each video")
    parser.add_argument("--categories", nargs="+", default=CATEGORIES, metavar="CATEGORY=TOPIC", help="those to use")
    parser.add_argument("--since", type=date.fromisoformat, default=date(2017, 12, 1), help="the first day of upload")
    parser.add_argument("--until", type=date.fromisoformat, default=date(2018, 11, 30), help="the last day of upload")
    parser.add_argument("--per-topic", type=int, default=10_000, help="how many comments to label")
    parser.add_argument("--validation-share", type=float, default=0.022, help="of each topic's videos")
    parser.add_argument("--corpus-lines", type=int, default=3_000_000, help="about how many comments the corpus keeps")
    parser.add_argument("--keep-symbols", action="store_true", help="and digits, as the extension does")
    fields = parser.add_argument_group("field names")
    fields.add_argument("--id-field", default="video_id", help="of a video")
    fields.add_argument("--category-field", default="category", help="of a video")
    fields.add_argument("--time-field", default="upload_time", help="of a video: ISO 8601 or Unix seconds")
    fields.add_argument("--text-field", default="content", help="of a comment")
    fields.add_argument("--video-field", help="of a comment, where a file is not named after its video")


def video_topics(args: Namespace) -> dict[str, str]:
    topic_of = {category: topic for category, _, topic in (pair.partition("=") for pair in args.categories)}
    if not set(topic_of.values()) <= set(TOPICS):
        raise ValueError(f"--categories takes CATEGORY=TOPIC, with a topic out of {', '.join(TOPICS)}")
    topics, seen = {}, set()
    for source in tqdm(jsonl_files(args.videos), desc="videos", unit="file"):
        for video, category, time in read_fields(source, [args.id_field, args.category_field, args.time_field]):
            seen.add(str(category))
            if str(category) in topic_of and args.since <= day_of(time) <= args.until:
                topics[str(video)] = topic_of[category]
    if not topics:
        raise ValueError(
            f"no video of --categories is from {args.since} to {args.until}; there are {sorted(seen)[:50]}"
        )
    return topics


def comments(topics: dict[str, str], args: Namespace) -> Iterator[tuple[str, str]]:
    """The video and the normalised text of each comment on those videos. A deleted comment has no text."""
    for source in tqdm(jsonl_files(args.comments), desc="comments", unit="file"):
        if args.video_field:
            found = read_fields(source, [args.video_field, args.text_field])
        elif source.stem in topics:
            found = ([source.stem, text] for (text,) in read_fields(source, [args.text_field]))
        else:
            continue
        yield from ((str(video), normalise(str(text))) for video, text in found if text and str(video) in topics)


def draw(texts: dict[str, str], count: int, seed: int) -> dict[str, str]:
    """By hash, so that drawing from each part of a stream and then from the draws is one fair draw from all of it."""
    return {text: texts[text] for text in sorted(texts, key=lambda text: text_key(f"{seed} {text}"))[:count]}


def run(args: Namespace) -> None:
    corpus_path, topical_path, *label_paths = (args.data / name for name in OUTPUTS)
    refuse_to_replace(corpus_path, topical_path, *label_paths)
    topics = video_topics(args)
    corpus: dict[str, list[str]] = defaultdict(list)
    video_by_text: dict[str, dict[str, str]] = defaultdict(dict)
    for video, text in comments(topics, args):
        if text and len(corpus[video]) < args.corpus_lines / len(topics):
            corpus[video].append(text)
        topic, cleaned = topics[video], text if args.keep_symbols else without_symbols(text)
        if len(cleaned) >= SHORTEST_COMMENT:
            video_by_text[topic].setdefault(cleaned, video)
            if len(video_by_text[topic]) > 10 * args.per_topic:
                video_by_text[topic] = draw(video_by_text[topic], args.per_topic, args.seed)
    if not video_by_text:
        raise ValueError(
            f"{args.comments} has no comments on those videos: name each file VIDEO_ID.jsonl, or give --video-field"
        )

    posts, held_out = [], set()
    for topic, texts in video_by_text.items():
        drawn = draw(texts, args.per_topic, args.seed)
        videos = sorted(set(drawn.values()))
        held_out |= set(
            Random(args.seed).sample(videos, min(ceil(args.validation_share * len(videos)), len(videos) - 1))
        )
        posts += [{"text": text, "video_topic": topic, "video": video} for text, video in drawn.items()]
    for path, is_validation in zip(label_paths, (False, True), strict=True):
        chosen = (post for post in posts if (post["video"] in held_out) == is_validation)
        write_rows(path, (Row(post["text"], post["video_topic"], picked="topical") for post in chosen))
    write_jsonl(topical_path, posts)
    write_corpus(corpus_path, (text for texts in corpus.values() for text in texts))
    print(dict(Counter(post["video_topic"] for post in posts)))
