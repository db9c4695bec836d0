"""How the coverage slider ranks comments."""

from ..slider import COVERAGE, SHIPPED_POWER
from .page import Report, blocks, percent, table


def section(report: Report) -> str:
    calibration = report.result("calibration")
    lines = (
        [line["confidence"], line["power"], percent(line["topical_kept"]), percent(line["feud_and_chatter_removed"])]
        for line in calibration["slider_rankings"]
    )
    return blocks(
        "## The slider's ranking",
        "The slider ranks by confidence × ((1 − feud)(1 − chatter))^power. Deep Gamblers' confidence is 1 − abstain, "
        "and Softmax Response's is the top topic's probability. `calibrate` compares them at "
        f"{percent(COVERAGE, 0)} coverage on {calibration['rows']['random']:,} validation rows drawn at random, of "
        f"which {percent(calibration['routed_share'], 0)} reach BERT. The extension uses 1 − abstain and the power "
        f"{SHIPPED_POWER}.",
        table(["Confidence", "Power", "Topical rows kept", "Feud and chatter removed"], lines),
    )
