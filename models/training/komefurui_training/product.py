"""The built `komefurui classify`, so that what is measured is what ships."""

import json
import shlex
import subprocess
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from typing import Any

from .files import PROJECT


def add_command_argument(parser: ArgumentParser) -> None:
    parser.add_argument("--command", default="npx komefurui", help="the command line, run in the repository's root")


def classify(texts: Sequence[str], args: Namespace, *options: str) -> list[Any]:
    """One answer for each text. A line break becomes a blank, as it does in the tokenizer."""
    lines = "".join(text.replace("\n", " ").replace("\r", " ") + "\n" for text in texts)
    command = [*shlex.split(args.command), "classify", *options]
    done = subprocess.run(command, input=lines.encode(), stdout=subprocess.PIPE, cwd=PROJECT.parent.parent)
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    if done.returncode or len(answers) != len(texts):
        raise ValueError(f"`{shlex.join(command)}` failed: has `npm run build` been run?")
    return answers
