"""The published stacking classifier and its ablation."""

from typing import Any

from .page import Report, blocks, percent, table

NAMES = {
    "fasttext": "fastText",
    "black_words": "black words",
    "grey_words": "grey words",
    "fasttext_label": "fastText's label",
    "fasttext_confidence": "fastText's confidence",
    "svm": "the SVM",
}


def line(name: str, figures: dict[str, Any]) -> list[object]:
    scores = [figures[key] for key in ("toxic_f1", "macro_f1", "toxic_ap")]
    return [name, *scores, percent(figures["clean_hidden"]), percent(figures["abuse_hidden"], 0)]


def section(report: Report) -> str:
    result = report.result("baseline")
    settings, stack = result["settings"], result["stack"]
    lines = [
        *(line(f"Only {NAMES[name]}", figures) for name, figures in result["alone"].items()),
        line("**The stack**", stack),
        *(line(f"Without {NAMES[name]}", figures) for name, figures in result["without"].items()),
    ]
    return blocks(
        "## The stacking classifier as published",
        "Oikawa, Nakayama and Murakami, *A Stacking-based Efficient Method for Toxic Language Detection on Live "
        "Streaming Chat*. "
        "These figures are on texts labelled alone, where teasing and innuendo count as toxic, so they do not compare "
        "with those above. "
        f"`baseline` trains it on {result['rows']['train']:,} such rows, over MeCab's lemmas "
        f"(UniDic). fastText starts from {settings['dimensions']}-dimensional skip-gram vectors, learnt from those "
        f"rows. Up to a confidence of θ = {stack['theta']} "
        f"({percent(stack['second_level'], 0)} of `test.jsonl`) LightGBM answers instead. It reads counts of "
        f"{settings['black_words']} black and {settings['grey_words']} grey words, fastText's label and confidence, "
        f"and a calibrated TF-IDF SVM, and learns from {settings['folds']}-fold out-of-fold predictions.",
        f"Validation rows choose fastText's epochs, the SVM's C, LightGBM's settings ({settings['trials']} Optuna "
        "trials) and, for each line below, θ and the cut with the best toxic F1. Unlike the shipped model, it has no "
        "limit on the clean comments it may hide. Abuse is counted on `test-rare.jsonl`, the rest on `test.jsonl`.",
        table(["Method", "Toxic F1", "Macro F1", "Toxic AP", "Clean hidden", "Abuse hidden"], lines),
        "Differences of 0.01 between these lines are a few comments. The paper's 0.942 is a macro F1 on its own "
        "closed data, where its black list alone scores 0.905, so it does not compare with these figures. Its lists "
        "were written by people; ours are derived from the training labels by `lists`.",
    )
