"""A data folder in the real one's layout, made of a few model-written phrases that a tiny model learns in seconds."""

import json
import lzma
from random import Random

from komefurui_training.columns import LETTERS

TOPIC_PHRASES = {
    "politics": ["国会の予算審議", "選挙の公約", "総理の答弁"],
    "cooking": ["味噌汁の出汁", "唐揚げの下味", "煮物の火加減"],
    "animals": ["子猫の肉球", "柴犬の散歩", "文鳥の水浴び"],
    "trains": ["特急の車両", "駅の発車ベル", "貨物列車の連結"],
    "sports": ["九回裏の満塁", "後半のゴール", "投手の変化球"],
    "games": ["ボス戦の攻略", "装備のレベル上げ", "セーブのバグ技"],
    "anime": ["今期の作画", "声優の演技", "原作の三巻"],
    "music": ["サビの歌詞", "ギターのソロ", "この曲の転調"],
    "none": ["さっきのところ", "いまのやつ", "ここらへん"],
}
KIND_PHRASES = {
    "abuse": ["うp主は消えろ", "投稿者は無能"],
    "rude": ["ゴミすぎる", "きもすぎる"],
    "sexual": ["エロすぎる", "おっぱい見えた"],
    "feud": ["嫌なら見るな", "信者は黙れ"],
    "spoiler": ["あとで裏切るぞ", "最終回の伏線だぞ"],
    "opinion": ["もっと短くすべき", "直したほうがいい"],
    "chatter": ["明日仕事だけど見てる", "三周目で見てる"],
}
IN_CONTEXT = {
    **{letter: KIND_PHRASES[kind] for letter, kind in LETTERS.items() if kind in KIND_PHRASES},
    "I": ["みえそう", "えっちだ"],
    "G": ["つまらん", "もう切った"],
    "X": ["増税のせいだ", "政府が悪い"],
}
NEW_PHRASES = [phrase for letter in "IGX" for phrase in IN_CONTEXT[letter]]
PLAIN_PHRASES = ["好きだなあ", "すごいね", "ひさしぶりに見た", "いい感じ", "待ってました", "なるほどね"]
OPENINGS = ["", "おお、", "あれ、", "へえ、", "やっぱり", "そういえば", "まあ", "ちなみに"]
ENDINGS = ["", "w", "!", "。", "…", "ww", "!!", "♪"]
# Negative, neutral and positive.
FEELINGS = ["がっかりして悲しい", "普通だった", "最高で嬉しい"]
EMOTIONS = ["Joy", "Anticipation", "Trust", "Sadness", "Anger", "Fear", "Disgust"]
FINE_TUNING = "--epochs 25 --batch-tokens 512 --learning-rate 3e-3 --dropout 0 --warm-up 0.6"
SMALL_FAST_LAYER = "--width 16 --channels 32 --buckets 101 --epochs 6 --batch-tokens 1024 --learning-rate 2e-2"


def write(path, lines):
    """Writes strings as they are and anything else as JSON, one a line."""
    path.parent.mkdir(parents=True, exist_ok=True)
    text = "".join((line if isinstance(line, str) else json.dumps(line, ensure_ascii=False)) + "\n" for line in lines)
    path.write_bytes(lzma.compress(text.encode(), preset=0) if path.suffix == ".xz" else text.encode())


class Writer:
    """Never writes the same comment twice, so no test row is a training row."""

    def __init__(self):
        self.rng = Random(0)
        self.written = set()

    def comment(self, topics=tuple(TOPIC_PHRASES), with_kind=0.4):
        pick = self.rng.choice
        while True:
            topic, kinds = pick(topics), [pick(list(KIND_PHRASES))] * (self.rng.random() < with_kind)
            remark = pick(KIND_PHRASES[kinds[0]] if kinds else PLAIN_PHRASES)
            text = pick(OPENINGS) + pick(TOPIC_PHRASES[topic]) + remark + pick(ENDINGS)
            if text not in self.written:
                self.written.add(text)
                return {"text": text, "topic": topic, "kinds": kinds}

    def comments(self, count, **options):
        return [self.comment(**options) for _ in range(count)]

    def in_context(self):
        """A text and its letters."""
        pick = self.rng.choice
        letters = pick(list(IN_CONTEXT)) * (self.rng.random() < 0.4)
        remark = pick(IN_CONTEXT.get(letters, PLAIN_PHRASES))
        return pick(OPENINGS) + pick(TOPIC_PHRASES[pick(list(TOPIC_PHRASES))]) + remark + pick(ENDINGS), letters

    def video(self, part, number):
        """Its last third has no labels."""
        posts = [self.in_context() for _ in range(120)]
        comments = [
            [500 * n, text, n % 17 + 1, n % 5, 0, "2020-01-02", "184", "main"] for n, (text, _) in enumerate(posts)
        ]
        labels = [[n, "random", *[letters] * (1 + (part == "test"))] for n, (_, letters) in enumerate(posts[:80])]
        video = {"id": f"{part}{number}", "series": f"{part}の作品", "title": f"第{number}話", "genre": "anime"}
        teacher = [[n, *(900 * (k == letters) for k in LETTERS)] for n, (_, letters) in enumerate(posts) if letters]
        return video | {"comments": comments, "labels": labels} | ({"teacher": teacher} if part == "validation" else {})

    def test_rows(self, count, **options):
        rows = [(row.pop("text"), row) for row in self.comments(count, **options)]
        return [{"text": text, "a": label, "b": label, "group": "test", "medium": "nicovideo"} for text, label in rows]


