"""From files in the form of NII's to a model folder, by the commands in docs/nicopedia-bert.md."""

import csv
import io
import json
import zipfile

import pytest
import toy

from komefurui_training.columns import COLUMN
from komefurui_training.files import read_json, read_jsonl, read_lines
from komefurui_training.graphs.run import run_graph
from komefurui_training.papers.nii.cleaning import article_sentences, forum_sentences, without_symbols
from komefurui_training.tokenizer import encode, load_tokenizer

ARTICLE = """<p><b>うぽつ</b>とは、"投稿お疲れさま"の略である<sup>[1]</sup>。ＯＫ！！！！</p>
<h2>概要</h2><ul><li>Ａ&amp;Ｂの例 https://example.com/a</li><li><ruby>乙<rt>おつ</rt></ruby>とも書く</li></ul>
<h2><a>関連項目</a></h2><ul><li>いちこめ</li></ul><h3>その他</h3><p>わこつ</p>
<h2>用法</h2><script>var x;</script>冒頭で使う<br>末尾は\\で終わる\\"""
ARTICLE_SENTENCES = [
    'うぽつとは、"投稿お疲れさま"の略である。',
    "ok!!",
    "a&bの例",
    "乙とも書く",
    "冒頭で使う",
    "末尾は\\で終わる\\",
]
POST = '>>12 >>15-17\nそれな\n＞＞３ "元ネタ"は、かなり古いらしいｗｗｗｗ。短い。'
POST_SENTENCES = ['"元ネタ"は、かなり古いらしいww。']
REVISIONS = [["1", ARTICLE, "20140101000000"], ["1", "<p>書きかけの古い版。</p>", "20080512000000"]]
POSTS = [["1", "1", "20090101000000", POST]]
CATEGORIES = dict(zip(toy.TOPIC_PHRASES, ["政治", "料理", "動物", "鉄道", "スポーツ", "ゲーム"], strict=False))


def standard_csv(header, rows):
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([header.split(), *rows])
    return text.getvalue()


def old_csv(_, rows):
    escapes = str.maketrans({'"': '\\"', "\\": "\\\\", "\n": "\\\n"})
    return "".join(",".join(f'"{field.translate(escapes)}"' for field in row) + "\n" for row in rows)


def as_is(text):
    return text.encode()


def as_windows_saves_it(text):
    return (text + "\n").replace("\n", "\r\n").encode("utf-8-sig")


def write_nicopedia(project, form=standard_csv, saved=as_is, posts=POSTS):
    for name, header, rows in (
        ("rev2014/rev201401.csv", "pg_id txt_text pg_rev_created", REVISIONS),
        ("res/res2009.csv", "article number time text", posts),
    ):
        (project / f"nicopedia/{name}").parent.mkdir(parents=True)
        (project / f"nicopedia/{name}").write_bytes(saved(form(header, rows)))


def write_nicovideo(project, saved=as_is):
    """Four videos of each category, the last of them too old, and one of another category."""
    writer, videos = toy.Writer(), []
    with zipfile.ZipFile(project / "comments.zip", "w") as archive:
        for topic, category in [*CATEGORIES.items(), ("music", "音楽")]:
            for time in ("2018-03-01T12:00:00+09:00", "2017-12-01 00:00:00", 1540000000, 1300000000):
                videos.append({"video_id": f"sm{len(videos)}", "category": category, "upload_time": time})
                texts = [row["text"] for row in writer.comments(40, topics=[topic])] + ["草", "８８８８", None]
                texts += ["昔の動画についたコメント"] * (time == 1300000000)
                lines = "".join(json.dumps({"content": text}, ensure_ascii=False) + "\n" for text in texts)
                archive.writestr(f"0000/{videos[-1]['video_id']}.jsonl", saved(lines))
    (project / "videos.jsonl").write_bytes(saved("".join(json.dumps(video) + "\n" for video in videos)))


def test_the_papers_rules():
    assert article_sentences(ARTICLE) == ARTICLE_SENTENCES
    assert forum_sentences(POST) == POST_SENTENCES
    assert forum_sentences("&gt;&gt;5 一行目はここで終わりです<br>二行目") == ["一行目はここで終わりです"]
    assert without_symbols("Ｅ233系だー！！★😀 https://example.com ｗ!ｗ!ｗ") == "e00系だー ww"


@pytest.mark.parametrize("saved", [as_is, as_windows_saves_it])
@pytest.mark.parametrize(("form", "option"), [(standard_csv, ""), (old_csv, "--old-release")])
def test_both_releases_of_nicopedia_give_the_same_corpus(empty, form, option, saved):
    write_nicopedia(empty, form, saved)
    empty.run(f"nicopedia nicopedia {option}")
    assert read_lines(empty / "data/corpus/general.txt.xz") == ARTICLE_SENTENCES + POST_SENTENCES


