"""Exports, read back by other programs. Argument: talestead-cli."""
import json
import pathlib
import subprocess
import sys
import tempfile
import xml.etree.ElementTree

from support import tap

TITLES = ["<b>&amp;</b>", 'Say "\\N"\\', "钥匙 [a] {x}", "]]> --> &#0;"]
STORY = {"title": "A & B\x01\uffff", "game": {
    "0": {"title": TITLES[0], "textbody": "x", "options": ["1", "gone", "0"]},
    "1": {"title": TITLES[1], "textbody": "x", "optionbody": "1: Board, 2: Walk", "options": ["2", "0"]},
    "2": {"title": TITLES[2], "textbody": "x", "outcome": "win"},
    'a" -> "b': {"title": TITLES[3], "textbody": "x"},
}}
TEXT = "// kept\r\n" + json.dumps(STORY, ensure_ascii=False)


def export(name, content=TEXT.encode()):
    """The exit status, the messages, and the files that were made."""
    with tempfile.TemporaryDirectory() as folder:
        (pathlib.Path(folder) / "in.tale").write_bytes(content)
        done = subprocess.run([pathlib.Path(sys.argv[1]).resolve(), "export", "in.tale", "-o", name],
                              cwd=folder, capture_output=True, encoding="utf-8", check=False)
        made = {f.name: f.read_bytes() for f in pathlib.Path(folder).iterdir() if f.name != "in.tale"}
    return done.returncode, done.stderr, made


def texts_of(svg):
    return [text.text for text in xml.etree.ElementTree.fromstring(svg).iterfind(".//{*}text")]


def test_svg_keeps_text_as_text():
    status, _, made = export("Map.SVG")
    assert status == 0
    assert sorted(text for text in texts_of(made["Map.SVG"]) if text != "x") == sorted(TITLES)


def test_svg_shows_chapters():
    story = {"talestead": 2, "game": {
        "0": {"title": "Hall", "textbody": "A *hall*", "chapter": "<i>One", "options": ["1"]},
        "1": {"title": "Well", "chapter": "w" * 10000, "pin": [300, 1], "todo": True},
    }}
    texts = texts_of(export("a.svg", json.dumps(story).encode())[2]["a.svg"])
    assert texts[:4] == ["A hall", "Hall", "Well", "<i>One"]
    assert len(texts) == 5 and texts[4].startswith("www") and len(texts[4]) < 20


def test_svg_renders():
    tap.require("rsvg-convert")
    assert subprocess.check_output(["rsvg-convert"], input=export("a.svg")[2]["a.svg"])[1:4] == b"PNG"


def test_graphviz_reads_every_title_and_option():
    tap.require("dot")
    svg = subprocess.check_output(["dot", "-Tsvg"], input=export("a.dot")[2]["a.dot"])
    assert set(TITLES[1:3]) | {"<b>&amp;</b>", "(Winning ending)", "Walk"} <= set(texts_of(svg))
    assert svg.count(b'class="edge"') == 5


def test_a_story_becomes_utf_8():
    for name in "a.tale", "a.json":
        assert export(name, TEXT.encode("utf-16")) == (0, "", {name: TEXT.encode()})


def test_another_suffix_lists_those_on_offer():
    for name in "a.docx", "svg":
        status, message, made = export(name)
        assert (status, made) == (2, {})
        assert all(suffix in message for suffix in (".tale", ".json", ".svg", ".dot"))


def test_a_failure_leaves_no_file():
    for status, message, made in export("a.svg", b'{"game": {'), export("no/such/a.svg"):
        assert (status, made) == (1, {})
        assert message


tap.run(globals())
