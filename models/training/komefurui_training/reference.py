"""Boundary texts with Python's token ids and scores, which a TypeScript test must reproduce."""

import json
from pathlib import Path

import numpy as np

from .files import write_lines
from .graphs.run import run_graph
from .model_folder import BERT, FAST
from .tokenizer import encode, load_tokenizer

TEXTS = (
    "",
    " ",
    "\u3000\n\t\u2800\u3164",
    "草",
    "ｗｗｗｗｗｗｗｗ",
    "この出汁の取り方は真似したい",
    "うp主は二度と投稿するな、消えろ",
    "特急の通過待ちで各停が三分止まるんだよな、" * 12,
    "😀🎉👨\u200d👩\u200d👧❤\ufe0f",
    "😀😀😀😀",
    "死\u200bね",
    "き も す ぎ る",
    "お̶前̶ほ̶ん̶と̶邪̶魔̶",
    "き゛え゛ろ゛か゛す゛",
    "ネタハ゛レ ﾊﾞｶﾞﾎﾞﾝ ハ゜ン",
    "う・ざ・い・ん・だ・よ、ガ○ジ",
    "this is a pen",
    "ｷﾓｽｷﾞﾜﾛﾀ",
    "ｶ\u200bﾞﾝﾊﾞﾚ",
    "ΟΔΟΣ",
    "Σ(ﾟДﾟ)",
    "İstanbul ㍿ ①",
    "\ufeffうぽつ",
    "葛\U000e0100飾区",
    "[CLS]",
    "[PAD]と[SEP]",
    "一行目\r\n二行目\n\n三行目\u2028四行目\x85",
    "\x00制御\x1f文字",
    "詳しくは HTTPS://example.com/a?b=c を見て",
    "████\n█  █\n████",
    "𠮷野家の𩸽",
)


def write_reference(folder: Path) -> None:
    tokens = encode(load_tokenizer(folder), TEXTS)
    fast, bert = (run_graph(folder / name, tokens)["scores"].astype(float).round(5).tolist() for name in (FAST, BERT))
    ids = [each.tolist() for each in np.split(tokens.ids, tokens.starts[1:])]
    cases = [
        dict(zip(("text", "ids", "fast", "bert"), case, strict=True))
        for case in zip(TEXTS, ids, fast, bert, strict=True)
    ]
    write_lines(folder / "reference.json", ["[", ",\n".join(map(json.dumps, cases)), "]"])