@pytest.mark.parametrize(
    ("files", "options", "message"),
    [
        ({"form": old_csv}, "", "rev201401.csv.*--old-release"),
        ({}, "--old-release", "rev201401.csv starts with a header"),
        ({}, "--forum-column body", "res2009.csv has no column body.*'text'"),
        ({}, "--forum-column time", "res2009.csv has no words in column time"),
        ({"posts": [*POSTS, ["2", "途中で切れた"]]}, "", "res2009.csv, line 5: 2 comma-separated fields"),
        ({"saved": lambda text: text.encode("cp932")}, "", "rev201401.csv is not UTF-8"),
    ],
)
def test_a_bad_nicopedia_file_is_named_and_leaves_no_corpus(empty, files, options, message):
    write_nicopedia(empty, **files)
    with pytest.raises(ValueError, match=message):
        empty.run(f"nicopedia nicopedia {options}")
    assert not list((empty / "data/corpus").iterdir())


def test_an_existing_corpus_is_kept(empty):
    write_nicopedia(empty)
    toy.write(empty / "data/corpus/general.txt.xz", ["大事な一行"])
    with pytest.raises(ValueError, match="exists"):
        empty.run("nicopedia nicopedia")
    assert read_lines(empty / "data/corpus/general.txt.xz") == ["大事な一行"]


@pytest.mark.parametrize("saved", [as_is, as_windows_saves_it])
def test_comments_take_their_videos_category(empty, saved):
    write_nicovideo(empty, saved)
    empty.run("nii-comments --videos videos.jsonl --comments comments.zip --per-topic 8")
    train, validation = (read_jsonl(empty / f"data/labels/pseudo-{part}.jsonl") for part in ("train", "validation"))
    assert sorted(row["topic"] for row in train + validation) == sorted([*CATEGORIES] * 8)
    for row in train + validation:
        assert any(phrase in row["text"] for phrase in toy.TOPIC_PHRASES[row["topic"]])
        assert len(row["text"]) >= 8
        assert row["text"].isalnum()
    video = {post["text"]: post["video"] for post in read_jsonl(empty / "data/corpus/topical.jsonl.xz")}
    assert {row["topic"] for row in validation} == set(CATEGORIES)
    assert not {video[row["text"]] for row in train} & {video[row["text"]] for row in validation}
    corpus = read_lines(empty / "data/corpus/danmaku.txt.xz")
    assert len(corpus) == 6 * 3 * 42
    assert "88" in corpus


def test_field_names_are_options(empty):
    toy.write(empty / "videos.jsonl", [{"id": 7, "genre": "アニメ", "at": "2018-01-01"}])
    toy.write(
        empty / "comments/all.jsonl",
        [{"on": 7, "body": "今期の作画は100点!"}, {"on": 8, "body": "別の動画へのコメント"}],
    )
    files = "--videos videos.jsonl --comments comments --categories アニメ=anime"
    videos = "--id-field id --category-field genre --time-field at"
    for options, message in (
        ("", r"line 1 has no `video_id`. Its fields are \['id', 'genre', 'at'\]"),
        (f"{videos} --since 2018-06-01", "no video.*アニメ"),
        (videos, "--video-field"),
        (f"{videos} --video-field on", "all.jsonl, line 1 has no `content`"),
    ):
        with pytest.raises(ValueError, match=message):
            empty.run(f"nii-comments {files} {options}")
    empty.run(f"nii-comments {files} {videos} --video-field on --text-field body --keep-symbols")
    (row,) = read_jsonl(empty / "data/labels/pseudo-train.jsonl")
    assert (row["text"], row["topic"], row["kinds"]) == ("今期の作画は100点!", "anime", None)


def test_the_papers_model_can_be_built_and_shipped(empty, taught, shipped):
    write_nicopedia(empty)
    write_nicovideo(empty)
    empty.run("nicopedia nicopedia")
    empty.run("nii-comments --videos videos.jsonl --comments comments.zip --keep-symbols")
    empty.run("vocabulary --size 250")
    quick = "--batch-tokens 512 --learning-rate 3e-3"
    empty.run(
        f"pretrain --tokenizer runs/vocabulary --name nicopedia --layers 1 --width 64 --neighbours 0 --epochs 3 {quick}"
    )
    pseudo = "--labels data/labels/pseudo-train.jsonl --validation data/labels/pseudo-validation.jsonl"
    empty.run(f"finetune --encoder runs/nicopedia --name paper {pseudo} --reward 5.5 {toy.FINE_TUNING}")
    assert read_json(empty / "runs/paper/validation.json")["six_way_accuracy"] > 0.9

    # It has its own vocabulary, and learns the kinds from another model's scores.
    for name in ("texts.txt", "material.npz", "validation", "teacher"):
        (empty / "runs" / name).symlink_to(taught / "runs" / name)
    own = f"--own '{taught / 'own'}'"
    empty.run(f"distil --encoder runs/paper --teachers teacher --epochs 3 {quick} {own}")
    empty.run(f"fast --tokenizer runs/student --teachers teacher {toy.SMALL_FAST_LAYER} --epochs 0.2 {own}")
    (empty / "data/watch").symlink_to(taught / "data/watch")
    empty.run(f"export --folder model --results results {own}")

    tokens = encode(load_tokenizer(empty / "model"), ["特急の車両すごいね", "特急の車両おっぱい見えた"])
    plain, obscene = run_graph(empty / "model/onnx/model_quantized.onnx", tokens)["scores"]
    assert plain.argmax() == COLUMN["trains"]
    assert plain[COLUMN["toxic"]] < 0.2 < 0.5 < obscene[COLUMN["toxic"]]
    assert {path.name for path in (empty / "model").rglob("*")} == {path.name for path in shipped.rglob("*")}
