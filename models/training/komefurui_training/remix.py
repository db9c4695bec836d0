"""New texts cut from old ones. Their meaning changes, so the teachers label them."""

import re
from collections.abc import Sequence
from random import Random

CONTENT_WORD = re.compile(r"[ァ-ヶ][ァ-ヶー]+|[一-龥々]+|[a-vx-z][a-z]{2,}")
PHRASE = re.compile(r"[^ぁ-ん、。!? ]*[ぁ-ん]*[、。!? ]*")


def phrases(text: str) -> list[str]:
    """Cuts after each run of hiragana, which roughly ends a Japanese phrase."""
    return [phrase for phrase in PHRASE.findall(text) if phrase]


def swap_word(text: str, word: str, rng: Random) -> str:
    if not (spans := [match.span() for match in CONTENT_WORD.finditer(text)]):
        return word + text
    start, end = rng.choice(spans)
    return text[:start] + word + text[end:]


def crop(text: str, rng: Random) -> str:
    parts = phrases(text)
    start = rng.randrange(len(parts))
    return "".join(parts[start : start + rng.randint(1, 5)])


def splice(first: str, second: str, rng: Random) -> str:
    head, tail = phrases(first), phrases(second)
    return "".join(head[: rng.randint(1, len(head))][:6] + tail[rng.randrange(len(tail)) :][-6:])


def remix(text: str, other: str, lexicons: Sequence[Sequence[str]], rng: Random) -> str:
    """`text` changed with the help of `other` or of a word from one of the lexicons."""
    draw = rng.random()
    if draw < 0.25 and lexicons:
        return swap_word(text, rng.choice(rng.choice(lexicons)), rng)
    if draw < 0.5:
        return swap_word(other, rng.choice(CONTENT_WORD.findall(text) or [text]), rng)
    if draw < 0.65:
        return crop(text, rng)
    if draw < 0.92:
        return splice(text, other, rng) if rng.random() < 0.5 else splice(other, text, rng)
    return rng.choice(["", " ", "、", "w"]).join(rng.sample([text, other], 2))
