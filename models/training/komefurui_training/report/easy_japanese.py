"""Easy Japanese: the shipped reading level, and the paper's NMF base selection on MATCHA."""

from typing import Any

from .page import Report, blocks, percent, table

PAPER_F = {
    "AdaBoost": "0.93",
    "Random forest": "0.90",
    "MLP": "0.90",
    "k-NN": "0.88",
    "Bagging": "0.92",
    "Gaussian naive Bayes": "0.64",
}
LINKS_SHOWN = 10


def listed(figures: list[float], between: str = ", ") -> str:
    return between.join(f"{figure:.3f}" for figure in figures)


def shipped(report: Report) -> str:
    reading = report.result("extras")["reading"]
    return blocks(
        f"The shipped score is measured on {reading['rows']:,} comments from held-out series, model-labelled three "
        "times from 1 (beginner) to 4 (memes and jargon). Against the median label it separates levels 1 and 2 from "
        f"3 and 4 with AUC {reading['auc']:.3f} (95 % bootstrap interval {listed(reading['auc_interval'], ' to ')}). "
        f"Against each labelling alone it has {listed(reading['auc_by_labelling'])}, and the labellings agree with "
        f"each other at kappa {listed(reading['kappas'])}. The second labelling is out of step with its rows in "
        "stretches, where the median outvotes it. Length alone gives AUC "
        f"{reading['auc_of_length_alone']:.3f}, and on the shortest quarter of the texts the model has "
        f"{reading['auc_on_short_texts']:.3f}. The thresholds come from validation series.",
        table(
            ["Step", "Keeps", "Precision", "Recall"],
            (
                [name, percent(step["kept"]), step["precision"], step["recall"]]
                for name, step in reading["steps"].items()
            ),
        ),
    )


def selection(plain: Any, learnt: Any) -> str:
    """AdaBoost's F as the choice of features changes."""
    pair = plain, learnt
    return table(
        ["Features for AdaBoost", "F", "With the learnt dictionary"],
        [
            *(
                [f"The selected base's top {n}", *(each["f_by_features"][n] for each in pair)]
                for n in plain["f_by_features"]
            ),
            *(
                [f"The base ranked {at + 2}", *(each["f_of_next_bases"][at] for each in pair)]
                for at in range(len(plain["f_of_next_bases"]))
            ),
        ],
    )


def section(report: Report) -> str:
    result = report.result("easy-japanese")
    plain, learnt, n_grams = (
        result[name] for name in ("open_dictionaries", "with_learnt_dictionary", "character_n_grams")
    )
    measures = ("precision", "recall", "f", "jades_f", "pastel_f")
    links = sorted(plain["network"], key=lambda link: -abs(link["easy_when_high"] - 0.5))[:LINKS_SHOWN]
    return blocks(
        "## Easy Japanese",
        report.extras_caveat(),
        shipped(report),
        "### The paper's base selection",
        "Wajima et al., *Extract of Japanese Text Characteristics of Simplified Corpora using Non-negative Matrix "
        "Factorization*. "
        f"`easy-japanese` trains on {result['pairs']['train']:,} of MATCHA's pairs and tests on the last "
        f"{result['pairs']['matcha']:,}; pairs with the same sentence on both sides are left out. It factorises "
        f"{plain['dimensions']:,} surface, LSI, LDA and dictionary features with KL-NMF, selects the base whose mean "
        "weight most favours the easy side, and classifies with that base's top features. Figures are for the easy "
        "class. JADES and PASTEL are tested without retraining.",
        table(
            [
                "Classifier",
                "F, open dictionaries",
                "With the learnt one: precision",
                "Recall",
                "F",
                "JADES F",
                "PASTEL F",
                "Paper's F",
            ],
            [
                *(
                    [name, plain["classifiers"][name]["f"], *(learnt["classifiers"][name][m] for m in measures), paper]
                    for name, paper in PAPER_F.items()
                ),
                ["Character n-grams, for comparison", "-", *(n_grams[m] for m in measures), "-"],
            ],
        ),
        selection(plain, learnt),
        "With open dictionaries the selected base is led by "
        + ", ".join(f"`{name}`" for name in plain["top_features"][:8])
        + f". A Bayesian network over its top features joins {len(plain['network'])} of them directly to the label. "
        "The strongest links:",
        table(
            ["Feature", "Easy sentences among those above its median"],
            ([f"`{link['feature']}`", percent(link["easy_when_high"], 0)] for link in links),
        ),
        "What differs from the paper:",
        "- MATCHA's two sides say the same thing, often with one word changed. The paper compares two different "
        "reports, where the subject alone tells much.\n"
        "- Most of its dictionaries are closed or were not available. JLPT levels, kanji grades, JUMAN's domains and "
        "categories, JMdict's tags, polarity and emotion words, and UniDic's tags stand in, with function words and "
        "sentence endings for factuality and modality.\n"
        "- The learnt dictionary is an addition: a weight for each word, phrase and character, fitted on the training "
        "pairs. It is a classifier in itself, and the gain from it is not the factorisation's.\n"
        "- The network is learnt greedily by BIC. Its links are dependencies, and show no cause.\n"
        "- What ships is trained on comments. MATCHA is non-commercial, and has no slang.",
    )
