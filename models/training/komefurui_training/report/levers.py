"""What each change to the training gave."""

from .page import Report, blocks, table

MEASURES = {
    "random_toxic_ap": "Toxic AP",
    "topical_toxic_ap": "Off anime",
    "abuse_ap": "Abuse",
    "feud_ap": "Feud",
    "spoiler_ap": "Spoiler",
    "opinion_ap": "Opinion",
    "six_way_accuracy": "Six-way",
}


def section(report: Report) -> str:
    levers = report.result("levers")
    return blocks(
        "## What each lever gave",
        f"`levers` scores each model on the same {levers['rows']:,} validation rows, before quantization. The first "
        "toxic AP is on the rows drawn at random and the second on posts about other topics; the kinds' AP is on all "
        "rows. Each line is one run.",
        table(["Model", *MEASURES.values()], ([m["title"], *(m[key] for key in MEASURES)] for m in levers["models"])),
    )
