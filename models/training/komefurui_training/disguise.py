"""Respellings that keep a text's meaning, and so its targets."""

import re
from random import Random

HIRAGANA = "".join(map(chr, range(ord("ぁ"), ord("ゖ") + 1)))
KATAKANA = "".join(map(chr, range(ord("ァ"), ord("ヶ") + 1)))
OTHER_KANA = str.maketrans(HIRAGANA + KATAKANA, KATAKANA + HIRAGANA)
LOOK_ALIKES = {
    "死ね": ["氏ね", "タヒね", "4ね", "市ね", "しね", "シネ", "*ね", "○ね"],
    "殺す": ["56す", "頃す", "コロす", "○す"],
}
ART_SYMBOLS = "█▉▊▋▌▍▎▏▁▂▃▄▅▆▇▀░▒▓■□◆◇●○◎▲△▼▽◢◣◤◥★☆━─│┃┏┓┗┛╋/\\|_^~=-+*#@.:;()<>♪♥  "
SHORT = 8


def pad_with_laughter(text: str, rng: Random) -> str:
    for place in sorted({rng.randint(0, len(text)) for _ in range(rng.randint(0, 2))} | {len(text)}, reverse=True):
        text = text[:place] + rng.choice(["w", "ww"]) + text[place:]
    return text


def hide_word(word: str, rng: Random) -> str:
    draw = rng.random()
    if draw < 0.5 and len(word) > 2:
        place = rng.randrange(1, len(word) - 1)
        return word[:place] + rng.choice("○○〇●*×◯") + word[place + 1 :]
    return rng.choice(" .・/w").join(word) if draw < 0.8 else word.translate(OTHER_KANA)


def disguise(text: str, listed: re.Pattern[str], rng: Random) -> str:
    """`listed` finds the words that a poster would hide. Clean texts get the same treatment, so it is no clue."""
    for word, spellings in LOOK_ALIKES.items():
        if word in text and rng.random() < 0.6:
            return text.replace(word, rng.choice(spellings))
    if (match := listed.search(text)) and rng.random() < 0.6:
        text = text[: match.start()] + hide_word(match[0], rng) + text[match.end() :]
        return text if rng.random() < 0.7 else pad_with_laughter(text, rng)
    draw = rng.random()
    if draw < 0.35 and len(text) <= SHORT:
        return text * rng.randint(2, 6)
    if draw < 0.75:
        return pad_with_laughter(text, rng)
    return text + rng.choice(["!", "!!", "..", "。", "・・", "ー", "~"]) if draw < 0.9 else text.translate(OTHER_KANA)


def art_line(rng: Random) -> str:
    """A blank or symbol-only line, as comment art is made of."""
    return "".join(rng.choices(rng.sample(ART_SYMBOLS, rng.randint(1, 6)), k=rng.choice([0, 1, 2, 4, 8, 20, 80])))
