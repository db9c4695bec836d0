"""The built command line, so that what is measured is what ships."""

import json
import shlex
import subprocess
from argparse import ArgumentParser, Namespace
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from .columns import Array
from .files import PROJECT, read_json, write_lines
from .watch import Video, as_reply


def add_command_argument(parser: ArgumentParser) -> None:
    default = "node dist/cli/komefurui.js"
    parser.add_argument("--command", default=default, help="the command line, run in the repository's root")


def output(args: Namespace, arguments: Sequence[str], given: str = "") -> bytes:
    command = [*shlex.split(args.command), *arguments]
    done = subprocess.run(command, input=given.encode(), capture_output=True, cwd=PROJECT.parent.parent)
    if done.returncode:
        reason = done.stderr.decode(errors="replace").strip()[-400:]
        raise ValueError(f"`{args.command} {arguments[0]}` failed: has `npm run build` been run?\n{reason}")
    return done.stdout


def classify(texts: Sequence[str], args: Namespace, *options: str) -> list[Any]:
    """One answer for each text. A line break becomes a blank, as it does in the tokenizer."""
    lines = "".join(text.replace("\n", " ").replace("\r", " ") + "\n" for text in texts)
    answers = [json.loads(line) for line in output(args, ["classify", *options], lines).splitlines()]
    if len(answers) != len(texts):
        raise ValueError(f"`classify` gave {len(answers)} answers for {len(texts)} texts")
    return answers


class Filter:
    """Runs `komefurui filter` on videos, saved in `folder` as the site's replies."""

    def __init__(self, videos: list[Video], folder: Path, args: Namespace) -> None:
        self.videos, self.out, self.args = videos, folder / "out", args
        # One run for each series, under its name, since every run loads the models.
        self.runs: dict[tuple[str, str], list[str]] = defaultdict(list)
        for video in videos:
            write_lines(path := folder / f"{video.id}.json", [json.dumps(as_reply(video.comments))])
            self.runs[video.series if video.genre == "anime" else video.title, video.genre].append(str(path))

    def hidden(self, *options: str) -> Array:
        """For each comment, video after video."""
        for (title, genre), files in self.runs.items():
            output(self.args, ["filter", "--title", title, "--genre", genre, "--out", str(self.out), *options, *files])
        flags = []
        for video in self.videos:
            threads = read_json(self.out / f"{video.id}.json")["data"]["threads"]
            kept = [int(comment["id"]) for thread in threads for comment in thread["comments"]]
            flags.append(~np.isin(np.arange(len(video.comments)), kept))
        return np.concatenate(flags)
