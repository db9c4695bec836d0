"""Trains a SentencePiece Unigram vocabulary, and saves it with the project's normaliser as RUNS/NAME/tokenizer.json."""

import io
from argparse import ArgumentParser, Namespace
from pathlib import Path
from random import Random

import sentencepiece
from tokenizers import Tokenizer
from tokenizers.models import Unigram
from tqdm import tqdm

from ..files import read_lines
from ..tokenizer import load_tokenizer, normalise

SPECIAL = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"]
SPACE_MARK = "▁"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--corpus", type=Path, nargs="+", help="otherwise DATA/corpus/*.txt.xz")
    parser.add_argument("--name", default="vocabulary", help="the output folder under RUNS")
    parser.add_argument("--size", type=int, default=16_000, help="at most this many pieces; the paper has 32000")
    parser.add_argument("--lines", type=int, default=3_000_000, help="a larger corpus is sampled")
    parser.add_argument("--coverage", type=float, default=0.9999, help="share of characters that get a piece")


def learn_pieces(lines: list[str], args: Namespace) -> list[tuple[str, float]]:
    """The pieces and their log probabilities."""
    model = io.BytesIO()
    try:
        sentencepiece.SentencePieceTrainer.train(
            sentence_iterator=iter(lines),
            model_writer=model,
            vocab_size=args.size - len(SPECIAL) + 1,  # SentencePiece counts an unknown piece of its own.
            hard_vocab_limit=False,
            character_coverage=args.coverage,
            normalization_rule_name="identity",
            add_dummy_prefix=False,
            bos_id=-1,
            eos_id=-1,
            minloglevel=2,
        )
    except RuntimeError as error:
        raise ValueError(f"SentencePiece cannot make {args.size} pieces of this corpus: {error}") from error
    learnt = sentencepiece.SentencePieceProcessor(model_proto=model.getvalue())
    numbers = (number for number in range(len(learnt)) if not learnt.is_unknown(number))
    return [(learnt.id_to_piece(number).replace(SPACE_MARK, " "), learnt.get_score(number)) for number in numbers]


def run(args: Namespace) -> None:
    lines = [line for path in args.corpus or sorted(args.data.glob("corpus/*.txt.xz")) for line in read_lines(path)]
    if not lines:
        raise ValueError(f"there is no text in {args.corpus or args.data / 'corpus'}")
    sample = Random(args.seed).sample(lines, min(args.lines, len(lines)))
    pieces = learn_pieces([normalise(line) for line in tqdm(sample, desc="normalise")], args)
    tokenizer = Tokenizer(Unigram([(name, 0.0) for name in SPECIAL] + pieces, SPECIAL.index("[UNK]")))
    tokenizer.add_special_tokens(SPECIAL)
    path = args.runs / args.name / "tokenizer.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    tokenizer.save(str(path))
    # Loading is what adds the normaliser and [CLS].
    load_tokenizer(path).save(str(path))
    print(f"{tokenizer.get_vocab_size()} pieces")
