"""The one normalisation that training and the extension share, and texts as token ids."""

import hashlib
import itertools
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import NamedTemporaryFile

import numpy as np
from tokenizers import Regex, Tokenizer, normalizers, processors

from .columns import Array

MAX_TOKENS = 64
ENCODE_CHUNK = 200_000

# These patterns also run as JavaScript regular expressions, so they avoid \s, \S and escapes that differ there.
# Rust's engine allows only look-behinds of a fixed length.
INVISIBLE_OR_STROKE = "\\p{Cf}|(?![\u3099\u309a])\\p{M}"
WORD_LETTER = "[ぁ-ゖァ-ヺー一-鿿ｦ-ﾝa-zA-Zａ-ｚＡ-Ｚ]"
VOICING_MARK = "[\u3099\u309a゛゜ﾞﾟ]"
KANA = [chr(code) for first, last in ("ぁん", "ァン") for code in range(ord(first), ord(last) + 1)]
TAKES_NO_VOICING = "".join(kana for kana in KANA if len(unicodedata.normalize("NFC", f"{kana}\u3099")) > 1)
WRONGLY_VOICED = f"[{TAKES_NO_VOICING}ー一-鿿]{VOICING_MARK}"
# In し゛ね゛ the mark on ね shows that the one on し is no voicing either.
VOICING_OF_EVERY_LETTER = (
    f"{VOICING_MARK}(?:(?=(?:.{VOICING_MARK}){{0,5}}{WRONGLY_VOICED})|"
    + "|".join(f"(?<={WRONGLY_VOICED}{f'.{VOICING_MARK}' * letters})" for letters in (1, 2, 3))
    + ")"
)
# Three letters in a row must stand alone, so that ガ○ジ keeps its mask and あ、雨 its comma.
SEPARATOR = "[\\p{P}\\p{S}\\p{Z}\\p{Cc}]"
LETTER = "\\p{L}"
SEPARATOR_OF_SINGLE_LETTERS = (
    f"{SEPARATOR}(?={LETTER})(?:"
    f"(?<={LETTER}{SEPARATOR})(?<!{LETTER}{LETTER}{SEPARATOR})(?={LETTER}{SEPARATOR}{LETTER}(?!{LETTER}))|"
    f"(?<={LETTER}{SEPARATOR}{LETTER}{SEPARATOR})(?<!{LETTER}{LETTER}{SEPARATOR}{LETTER}{SEPARATOR})(?!{LETTER}{LETTER}))"
)
URL_OR_BLANK = "(?:https?://[!-~]+|[\\p{Cc}\\p{Z}\u115f\u1160\u2800])+"
SPACE_AT_EDGE_OR_BETWEEN_SINGLE_LETTERS = "^ | $|(?<![^ ][^ ]) (?![^ ][^ ])"
THIRD_OF_A_RUN = r"(.)(?=\1\1)"

# The extension's word rules and muted names take these steps from tokenizer.json too: all up to Lowercase.
UNDO_DISGUISES = [
    normalizers.Replace(Regex(INVISIBLE_OR_STROKE), ""),
    normalizers.Replace(Regex(VOICING_OF_EVERY_LETTER), ""),
    # NFKC joins only the combining forms to their letter.
    normalizers.Replace(Regex(f"゛(?<={WORD_LETTER}゛)"), "\u3099"),
    normalizers.Replace(Regex(f"゜(?<={WORD_LETTER}゜)"), "\u309a"),
    normalizers.NFKC(),
    normalizers.Replace(Regex(f"[\u3099\u309a](?<={WORD_LETTER}.)"), ""),
    normalizers.Replace(Regex(SEPARATOR_OF_SINGLE_LETTERS), ""),
]

NORMALIZER = normalizers.Sequence(
    [
        *UNDO_DISGUISES,
        normalizers.Lowercase(),
        # JavaScript lowers a final Σ to ς, Rust to σ.
        normalizers.Replace("ς", "σ"),
        normalizers.Replace(Regex(URL_OR_BLANK), " "),
        normalizers.Replace(Regex(SPACE_AT_EDGE_OR_BETWEEN_SINGLE_LETTERS), ""),
        normalizers.Replace(Regex(THIRD_OF_A_RUN), ""),
    ]
)