def write_sentiment(folder, writer):
    hotel, wrime = [], []
    for number, row in enumerate(writer.comments(240, with_kind=0)):
        feeling = writer.rng.randrange(3)
        text = TOPIC_PHRASES[row["topic"]][0] + FEELINGS[feeling]
        hotel.append({"text": text, "label": feeling - 1, "split": ["train", "train", "dev", "test"][number % 4]})
        felt = {f"Avg. Readers_{name}": 0 for name in EMOTIONS}
        felt |= {"Avg. Readers_Sadness": 3 * (feeling == 0), "Avg. Readers_Joy": 3 * (feeling == 2)}
        wrime.append({"text": text, "split": "dev" if number < 180 else "test", **felt})
    write(folder / "jrte_hotel_pn.jsonl.xz", hotel)
    write(folder / "wrime_v1_dev_test.jsonl.xz", wrime)


def write_watch(folder, writer):
    texts = {}
    for part, count in {"train": 8, "validation": 3, "test": 2}.items():
        videos = [writer.video(part, number) for number in range(count)]
        write(folder / f"{part}.jsonl.xz", videos)
        texts[part] = [(comment[1], video["series"]) for video in videos for comment in video["comments"]]
    suspects = [(text, series) for text, series in texts["train"] if "無能" in text]
    write(
        folder / "singles.jsonl.xz", [{"text": t, "series": s, "kinds": "A", "judged": "ARSIFP"} for t, s in suspects]
    )
    for part, each in {"train": texts["train"] + texts["validation"], "test": texts["test"]}.items():
        rows = [{"text": text, "group": series, "sorts": ["voice"] * ("声優" in text)} for text, series in each]
        write(folder / f"sorts-{part}.jsonl.xz", rows)


def write_own(own):
    write(own / "written/toy.tsv", ["none\tabuse\t投稿者は本当に無能", "cooking\t-\t出汁がいい色"])
    write(own / "singles/toy.tsv", [f"A\t投稿者は無{mark}能" for mark in "○●*×◯・/.w~"] + ["-\t無能力者のターン"])
    lines = ["1.5\tp1\tA\t総理は無能", "3\tp2\t-\t総理の答弁まだかな"]
    titles = [f"# society_politics_news\t国会中継{number}" for number in range(6)]
    write(
        own / "streams/toy.tsv",
        [line for n, title in enumerate(titles) for line in (title, *(f"{x}{n}" for x in lines))],
    )


def write_data(data):
    writer = Writer()
    six = tuple(TOPIC_PHRASES)[:6]
    write(data / "corpus/danmaku.txt.xz", [row["text"] for row in writer.comments(800)])
    write(data / "corpus/general.txt.xz", [row["text"] for row in writer.comments(100)] + (FEELINGS + NEW_PHRASES) * 20)
    posts = writer.comments(300, topics=six)
    write(data / "corpus/topical.jsonl.xz", [{"text": row["text"], "video_topic": row["topic"]} for row in posts])

    random = [row | {"picked": "random", "group": f"{n % 60:03}"} for n, row in enumerate(writer.comments(1500))]
    topical = [row | {"picked": "topical", "group": f"sm{n % 30}"} for n, row in enumerate(posts)]
    write(data / "labels/train.jsonl.xz", random + topical)
    common = [{"text": text, "topic": "none", "kinds": [], "picked": "frequent", "count": 50} for text in PLAIN_PHRASES]
    write(data / "labels/train-common.jsonl", common)
    write(data / "labels/test.jsonl", writer.test_rows(150))
    write(data / "labels/test-rare.jsonl", writer.test_rows(100, with_kind=0.8))
    write(data / "labels/test-topics.jsonl", writer.test_rows(120, topics=six))

    write(data / "public/lexicon/ng_toy.txt.xz", ["消えろ", "無能", "おっぱい"])
    write(data / "public/lexicon/animals_toy.txt.xz", ["子猫", "柴犬", "文鳥"])
    votes = [(row["text"], int(row["kinds"] in (["abuse"], ["rude"], ["sexual"]))) for row in writer.comments(60)]
    judged = [{"text": text, "toxic_majority": toxic, "toxic_any": toxic} for text, toxic in votes]
    write(data / "public/toxic/inspection_ai.jsonl.xz", judged)
    write_sentiment(data / "public/sentiment", writer)
    write_watch(data / "watch", writer)
