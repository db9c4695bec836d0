"""The model card, but for what the sections add to it."""

from pathlib import Path

from ..classifier import CHECKPOINT
from ..columns import COLUMNS
from ..files import read_json
from .page import Report, blocks, table
from .quality import headline

METADATA = """---
language: ja
license: mit
library_name: transformers.js
pipeline_tag: text-classification
tags: [danmaku, nicovideo, toxicity, onnx]
---"""

SOURCES = (
    ("Anime comments", "OtaDou/danmaku-archive", "MPL-2.0 for the archive; the commenters granted none"),
    (
        "A debate, a talk stream and two music videos",
        "mima3/analyze_election, youzoom64/niconico-archiver, azugxi7374/nicovis",
        "The commenters granted none",
    ),
    ("Posts on other topics", "Nicovideo, YouTube and Steam comments and tweets, from public archives", "None granted"),
    ("Board posts", "1never/open2ch-dialogue-corpus", "Apache-2.0"),
    ("Recipes", "nlab-mpg/YouCook2-JP", "MIT"),
    (
        "Chat",
        "nu-dialogue/real-persona-chat, nu-dialogue/multi-relational-multi-party-chat-corpus, ku-nlp/JMRD",
        "CC BY-SA",
    ),
    (
        "Sentences",
        "stockmarkteam/ner-wikipedia-dataset, ku-nlp/WikipediaAnnotatedCorpus, megagonlabs/UD_Japanese-GSD",
        "CC BY-SA",
    ),
    ("Toxic and harmless text", "microsoft/RTP-LX", "MIT"),
    (
        "NG words",
        "MosasoM/inappropriate-words-ja; HojiChar and open2ch; LDNOOBW; LDNOOBWV2; ikegami-yukino/pymlask",
        "MIT; Apache-2.0; CC BY 4.0; CC0; BSD-3-Clause",
    ),
    ("Dictionaries", "JMdict; ku-nlp/juman", "EDRDG licence (share-alike); BSD-3-Clause"),
    (
        "Stations and lines; foods; animals",
        "Seo-4d696b75/station_database; katoharu432/standards-tables-of-food-composition-in-japan; Wikidata",
        "CC BY-SA 4.0; CC BY 4.0; CC0",
    ),
    ("Other names", "smartnews-smri/house-of-councillors, Umichang/pokemon-ime-dic, maruamyu/imas-ime-dic", "MIT"),
    ("Teacher", "FacebookAI/xlm-roberta-large", "MIT"),
    ("Evaluation only", "inspection-ai/japanese-toxic-dataset", "Apache-2.0"),
)

LIMITS = (
    "**It is biased towards anime.** Nearly all the Nicovideo comments it saw are on anime. What it knows of politics, "
    "cooking, animals and trains comes mostly from tweets and model-written comments, so expect more errors there.",
    "**Its labels are model-labelled.** A language model gave them, by written definitions, and that goes for the "
    "test files too. The figures measure agreement with that model's judgement, except on `inspection_ai`, which "
    "people labelled.",
    "**Some training text is model-written**: comment streams on the genres that the corpus lacks, masked spellings, "
    "and harmless comments that name a nationality, gender, sexuality or disability. No figure above is measured on "
    "them.",
    "**It sees no video.** BERT reads one comment, and the context stage only the scores of its neighbours and the "
    "title. Irony, mockery and spoilers often need more.",
    "**A bare mention of a group is meant to stay**, so a sneer that is little more than one is more often missed.",
    "**It is a viewer's own filter.** Its scores are no grounds for judging or banning a person.",
)


def card(report: Report, folder: Path) -> str:
    config = read_json(folder / "config.json")
    own = config["komefurui"]
    return blocks(
        METADATA,
        "# Komefurui's comment model",
        "It gives a Japanese Nicovideo comment a topic, or abstains, and scores it for ten kinds, such as abuse and "
        f"spoilers, and 32 sorts that a viewer may want to hide. This is version `{own['version']}`.",
        "It follows the Nicopedia BERT method (Nagao, Tamura and Katsurai, *Effective Language Representations for "
        "Danmaku Comment Classification in Nicovideo*): in-domain text, a SentencePiece Unigram vocabulary, masked "
        "LM alone, and abstention. **It is not the authors' model**, and their data sets were not used. "
        "[nicopedia-bert.md](../../docs/nicopedia-bert.md) builds theirs from that data. The fast layer in front of it "
        "has the structure of Oikawa, Nakayama and Murakami's *A Stacking-based Efficient Method for Toxic Language "
        "Detection on Live Streaming Chat*.",
        "## Files",
        table(
            ["File", "What"],
            [
                [
                    "`onnx/model_quantized.onnx`, `.onnx_data`",
                    f"A BERT of {config['num_hidden_layers']} layers, {config['hidden_size']} wide, with int8 weights",
                ],
                ["`onnx/model_webgpu.onnx`", "The same weights, for WebGPU"],
                [
                    "`onnx/fast.onnx`",
                    "The fast layer: `scores`, and `clues` for the context stage",
                ],
                ["`context.json`", "The [context stage](../../docs/context.md)"],
                [
                    "`tokenizer.json`",
                    f"The normaliser and {config['vocab_size']:,} pieces; texts are cut at {own['max_tokens']}",
                ],
                ["`config.json`", "Under `komefurui`, the version, the clues' names, the thresholds and the blends"],
                ["`reference.json`", "Python's token ids and scores, which the TypeScript must reproduce"],
            ],
        ),
        f"The graphs give `scores` in the order {', '.join(COLUMNS)}. The first nine are one softmax, and the rest are "
        "a sigmoid each.",
        "## Quality",
        headline(report),
        "[models.md](../../docs/models.md) has the method, the other figures and the comparisons with the papers.",
        "## Limits",
        "\n".join(f"- {limit}" for limit in LIMITS),
        "## Training and sources",
        (CHECKPOINT / "README.md").read_text(encoding="utf-8").split("\n", 1)[1].strip(),
        "The float weights are in `models/training/checkpoint`. "
        "[training.md](../../docs/training.md) has the commands. The weights are under the project's MIT "
        "licence. The comments are public posts whose authors granted no licence, so the project holds none of their "
        "text and keys its labels by a hash. Some other sources are share-alike: check them before "
        "you reuse the weights.",
        table(["Used for", "Source", "Licence"], SOURCES),
    )
