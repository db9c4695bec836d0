"""Runs a recipe, by default the one that makes the shipped model. A rerun skips the lines that have finished.

A recipe has one step a line, as typed after `python -m komefurui_training`. {data} and {runs} stand for those folders.
"""

import shlex
from argparse import ArgumentParser, Namespace
from itertools import pairwise
from pathlib import Path

from ..cli import run_step
from ..files import PROJECT, read_lines, write_lines


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--recipe", type=Path, default=PROJECT / "recipe.txt", help="the steps to run")
    parser.add_argument("--skip", nargs="*", default=[], metavar="NAME", help="steps or --name values already in RUNS")


def run(args: Namespace) -> None:
    folders = {"{runs}": args.runs, "{data}": args.data}
    log = args.runs / "finished.txt"
    earlier = read_lines(log) if log.exists() else []
    finished: list[str] = []
    for line in read_lines(args.recipe):
        if not (words := shlex.split(line, comments=True)):
            continue
        for name, folder in folders.items():
            words = [word.replace(name, str(folder)) for word in words]
        step, *options = words
        if step in args.skip or dict(pairwise(options)).get("--name") in args.skip:
            continue
        # Given first, so that a line's own options win.
        command = [step, "--data", str(args.data), "--runs", str(args.runs), "--seed", str(args.seed), *options]
        finished.append(shlex.join(command))
        # A changed line makes everything after it stale.
        if earlier[: len(finished)] != finished:
            earlier = []
            print(f"\n> {shlex.join(words)}")
            run_step(command)
            write_lines(log, finished)
