"""Stores the data folder's labels in OWN/keyed/, without their texts. `archive` is the way back.

Each line is a label and the `keys` of the texts that have it, or a video and its `labels`: [picked, letters, keys].
"""

import json
from argparse import ArgumentParser, Namespace
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ..files import add_own_argument, read_jsonl, write_jsonl
from ..keyed import PARTS, TABLES, TEACHER, key_of_comment, key_of_text
from ..watch import Video, read_videos, video_files

KEYS_A_LINE = 200


def add_arguments(parser: ArgumentParser) -> None:
    names = [*PARTS, *TABLES]
    parser.add_argument("--only", nargs="+", choices=names, default=names, help="the files to write, if DATA has them")
    add_own_argument(parser)


def keyed_video(video: Video) -> dict[str, Any]:
    keys = defaultdict(list)
    for place, picked, sides in video.labels:
        keys[picked, *sides].append(key_of_comment(video.comments[place]))
    labels = [[*label, " ".join(each)] for label, each in keys.items()]
    return {"series": video.series, "title": video.title, "labels": labels}


def keyed_table(path: Path, series_field: str) -> Iterator[dict[str, Any]]:
    keys = defaultdict(list)
    for record in read_jsonl(path):
        label = {name: value for name, value in record.items() if name not in ("text", series_field)}
        keys[json.dumps(label)].append(key_of_text(record["text"]))
    for dumped, each in keys.items():
        for start in range(0, len(each), KEYS_A_LINE):
            yield json.loads(dumped) | {"keys": " ".join(each[start : start + KEYS_A_LINE])}


def keyed_teacher(video: Video) -> dict[str, Any]:
    scores = {key_of_comment(video.comments[place]): each for place, *each in video.teacher or []}
    return {"series": video.series, "title": video.title, "scores": scores}


def run(args: Namespace) -> None:
    for name in args.only:
        path = args.own / f"keyed/{name}.jsonl"
        if name in TABLES and (source := args.data / TABLES[name][0]).exists():
            write_jsonl(path, keyed_table(source, TABLES[name][1]))
        elif name in PARTS and video_files(args.data, name):
            write_jsonl(path, map(keyed_video, read_videos(args.data, name)))
            if name == "validation":
                write_jsonl(args.own / TEACHER, map(keyed_teacher, read_videos(args.data, name)))
