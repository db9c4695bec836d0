"""The paper's rules for articles, forum posts and comments.

The rules that it applies to all three (no URLs, NFKC, trimming, runs cut to two) are part of `normalise`.
"""

import html
import re
import unicodedata
from html.parser import HTMLParser

from ...tokenizer import normalise

SHORTEST_FORUM_SENTENCE = 10
SHORTEST_COMMENT = 8

SENTENCE = re.compile(r"[^。!?]+[。!?]*[」』)]*")
MENTIONS = re.compile(r"^(?:>+ ?\d+(?:[-,]\d+)* ?)+")
LINE_BREAK = re.compile(r"<br\s*/?>", re.IGNORECASE)

HEADINGS = {f"h{level}": level for level in range(1, 7)}
SIDE_SECTION = re.compile("関連|脚注|注釈|出典|参考|外部リンク|目次")
NOT_PROSE = {"script", "style", "sup", "rt", "rp"}
BLOCKS = {"blockquote", "br", "dd", "div", "dt", "hr", "li", "p", "pre", "td", "th", *HEADINGS}


class ArticleProse(HTMLParser):
    """Collects an article's text without its headings, footnote marks, and sections of notes and links."""

    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self.heading: list[str] | None = None
        self.skipped_tag: str | None = None
        self.skipped_level: int | None = None

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in BLOCKS:
            self.parts.append("\n")
        if tag in HEADINGS:
            self.heading, self.skipped_tag = [], None
        elif tag in NOT_PROSE:
            self.skipped_tag = tag

    def handle_endtag(self, tag: str) -> None:
        if tag in BLOCKS:
            self.parts.append("\n")
        if tag in HEADINGS and self.heading is not None:
            # A section lasts until the next heading of its own rank or a higher one.
            if self.skipped_level is None or HEADINGS[tag] <= self.skipped_level:
                self.skipped_level = HEADINGS[tag] if SIDE_SECTION.search("".join(self.heading)) else None
            self.heading = None
        elif tag in (self.skipped_tag, "ruby"):
            self.skipped_tag = None

    def handle_data(self, data: str) -> None:
        if self.heading is not None:
            self.heading.append(data)
        elif self.skipped_tag is None and self.skipped_level is None:
            self.parts.append(data)


def sentences(text: str) -> list[str]:
    found = (sentence.strip() for line in text.split("\n") for sentence in SENTENCE.findall(normalise(line)))
    return [sentence for sentence in found if sentence]


def article_sentences(source: str) -> list[str]:
    parser = ArticleProse()
    parser.feed(source)
    parser.close()
    return sentences("".join(parser.parts))


def forum_sentences(post: str) -> list[str]:
    found = (MENTIONS.sub("", sentence) for sentence in sentences(html.unescape(LINE_BREAK.sub("\n", post))))
    return [sentence for sentence in found if len(sentence) >= SHORTEST_FORUM_SENTENCE]


def without_symbols(comment: str) -> str:
    """Drops symbols and pictograms, and turns every digit into 0."""
    kept = (letter for letter in normalise(comment) if unicodedata.category(letter)[0] not in "PS")
    return normalise(re.sub(r"\d", "0", "".join(kept)))
