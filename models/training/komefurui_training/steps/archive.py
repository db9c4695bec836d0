"""Builds the data folder from a clone of github.com/OtaDou/danmaku-archive and the labels in OWN/keyed/.

The archive holds each video's comments as archive/SERIES/TITLE.json, on one branch a season. All are read from git.
"""

import json
import subprocess
from argparse import ArgumentParser, Namespace
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tqdm import tqdm

from ..files import add_own_argument, write_jsonl, write_lines
from ..keyed import PARTS, TABLES, TEACHER, Name, key_of_comment, key_of_text, keyed_file
from ..tokenizer import normalise
from ..watch import Comment, read_reply

Records = list[dict[str, Any]]
MARK = "made-from-archive"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("clone", type=Path, help="the archive, with all its branches")
    add_own_argument(parser)


def git(clone: Path, *arguments: str) -> str:
    done = subprocess.run(["git", "-C", clone, *arguments], capture_output=True, encoding="utf-8")
    if done.returncode:
        raise ValueError(f"{clone} is not a git clone: {done.stderr.strip()}")
    return done.stdout


def archived_videos(clone: Path) -> Iterator[tuple[Name, list[Comment]]]:
    blobs: dict[Name, str] = {}
    for branch in git(clone, "for-each-ref", "--sort=committerdate", "--format=%(objectname)").split():
        for entry in git(clone, "ls-tree", "-r", "-z", branch, "archive").split("\0"):
            if entry.endswith(".json"):
                details, path = entry.split("\t", 1)
                blobs[Path(path).parent.name, Path(path).stem] = details.split()[2]
    for name, blob in tqdm(sorted(blobs.items()), desc="videos"):
        text = git(clone, "cat-file", "blob", blob)
        try:
            yield name, read_reply(json.loads(text))
        except (ValueError, KeyError, TypeError):
            print(f"{'/'.join(name)} holds no comments in the site's form, and is left out")


def video_labels(own: Path) -> dict[Name, tuple[str, dict[str, list[str]]]]:
    """Each video's part, and its labels by key. A later line adds to a video's labels, or overrides them."""
    found: dict[Name, tuple[str, dict[str, list[str]]]] = {}
    for part in PARTS:
        for video in keyed_file(own, f"keyed/{part}.jsonl"):
            _, labels = found.setdefault((video["series"], video["title"]), (part, {}))
            labels |= {key: label for *label, keys in video["labels"] for key in keys.split()}
    return found


def placed(comments: list[Comment], values: dict[str, list[Any]]) -> list[list[Any]]:
    return [[place, *values[key]] for place, key in enumerate(map(key_of_comment, comments)) if key in values]


def corpus_lines(videos: Records) -> Iterator[str]:
    """Each text at most twice, or 草 would be much of what pre-training reads."""
    seen: Counter[str] = Counter()
    for text in (normalise(comment.text) for video in videos for comment in video["comments"]):
        seen[text] += 1
        if text and seen[text] <= 2:
            yield text


def run(args: Namespace) -> None:
    # Rebuilding is how added labels arrive. A folder from elsewhere holds comments that could not be had again.
    if any(args.data.glob("*")) and not (args.data / MARK).exists():
        raise ValueError(f"{args.data} holds other data. Give --data a new folder.")
    listed = video_labels(args.own)
    teacher = {(video["series"], video["title"]): video["scores"] for video in keyed_file(args.own, TEACHER)}
    tables = {name: keyed_file(args.own, f"keyed/{name}.jsonl") for name in TABLES}
    wanted = {key for lines in tables.values() for line in lines for key in line["keys"].split()}
    texts: dict[str, tuple[str, str]] = {}
    videos: dict[str, Records] = defaultdict(list)
    for number, ((series, title), comments) in enumerate(archived_videos(args.clone)):
        for comment in comments:
            if (key := key_of_text(comment.text)) in wanted:
                texts.setdefault(key, (comment.text, series))
        if (series, title) in listed:
            part, labels = listed[series, title]
            video = {"id": f"v{number:04}", "series": series, "title": title, "genre": "anime", "comments": comments}
            scores = {"teacher": placed(comments, teacher.get((series, title), {}))} if part == "validation" else {}
            videos[part].append(video | {"labels": placed(comments, labels)} | scores)
    if not videos:
        raise ValueError(f"{args.clone} has none of the labelled videos")

    write_lines(args.data / MARK, [])
    for part, records in videos.items():
        write_jsonl(args.data / f"watch/{part}.jsonl.xz", records)
        print(f"{part}: {len(records)} videos, {sum(len(video['labels']) for video in records)} labelled comments")
    for name, (path, series_field) in TABLES.items():
        keys = [(key, line) for line in tables[name] for key in line.pop("keys").split()]
        rows = [{"text": texts[key][0], series_field: texts[key][1], **line} for key, line in keys if key in texts]
        write_jsonl(args.data / path, rows)
        print(f"{name}: {len(rows)} of {len(keys)} texts found")
    write_lines(args.data / "corpus/danmaku.txt.xz", corpus_lines(videos["train"] + videos["validation"]))
