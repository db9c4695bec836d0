"""What the context stage adds, and what a viewer gets where there is less context."""

from .page import Report, blocks, percent, table
from .quality import shown

VIEWS = {
    "whole_video": "A whole video",
    "past_only": "A broadcast (the past only)",
    "partial_files": "A small file, which may lack times or posters",
    "alone": "One comment alone",
    "light_mode": "A whole video, without BERT",
}
VERDICTS = {"f1": "Toxic F1", "caught": "Toxic comments hidden", "harmless_lost": "Harmless comments hidden"}


def section(report: Report) -> str:
    fitted = report.result("context")
    result, in_doubt = fitted["cross_validated"], fitted["in_doubt"]
    precisions = result["average_precision"]
    titles = {
        "fast_layer_alone": "The fast layer alone",
        **VIEWS,
        "teacher": "The XLM-R large teacher, reading windows",
    }
    return blocks(
        "## In context",
        "`context` fits the [context stage](context.md) to the validation videos. These figures are cross-validated "
        "there: each series is scored by a network, and judged by thresholds, that were fitted without it. "
        f"BERT reads {percent(in_doubt['toxic'], 0)} of the comments for the toxic kinds, and "
        f"{percent(in_doubt['lettered'], 0)} for all eight.",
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
        "### Thresholds of the sorts",
        f"They were set on {fitted['sorted_texts']:,} model-labelled texts of the validation videos, so the shares "
        "flatter them a little. The product calls the sorts that are marked here rough.",
        table(
            ["Sort", "Examples", "Threshold", "Flags that are right", "Examples found", "Rough"],
            (
                [sort, own["examples"], f"{own['threshold']:g}"]
                + [shown(key, own.get(key)) for key in ("right", "found")]
                + ["Yes" if own["is_rough"] else ""]
                for sort, own in fitted["sorts"].items()
            ),
        ),
    )
