"""Quantizes a BERT and its fast layer into the model folder, and chooses which texts the fast layer sends on to BERT.

The routing is chosen on the validation videos. RESULTS/texts.json gets the quantized graphs' validation figures.
The context stage and the thresholds depend on these scores, so `context` must follow.
"""

from argparse import ArgumentParser, Namespace
from random import Random

import numpy as np
import onnx

from ..classifier import Classifier
from ..columns import COLUMN
from ..files import add_own_argument, add_results_argument, read_json, write_json
from ..first_stage import FirstStage
from ..graphs.fast import CLUES, KIND_PLAIN_FROM, fast_graph, with_doubt
from ..graphs.run import run_graph
from ..metrics import share
from ..model_folder import BERT, FAST, add_folder_argument, graphs_version, update_config, write_classifier
from ..reference import write_reference
from ..tokenizer import MAX_TOKENS, Tokens, encode
from ..validation import summarise, validation_texts
from ..watch import read_videos
from ..word_lists import SHADES, read_list

LEEWAY = {
    **{"toxic": 1, "abuse": 0.5, "feud": 4, "spoiler": 3, "gripe": 3, "soapbox": 6},
    **{"innuendo": 30, "opinion": 40, "chatter": 40},
}
"""How much higher than toxic each kind must score to raise doubt. Toxic comments are hidden from a low score."""
HIGHEST_BOUND = 0.5
SAMPLE = 30_000


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--name", default="student", help="the BERT's folder under RUNS")
    parser.add_argument("--fast", default="fast", help="the fast layer's folder under RUNS")
    parser.add_argument("--routed", type=float, default=0.18, help="share of a video's distinct texts that reach BERT")
    parser.add_argument("--rivals", type=float, default=0.03, help="the runner-up topics' share that calls BERT")
    add_own_argument(parser)
    add_folder_argument(parser)
    add_results_argument(parser)


def routed_graph(fast: onnx.ModelProto, sample: Tokens, args: Namespace) -> tuple[onnx.ModelProto, dict[str, float]]:
    """The graph with the lowest bounds that send no more than --routed of the sample to BERT, and those bounds."""
    outputs = run_graph(with_doubt(fast, {}, args.rivals), sample)
    scores = outputs["scores"][:, [COLUMN[kind] for kind in LEEWAY]]
    for bound in np.geomspace(0.001, HIGHEST_BOUND, 100):
        bounds = (bound * np.array(list(LEEWAY.values()))).clip(max=HIGHEST_BOUND).round(5)
        if share((outputs["doubt"] >= 1) | ((scores >= bounds) & (scores <= KIND_PLAIN_FROM)).any(1)) <= args.routed:
            break
    named = dict(zip(LEEWAY, bounds.tolist(), strict=True))
    return with_doubt(fast, named, args.rivals), named


def run(args: Namespace) -> None:
    model, first = Classifier(args.runs / args.name), FirstStage.load(args.runs / args.fast)
    if model.tokenizer.get_vocab() != first.tokenizer.get_vocab():
        raise ValueError(f"the fast layer in {args.fast} and the BERT in {args.name} have different vocabularies")
    videos = read_videos(args.data, "validation")
    texts = [text for video in videos for text in dict.fromkeys(comment.text for comment in video.comments)]
    sample = encode(model.tokenizer, Random(args.seed).sample(texts, min(SAMPLE, len(texts))))
    lists = [read_list(args.own, shade) for shade in SHADES]
    graph, bounds = routed_graph(fast_graph(first, lists, np.load(args.runs / args.fast / "svm.npy")), sample, args)

    write_classifier(model, args.folder)
    onnx.save(graph, args.folder / FAST)
    write_reference(args.folder)
    update_config(args.folder, max_tokens=MAX_TOKENS, clues=CLUES)

    tokens = encode(model.tokenizer, validation_texts(args.runs))
    fast, bert = run_graph(graph, tokens), run_graph(args.folder / BERT, tokens)["scores"]
    paths = {"fast": fast["scores"], "bert": bert, "both": np.where(fast["doubt"][:, None] >= 1, bert, fast["scores"])}
    teachers = sorted(path for name in ("start", "teacher*") for path in args.runs.glob(f"{name}/validation.json"))
    results = {
        "graphs": graphs_version(args.folder),
        "routed_share": round(float((run_graph(graph, sample)["doubt"] >= 1).mean()), 4),
        "routing_bounds": bounds,
        "teachers": {path.parent.name: read_json(path) for path in teachers},
        **{name: summarise(scores, args.runs) for name, scores in paths.items()},
    }
    write_json(args.results / "texts.json", results)
    print(*results.items(), sep="\n")
