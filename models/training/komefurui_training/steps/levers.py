"""Sets trained models side by side on the validation rows, and writes RESULTS/levers.json.

Calibration's figures, with the comparison of the slider's rankings, go beside it as RESULTS/calibration.json.
"""

from argparse import ArgumentParser, Namespace

import numpy as np

from ..columns import probabilities
from ..files import read_json, write_json
from ..metrics import validation_summary
from ..papers.comparison import add_results_argument
from ..rows import read_rows
from ..teachers import parse_weighted


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--model",
        nargs="+",
        action="append",
        required=True,
        metavar=("TITLE", "NAME[=WEIGHT]"),
        help="a line of the table: its title, then the folders under RUNS to average",
    )
    add_results_argument(parser)


def run(args: Namespace) -> None:
    rows = read_rows([args.runs / "labels/validation.jsonl"])
    lines = []
    for title, *members in args.model:
        names, weights = parse_weighted(members or [title])
        logits = np.average([np.load(args.runs / name / "validation.npy") for name in names], axis=0, weights=weights)
        if len(logits) != len(rows):
            raise ValueError(f"{title} was scored on other validation rows")
        lines.append({"title": title, **validation_summary(rows, probabilities(logits))})
    write_json(args.results / "levers.json", {"rows": len(rows), "models": lines})
    write_json(args.results / "calibration.json", read_json(args.runs / "calibration.json"))
