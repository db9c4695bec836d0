"""What the built command line does to whole videos, and its topics and sorts."""

from typing import Any

from .page import Report, blocks, percent, table

LEVELS = ("lenient", "normal", "strict")
TOXIC_FIGURES = {
    "f1": "Toxic F1",
    "f1_off_anime": "Toxic F1 off anime (a political debate)",
    "caught": "Toxic comments hidden",
    "abuse_caught": "Abuse hidden",
    "rude_caught": "Rude comments hidden",
    "sexual_caught": "Sexual comments hidden",
    "lost": "Other comments hidden",
    "harmless_lost": "Harmless comments hidden",
}
SETTINGS = {
    ("calm", "caught"): "Calm: comments of any of the eight kinds, hidden",
    ("calm", "harmless_lost"): "Calm: harmless comments hidden",
    ("calm", "chorus_lost"): "Calm: harmless comments that five posters wrote within 5 s, hidden",
    ("slider", "noise_removed"): "Coverage 50 %: feuds, gripes and soapbox hidden",
    ("slider", "liked_lost"): "Coverage 50 %: comments with 3 nicoru or more, hidden",
    ("slider", "busiest_kept"): "Coverage 50 %: what remains of the busiest twentieth of 5 s spans",
    ("slider", "spans_emptied"): "Coverage 50 %: spans left with no comment",
}
PARTS = {
    "test": "They are from series that no training data covers. Each comment was model-labelled twice, in context, "
    "and counts only where both labellings agree, so the most doubtful ones are left out.",
    "validation": "**These are the validation videos, on which the context stage and the thresholds were fitted, so "
    "the figures flatter the model.** Their comments were model-labelled once, in context.",
}


def shown(name: str, value: float | None) -> str:
    if value is None:
        return "-"
    return f"{value:.2f}" if name.startswith("f1") else percent(value, 2 if value < 0.05 else 0)


def headline(report: Report) -> str:
    quality = report.result("quality")
    videos = quality["whole_videos"]
    lines = [
        [title, *(shown(name, videos[level][name]) for level in LEVELS)]
        for name, title in TOXIC_FIGURES.items()
        if videos["normal"][name] is not None
    ]
    return blocks(
        f"Version `{quality['version']}`, through `komefurui filter` on {videos['videos']} whole videos with "
        f"{videos['labelled']:,} labelled comments, {videos['toxic']} of them toxic. {PARTS[quality['part']]}",
        table(["Hiding toxic comments", "Lenient", "Normal (default)", "Strict"], lines),
        table(["Hidden alone", *videos["kinds"]], [["F1", *(shown("f1", f1) for f1 in videos["kinds"].values())]]),
    )


def topics(figures: dict[str, Any] | None, is_test: bool) -> str:
    if not figures:
        return ""
    titles = {"all": "All, mostly tweets found by keyword", "nicovideo": "Nicovideo comments only"}
    lines = ([title, *figures[name].values()] for name, title in titles.items() if figures[name]["rows"])
    return blocks(
        "### Topics",
        "Among posts on the Nicopedia BERT paper's six topics, how often `komefurui classify` puts the right one of "
        "the six highest." + ("" if is_test else " The checkpoint's first teacher may have seen these labels."),
        table(["Posts", "Rows", "Accuracy", "At 70 % coverage"], lines),
    )


def sorts(figures: dict[str, Any] | None, is_test: bool) -> str:
    if not figures:
        return ""
    ranked = sorted(figures["ap"].items(), key=lambda pair: -pair[1])
    return blocks(
        "### Sorts",
        f"Mean average precision (AP) is {figures['mean_ap']:.2f} on {figures['rows']:,} model-labelled texts"
        + ("" if is_test else ", which the checkpoint has learnt from")
        + f": {', '.join(f'{sort} {ap:.2f}' for sort, ap in ranked)}.",
    )


def human_labels(figures: dict[str, Any] | None) -> str:
    if not figures:
        return ""
    return blocks(
        "### Against people's labels",
        f"inspection-ai/japanese-toxic-dataset has {figures['positives']} sentences that most voters found toxic, and "
        f"{figures['rows'] - figures['positives']} that none did. Toxic AP there is {figures['toxic_ap']:.2f} "
        "(95 % bootstrap interval {:.2f} to {:.2f}).".format(*figures["interval"]),
    )


def section(report: Report) -> str:
    quality = report.result("quality")
    videos, is_test = quality["whole_videos"], quality["part"] == "test"
    return blocks(
        "## Whole videos",
        headline(report),
        "`evaluate` measures these with the shipped, quantized pipeline, context included. Toxic is abuse, rude or "
        "sexual, and harmless is none of the eight [kinds](../models/training/data/DEFINITIONS.md) that are labelled "
        "in context. The shares of other and of harmless comments count only stretches of anime drawn at random. The "
        "rest also count stretches picked as likely to hold a kind, so F1 is not that of an average video.",
        table(
            ["Setting", "Share"], ([title, shown(key, videos[name][key])] for (name, key), title in SETTINGS.items())
        ),
        topics(quality["topics"], is_test),
        sorts(quality["sorts"], is_test),
        human_labels(quality["inspection_ai"]),
    )