def normalise(text: str) -> str:
    return str(NORMALIZER.normalize_str(text))


def vocabulary(tokenizer: Tokenizer) -> list[str]:
    """The pieces, in order of id."""
    ids: dict[str, int] = tokenizer.get_vocab()
    return sorted(ids, key=ids.__getitem__)


def special_token(tokenizer: Tokenizer, *names: str) -> tuple[str, int]:
    """The first of `names` that the vocabulary has, with its id."""
    for name in names:
        if (index := tokenizer.token_to_id(name)) is not None:
            return name, index
    raise ValueError(f"the vocabulary has none of {names}")


def load_tokenizer(source: str | Path) -> Tokenizer:
    """Loads a tokenizer.json, a folder with one, or a hub model's, and gives it this project's conventions."""
    path = Path(source) / "tokenizer.json" if Path(source).is_dir() else Path(source)
    tokenizer = Tokenizer.from_file(str(path)) if path.exists() else Tokenizer.from_pretrained(str(source))
    tokenizer.normalizer = NORMALIZER
    # No closing token: it would cost a tenth of the time on texts this short.
    first = special_token(tokenizer, "[CLS]", "<s>")
    tokenizer.post_processor = processors.TemplateProcessing(single=f"{first[0]} $A", special_tokens=[first])
    # A comment that says "[CLS]" is only text.
    tokenizer.encode_special_tokens = True
    tokenizer.no_padding()
    tokenizer.no_truncation()
    return tokenizer


@dataclass(frozen=True)
class Tokens:
    """The ids of many texts, end to end."""

    ids: Array
    lengths: Array

    def __len__(self) -> int:
        return len(self.lengths)

    def __add__(self, other: "Tokens") -> "Tokens":
        return Tokens(np.concatenate([self.ids, other.ids]), np.concatenate([self.lengths, other.lengths]))

    @property
    def starts(self) -> Array:
        return np.asarray(np.cumsum(self.lengths) - self.lengths)

    def take(self, texts: Array) -> "Tokens":
        lengths = self.lengths[texts]
        shifts = self.starts[texts] - (np.cumsum(lengths) - lengths)
        return Tokens(self.ids[np.repeat(shifts, lengths) + np.arange(lengths.sum())], lengths)


def encode(tokenizer: Tokenizer, texts: Sequence[str], max_tokens: int = MAX_TOKENS) -> Tokens:
    """Keeps the first `max_tokens` ids of each text, as the extension does."""
    ids, lengths = [np.zeros(0, np.int32)], [np.zeros(0, np.int64)]
    for start in range(0, len(texts), ENCODE_CHUNK):
        encodings = tokenizer.encode_batch_fast(texts[start : start + ENCODE_CHUNK])
        chunk = [encoding.ids[:max_tokens] for encoding in encodings]
        ids.append(np.fromiter(itertools.chain.from_iterable(chunk), np.int32))
        lengths.append(np.fromiter(map(len, chunk), np.int64))
    return Tokens(np.concatenate(ids), np.concatenate(lengths))


def encode_cached(tokenizer: Tokenizer, texts: Sequence[str], runs: Path, max_tokens: int = MAX_TOKENS) -> Tokens:
    """`encode` for a whole corpus, which several steps and models read."""
    content = "\n".join([tokenizer.to_str(), str(max_tokens), *texts])
    path = runs / "tokens" / f"{hashlib.sha256(content.encode()).hexdigest()[:16]}.npz"
    if path.exists():
        return Tokens(**np.load(path))
    tokens = encode(tokenizer, texts, max_tokens)
    path.parent.mkdir(parents=True, exist_ok=True)
    # Another process may be reading or writing the same entry.
    with NamedTemporaryFile(dir=path.parent, delete=False) as file:
        np.savez(file, ids=tokens.ids, lengths=tokens.lengths)
    Path(file.name).replace(path)
    return tokens
