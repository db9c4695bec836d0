"""Names: the shipped tagger, and the paper's CRF with its comparison."""

from .page import Report, blocks, table

METHODS = {"target": "Target alone", "source": "Source alone", "pooled": "Pooled", "adapted": "Adapted"}
# The paper's F without and with filtering, averaged over its five sources.
PAPER = {"target": ("0.757", "-"), "source": (0.564, 0.433), "pooled": (0.709, 0.733), "adapted": (0.755, 0.761)}


def comparison(report: Report) -> str:
    rows = {(row["method"], row["source"], row["filtering"]): row for row in report.result("names-crf")["rows"]}
    header = ["Training", "Source", "Precision", "Recall", "F", "Filtered: precision", "Recall", "F", "Paper's F"]
    return table(
        header,
        (
            [
                title,
                source or "-",
                *(rows[method, source, on][name] for on in (False, True) for name in ("precision", "recall", "f")),
                "{}, {}".format(*PAPER[method]),
            ]
            for method, title in METHODS.items()
            for its, source, filtering in rows
            if its == method and not filtering
        ),
    )


def section(report: Report) -> str:
    shipped, crf = report.result("extras")["names"], report.result("names-crf")
    best = max(crf["rows"], key=lambda row: row["f"])
    return blocks(
        "## Names",
        report.extras_caveat(),
        "Komiya et al., *Domain Adaptation with Filtering for Named Entity Extraction of Japanese Anime-Related "
        f"Words*. The test set is {shipped['rows']:,} model-labelled comments from ten series that no training data "
        "covers. A name counts only when both its ends are exact, and types are ignored.",
        table(
            ["Tagger", "Precision", "Recall", "F"],
            [
                ["Shipped (`extras-evaluate`)", shipped["precision"], shipped["recall"], shipped["f"]],
                ["The best CRF below (`names-crf`)", best["precision"], best["recall"], best["f"]],
            ],
        ),
        "The shipped F has a 95 % bootstrap interval of {:.3f} to {:.3f}. ".format(*shipped["f_interval"])
        + f"When the type must be right too it is {shipped['typed_f']:.3f}: "
        + ", ".join(f"{kind} {f:.2f}" for kind, f in shipped["f_by_type"].items())
        + '. "Hide other works" rests on the work type, so it is rough.',
        "Names, values and reading level share `extras.onnx`, a 4x256 BERT that `extras-distil` trains on the scores "
        "of XLM-R large and a 6x512 BERT for corpus comments, some with their names swapped for others. It tags each "
        "character of each token, since tokens cut through names, and needs no morphological analyser. It has also "
        "learnt from 8,000 labelled comments that the CRF has not seen.",
        "### The paper's CRF",
        "*Adapted* is Daumé's feature augmentation. Filtering drops each morpheme of the source that is more than two "
        "from a name; in the first row it is applied to the target. The last column is the paper's mean over its "
        "sources, without and with filtering.",
        comparison(report),
        "What differs from the paper:",
        "- The target is danmaku, tested on other series. The paper cross-validates on 50 Wikipedia articles with "
        "corrected segmentation, which is cleaner text.\n"
        f"- The sources are {crf['source_sentences']:,} sentences from each of three open corpora, as BCCWJ is not "
        "free.\n"
        "- MeCab uses UniDic and its errors stand. Some names end inside a morpheme, so even perfect tags give F "
        f"{crf['ceiling_f']:.3f}.\n"
        f"- CRFsuite replaces CRF++ and stops after {crf['iterations']} iterations. It has no feature that joins the "
        "previous tag with the morpheme.",
    )


def card(_: Report) -> str:
    return blocks(
        "## Names, values and reading level",
        "`onnx/extras.onnx` is a second 4x256 BERT on the same tokenizer. It takes `input_ids` and `attention_mask` "
        "and gives probabilities:",
        table(
            ["Output", "Shape", "Meaning"],
            [
                ["`values`", "[texts, 6]", "welfare, effectiveness, importance, power, lawAndOrder, other"],
                [
                    "`easy`",
                    "[texts]",
                    "the share of three reading levels that can read it; thresholds in `extras.json`",
                ],
                [
                    "`names`",
                    "[texts, tokens, 8, 7]",
                    "for each character of a token: outside, begins, continues; then character, work, person, term",
                ],
            ],
        ),
        "It learnt from model-labelled comments and a model-written list of names. Further names for augmentation came "
        "from anilogia/animedb (MIT, with the Media Arts Database's terms), bangumi-data (CC BY 4.0), "
        "Umichang/pokemon-ime-dic and maruamyu/imas-ime-dic (both MIT). MATCHA, which is non-commercial, was not used "
        "to train it. A value is a guess about one comment's wording, and says nothing reliable about its writer.",
    )
