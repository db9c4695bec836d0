"""The models that read one text at a time, on the validation sets."""

from typing import Any

from ..columns import COLUMNS, UNWANTED
from .page import Report, blocks, table

QUANTIZED = {"bert": "**BERT**", "fast": "**Fast layer**"}
OTHER_SETS = {
    "Doubtful": ("added", "toxic_ap"),
    "Disguised": ("disguised", "toxic_ap"),
    "Buried": ("buried", "toxic_ap"),
    "Political streams": ("political", "toxic_ap"),
    "Other streams": ("streams", "toxic_ap"),
    "Look-alikes": ("singles", "toxic_ap"),
    "Six-way topics": ("topics", "six_way_accuracy"),
    "Sorts": ("sorts", "mean_ap"),
}


def figures(models: dict[str, Any], columns: dict[str, tuple[str, str]]) -> str:
    known = {title: place for title, place in columns.items() if all(place[0] in each for each in models.values())}
    lines = ([name, *(each[part][key] for part, key in known.values())] for name, each in models.items())
    return table(["Model", *known], lines)


def section(report: Report) -> str:
    result = report.result("texts")
    models = {"Before fine-tuning" if name == "start" else name: each for name, each in result["teachers"].items()}
    models |= {title: result[name] for name, title in QUANTIZED.items()}
    return blocks(
        "## Each text alone",
        f"`export` measures AP on the {result['bert']['videos']['rows']:,} labelled comments of the validation videos, "
        "before the [context stage](context.md). The lines in bold are the shipped graphs. "
        "Each line is one run, and with a few hundred comments of a kind, "
        "differences of 0.01 mean little.",
        figures(models, {kind.title(): ("videos", f"{kind}_ap") for kind in COLUMNS[UNWANTED]}),
        "Below is toxic AP on other sets, then topic accuracy and the sorts' mean AP. "
        "*Doubtful* is the validation videos' comments with [added labels](training.md#adding-labels). "
        "*Disguised* and *buried* are the toxic comments of the table above and "
        "a quarter of the others, respelled or put among harmless text by the code that does so in training. The "
        "streams and look-alikes are held-out model-written text, from the same writer as the text trained on. Those "
        "five therefore favour a model trained here, and say less about real posters. The checkpoint has learnt from "
        "the labels of the last two columns, so they show only what is lost on the way.",
        figures(models, OTHER_SETS),
    )
