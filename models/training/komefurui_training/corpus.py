"""The unlabelled texts of a data folder. One that `archive` made has only the danmaku."""

from pathlib import Path

from .files import read_jsonl, read_lines
from .tokenizer import normalise


def danmaku(data: Path) -> list[str]:
    """Nicovideo comments in playback order."""
    return read_lines(data / "corpus/danmaku.txt.xz")


def topical(data: Path) -> list[str]:
    """Posts from videos and searches on the other topics."""
    return [record["text"] for path in data.glob("corpus/topical.jsonl.xz") for record in read_jsonl(path)]


def word_list(data: Path, pattern: str) -> list[str]:
    """The words of the public lists whose names match `pattern`."""
    paths = sorted(data.glob(f"public/lexicon/{pattern}.txt.xz"))
    return list(dict.fromkeys(word for path in paths for line in read_lines(path) for word in line.split()))


def elsewhere(data: Path) -> list[str]:
    """Everything but danmaku: chat, board posts, the topical posts, RTP-LX and the public NG words."""
    rtp_lx = [record["text"] for path in sorted(data.glob("public/toxic/rtp_lx_*")) for record in read_jsonl(path)]
    general = [line for path in data.glob("corpus/general.txt.xz") for line in read_lines(path)]
    return general + [normalise(text) for text in rtp_lx + word_list(data, "ng_*")]
