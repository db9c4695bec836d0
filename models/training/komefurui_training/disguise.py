"""Respellings and padding that keep a text's kinds."""

import re
import unicodedata
from collections.abc import Sequence
from random import Random

HIRAGANA = "".join(map(chr, range(ord("ぁ"), ord("ゖ") + 1)))
KATAKANA = "".join(map(chr, range(ord("ァ"), ord("ヶ") + 1)))
OTHER_KANA = str.maketrans(HIRAGANA + KATAKANA, KATAKANA + HIRAGANA)
TO_KATAKANA = str.maketrans(HIRAGANA, KATAKANA)
KANA_WORD = re.compile("[ァ-ヶー]{2,}|[ぁ-ゖー]{2,6}")
RESPELLINGS = {
    "死ね": ["氏ね", "タヒね", "4ね", "市ね", "しね", "シネ", "*ね", "○ね", "夕ヒね", "死ネ", "ﾀﾋﾈ", "sine", "shine"],
    "殺す": ["56す", "頃す", "コロす", "○す", "korosu", "コ口ス"],
    "消えろ": ["きえろ", "キエロ", "消え口", "キ工口", "kiero"],
    "馬鹿": ["バカ", "ば力", "baka"],
}
SAME_SHAPE = dict(
    zip("カチエロタニトハーミオヌイムヒナセメルノクホ", "力千工口夕二卜八一三才又亻厶匕十七〆儿丿勹木", strict=True)
)
HEPBURN = {"sy": "sh", "ty": "ch", "zy": "j", "si": "shi", "ti": "chi", "tu": "tsu", "zi": "ji"}
PRAISE = (
    "かわいい",
    "神曲",
    "ありがとう",
    "最高",
    "大好き",
    "うぽつ",
    "888",
    "いいね",
    "応援してます",
    "尊い",
    "感動した",
    "神回",
)
ART_SYMBOLS = "█▉▊▋▌▍▎▏▁▂▃▄▅▆▇▀░▒▓■□◆◇●○◎▲△▼▽◢◣◤◥★☆━─│┃┏┓┗┛╋/\\|_^~=-+*#@.:;()<>♪♥  "
SHORT = 8


def pad_with_laughter(text: str, rng: Random) -> str:
    for place in sorted({rng.randint(0, len(text)) for _ in range(rng.randint(0, 2))} | {len(text)}, reverse=True):
        text = text[:place] + rng.choice(["w", "ww"]) + text[place:]
    return text


def look_alike(word: str, rng: Random) -> str:
    """キチガイ may become キ千力゛イ."""
    letters = unicodedata.normalize("NFD", word.translate(TO_KATAKANA))
    swapped = "".join(SAME_SHAPE.get(letter, letter) if rng.random() < 0.7 else letter for letter in letters)
    return unicodedata.normalize("NFC", swapped).replace("\u3099", "゛").replace("\u309a", "゜")


def romaji(word: str, rng: Random) -> str:
    """Unicode names each kana by its sound. Other letters stay."""
    names = (unicodedata.name(letter) if letter in KATAKANA else letter for letter in word.translate(TO_KATAKANA))
    spelt = "".join(name.removeprefix("KATAKANA LETTER ").replace("SMALL ", "\0").lower() for name in names)
    spelt = re.sub("\0tu([a-z]?)", r"\1\1", spelt).replace("i\0y", "y").replace("\0", "").replace("ー", "-")
    return re.sub("|".join(HEPBURN), lambda match: HEPBURN[match[0]], spelt) if rng.random() < 0.7 else spelt


def hide_word(word: str, rng: Random) -> str:
    draw = rng.random()
    if draw < 0.25 and len(word) > 2:
        place = rng.randrange(1, len(word) - 1)
        return word[:place] + rng.choice("○○〇●*×◯") + word[place + 1 :]
    if draw < 0.35:
        return rng.choice(" .・/w").join(word)
    if draw < 0.45:
        return word.translate(OTHER_KANA)
    return look_alike(word, rng) if draw < 0.72 else romaji(word, rng)


def disguise(text: str, listed: re.Pattern[str], rng: Random) -> str:
    """`listed` finds the words that a poster would hide. Clean texts get the same treatment, so it is no clue."""
    for word, spellings in RESPELLINGS.items():
        if word in text and rng.random() < 0.6:
            return text.replace(word, rng.choice(spellings))
    draw = rng.random()
    if draw < 0.65 and (matches := list(listed.finditer(text)) or list(KANA_WORD.finditer(text))):
        for match in reversed(matches if rng.random() < 0.2 else [rng.choice(matches)]):
            text = text[: match.start()] + hide_word(match[0], rng) + text[match.end() :]
        return text if rng.random() < 0.85 else pad_with_laughter(text, rng)
    if draw < 0.72:
        return rng.choice([look_alike, romaji])(text, rng)
    if draw < 0.82 and len(text) <= SHORT:
        return text * rng.randint(2, 6)
    if draw < 0.92:
        return pad_with_laughter(text, rng)
    return text + rng.choice(["!", "!!", "..", "。", "・・", "ー", "~"]) if draw < 0.96 else text.translate(OTHER_KANA)


def bury(text: str, harmless: Sequence[str], rng: Random) -> str:
    """`text` beside words of praise, or somewhere among the harmless texts."""
    parts = ["".join(rng.sample(PRAISE, rng.randint(1, 3)))] if rng.random() < 0.3 else list(harmless)
    parts.insert(rng.randint(0, len(parts)), text)
    return rng.choice(["", " ", " ", "。", "、"]).join(parts)


def art_line(rng: Random) -> str:
    """A blank or symbol-only line, as comment art is made of."""
    return "".join(rng.choices(rng.sample(ART_SYMBOLS, rng.randint(1, 6)), k=rng.choice([0, 1, 2, 4, 8, 20, 80])))
