"""Whole videos whose comments are labelled in context: real ones from the data folder, and model-written streams."""

import zlib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from .columns import LETTERS
from .files import read_jsonl, read_lines

POLITICAL = "society_politics_news"
"""The site's key for the genre."""


class Comment(NamedTuple):
    ms: int
    text: str
    poster: int
    """Numbered within the video. 0 is unknown."""
    nicoru: int = 0
    ng_score: int = 0
    day: str = ""
    commands: str = ""
    fork: str = "main"


class Label(NamedTuple):
    place: int
    """Among the video's comments."""
    picked: str
    """Only stretches picked at "random" have natural rates."""
    sides: tuple[str, ...]
    """The letters that each labelling gave."""


@dataclass(frozen=True)
class Video:
    id: str
    series: str
    title: str
    genre: str
    comments: list[Comment]
    """In playback order."""
    labels: list[Label]
    teacher: list[list[int]] | None = None
    """A comment's place, then the lettered kinds in thousandths, as a teacher scored it among its neighbours."""

    @property
    def held_out(self) -> bool:
        """Whether a model-written stream is kept for validation."""
        return zlib.crc32(self.title.encode()) % 6 == 0


def video_files(data: Path, part: str) -> list[Path]:
    """`part` is train, validation or test, and may be in several files."""
    return sorted(data.glob(f"watch/{part}*.jsonl.xz"))


def read_videos(data: Path, part: str) -> Iterator[Video]:
    if not (paths := video_files(data, part)):
        raise ValueError(f"there is no {data}/watch/{part}.jsonl.xz: `archive` makes it")
    for path in paths:
        for record in read_jsonl(path):
            comments = [Comment(*fields) for fields in record["comments"]]
            labels = [Label(place, picked, tuple(sides)) for place, picked, *sides in record["labels"]]
            video_id, series, title, genre = (record[name] for name in ("id", "series", "title", "genre"))
            yield Video(video_id, series, title, genre, comments, labels, record.get("teacher"))


def read_reply(reply: Any) -> list[Comment]:
    """The comments of one of the site's /v1/threads replies, in playback order."""
    posted = [(comment, thread["fork"]) for thread in reply["data"]["threads"] for comment in thread["comments"]]
    posters = {"": 0}
    return [
        Comment(
            each["vposMs"],
            each["body"],
            posters.setdefault(each["userId"], len(posters)),
            each["nicoruCount"],
            each["score"],
            each["postedAt"][:10],
            " ".join(each["commands"]),
            fork,
        )
        for each, fork in sorted(posted, key=lambda pair: pair[0]["vposMs"])
    ]


def as_reply(comments: list[Comment]) -> dict[str, Any]:
    """The reverse. A comment's id is its place."""
    forks = defaultdict(list)
    for place, comment in enumerate(comments):
        forks[comment.fork].append(
            {
                "id": str(place),
                "no": place + 1,
                "vposMs": comment.ms,
                "body": comment.text,
                "userId": str(comment.poster or ""),
                "nicoruCount": comment.nicoru,
                "score": comment.ng_score,
                "postedAt": f"{comment.day or '2020-01-01'}T00:00:00+09:00",
                "commands": comment.commands.split(),
            }
        )
    threads = [{"id": "1", "fork": fork, "comments": each} for fork, each in forks.items()]
    return {"meta": {"status": 200}, "data": {"threads": threads}}


def parse_letters(field: str) -> str:
    letters = field.strip().removeprefix("-")
    if not set(letters) <= set(LETTERS):
        raise ValueError(f"{field!r} is neither - nor some of the letters {''.join(LETTERS)}")
    return letters


def read_streams(own: Path) -> list[Video]:
    """A line `# genre, title` opens a video, and `seconds, poster, letters, text` lines follow, with tabs between."""
    videos: list[Video] = []
    for path in sorted(own.glob("streams/*.tsv")):
        for line in read_lines(path):
            try:
                if line.startswith("#"):
                    genre, title = line[1:].strip().split("\t")
                    videos.append(Video(f"{path.stem}-{len(videos)}", path.stem, title, genre, [], []))
                    posters: dict[str, int] = {}
                    continue
                seconds, poster, letters, text = line.split("\t", 3)
                video = videos[-1]
                video.labels.append(Label(len(video.comments), "written", (parse_letters(letters),)))
                number = posters.setdefault(poster, len(posters) + 1)
                video.comments.append(Comment(round(1000 * float(seconds)), text, number))
            except (ValueError, IndexError) as error:
                raise ValueError(f"{path} has a line that cannot be read ({error}): {line[:60]}") from error
    return videos
