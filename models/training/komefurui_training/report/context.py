"""What the context stage adds, and what a viewer gets where there is less context."""

from .page import Report, blocks, table
from .quality import shown

VIEWS = {
    "whole_video": "A whole video",
    "past_only": "A broadcast (the past only)",
    "partial_files": "A small file, which may lack times or posters",
    "alone": "One comment alone",
    "light_mode": "A whole video, fast layer only",
}
VERDICTS = {"f1": "Toxic F1", "caught": "Toxic comments hidden", "harmless_lost": "Harmless comments hidden"}


def section(report: Report) -> str:
    result = report.result("context")["cross_validated"]
    precisions = result["average_precision"]
    titles = {"before_the_stage": "Before the stage", **VIEWS, "teacher": "The XLM-R large teacher, reading windows"}
    return blocks(
        "## In context",
        "`context` fits the [context stage](context.md) to the validation videos. These figures are cross-validated "
        "there: each series is scored by a network, and judged by thresholds, that were fitted without it.",
        table(
            ["AP", *map(str.title, precisions["whole_video"])],
            ([title, *precisions[name].values()] for name, title in titles.items()),
        ),
        table(
            ["At normal strictness", *VERDICTS.values()],
            ([title, *(shown(key, result["normal"][name][key]) for key in VERDICTS)] for name, title in VIEWS.items()),
        ),
        "Flagged comments, by their score after the stage:",
        table(
            ["Score from", "Flags", "Mean score", "Share that have the kind"],
            ([f"{grade['from']:g}", grade["flags"], grade["mean_score"], grade["right"]] for grade in result["grades"]),
        ),
    )
