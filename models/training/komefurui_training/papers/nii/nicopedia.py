"""Makes DATA/corpus/general.txt.xz, one sentence a line, from Nicopedia's articles (rev*.csv) and forums (res*.csv).

Only the newest revision of each article counts. A column is given by its name, or by its number counted from 1.
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from tqdm import tqdm

from .cleaning import article_sentences, forum_sentences
from .data_folder import refuse_to_replace, write_corpus
from .nicopedia_csv import ARTICLE_HEADER, read_columns


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("source", type=Path, help="the folder that Nicopedia's zip files were unpacked into")
    parser.add_argument("--old-release", action="store_true", help="that of 2014: no header, and backslash escapes")
    parser.add_argument(
        "--article-columns", nargs=3, default=ARTICLE_HEADER, metavar=("ID", "HTML", "TIME"), help="of rev*.csv"
    )
    parser.add_argument("--forum-column", default="4", metavar="TEXT", help="of res*.csv")


def newest_revisions(paths: list[Path], args: Namespace) -> list[str]:
    newest: dict[str, tuple[str, str]] = {}
    for path in tqdm(paths, desc="revisions", unit="file"):
        for article, source, time in read_columns(path, args.article_columns, args.old_release):
            if article not in newest or time >= newest[article][0]:
                newest[article] = time, source
    return [source for _, source in newest.values()]


def corpus(articles: list[Path], forums: list[Path], args: Namespace) -> Iterator[str]:
    for source in tqdm(newest_revisions(articles, args), desc="articles"):
        yield from article_sentences(source)
    for path in tqdm(forums, desc="forums", unit="file"):
        posts = [post for (post,) in read_columns(path, [args.forum_column], args.old_release)]
        if posts and not any(letter.isalpha() for post in posts for letter in post):
            raise ValueError(f"{path} has no words in column {args.forum_column}: name the posts with --forum-column")
        for post in posts:
            yield from forum_sentences(post)


def run(args: Namespace) -> None:
    out = args.data / "corpus/general.txt.xz"
    refuse_to_replace(out)
    articles, forums = (sorted(args.source.rglob(pattern)) for pattern in ("rev*.csv", "res*.csv"))
    if not articles and not forums:
        raise ValueError(f"{args.source} holds no rev*.csv or res*.csv: unpack Nicopedia's zip files there")
    print(f"{write_corpus(out, corpus(articles, forums, args))} sentences")
