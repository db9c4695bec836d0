"""MeCab's analysis with UniDic. Only the papers' own methods need it; nothing that ships does."""

import re
from dataclasses import dataclass
from functools import cache

from fugashi import Tagger

SCRIPTS = {
    "hiragana": re.compile("[ぁ-ゖ]"),
    "katakana": re.compile("[ァ-ヺーｦ-ﾟ]"),
    "letter": re.compile("[A-Za-zＡ-Ｚａ-ｚ]"),
    "kanji": re.compile("[一-龥々]"),
}


@dataclass(frozen=True)
class Morpheme:
    surface: str
    start: int
    end: int
    base: str
    """The dictionary form."""
    part: str
    subpart: str
    conjugation: str
    origin: str
    """Native, Sino-Japanese, foreign and so on."""


@cache
def tagger() -> Tagger:
    return Tagger()


def morphemes(text: str) -> list[Morpheme]:
    found, end = [], 0
    for word in tagger()(text):
        start, tags = text.index(word.surface, end), word.feature
        end = start + len(word.surface)
        base, subpart = tags.orthBase or word.surface, f"{tags.pos2}-{tags.pos3}"
        found.append(Morpheme(word.surface, start, end, base, tags.pos1, subpart, tags.cForm, tags.goshu or "unknown"))
    return found
