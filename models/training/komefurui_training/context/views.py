"""The ways in which the product meets a video's comments, as scenes for scripts/context-features.ts."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any

from ..watch import Comment, Video

Scene = dict[str, Any]
Placed = tuple[int, Comment]
"""A comment with its number among those of all the videos."""
View = Callable[[Video, list[Placed], Random], Iterator[Scene]]

REMEMBERED_CHATS = 300


def scene(placed: Sequence[Placed], **rest: object) -> Scene:
    comments = [
        {
            "vposMs": comment.ms,
            "text": comment.text,
            "userId": str(comment.poster or ""),
            "nicoru": comment.nicoru,
            "ngScore": comment.ng_score,
            "commands": comment.commands.split(),
        }
        for _, comment in placed
    ]
    return {"places": [place for place, _ in placed], "comments": comments, **rest}


def changed(placed: Sequence[Placed], **fields: Any) -> list[Placed]:
    return [(place, comment._replace(**fields)) for place, comment in placed]


def whole(video: Video, placed: list[Placed], _: Random) -> Iterator[Scene]:
    yield scene(placed, title=video.title)


def past_only(video: Video, placed: list[Placed], _: Random) -> Iterator[Scene]:
    chats = changed(placed, nicoru=0, ng_score=0)
    for start in range(0, len(chats), REMEMBERED_CHATS):
        first = max(0, start - REMEMBERED_CHATS)
        yield scene(chats[first : start + REMEMBERED_CHATS], title=video.title, pastOnlyFrom=start - first)


def alone(_video: Video, placed: list[Placed], _: Random) -> Iterator[Scene]:
    for place, comment in placed:
        yield scene([(place, Comment(0, comment.text, 0))])


def partial(video: Video, placed: list[Placed], rng: Random) -> Iterator[Scene]:
    """Saved files, from a few comments to hundreds, which may lack times, order, posters, likes or a title."""
    share = rng.choice([2, 8, 64, 512])
    for first in range(share):
        if not (kept := placed[first::share]):
            return
        for lost in ({"ms": 0}, {"poster": 0}, {"nicoru": 0, "ng_score": 0, "commands": ""}):
            kept = changed(kept, **lost) if rng.random() < 0.5 else kept
        # Only comments without times stay shuffled.
        rng.shuffle(kept)
        yield scene(kept, title=rng.choice([video.title, ""]))


def scenes(view: View, videos: Sequence[Video], text_rows: dict[str, int], rng: Random) -> Iterator[Scene]:
    start = 0
    for video in videos:
        for each in view(video, list(enumerate(video.comments, start)), rng):
            yield each | {"rows": [text_rows[comment["text"]] for comment in each["comments"]]}
        start += len(video.comments)
