"""Twee exports, read by extwee. Arguments: talestead-cli, and a folder to install extwee in."""
import json
import pathlib
import re
import subprocess
import sys
import tempfile

from support import npm, tap

CLI, FOLDER = (pathlib.Path(argument).resolve() for argument in sys.argv[1:3])

# Prints the story on standard input as JSON, and as the HTML that Twine would archive.
READER = """
import { parseTwee } from "extwee";
import { readFileSync } from "node:fs";
const story = parseTwee(readFileSync(0, "utf8"));
console.log(JSON.stringify({
  name: story.name, ifid: story.IFID, format: story.format, start: story.start,
  html: story.toTwine2HTML(),
  passages: story.passages.map(({ name, text, tags, metadata }) => ({ name, text, tags, metadata })),
}));
"""

TEXT = "[[x]] <<run 1>> $gold </script> a|b\n:: Fake [script]\n''c'' //d// _e"
NAMES = ["0", "a [b] {c}\\", "钥匙"]
STORY = {"title": ":: A & B", "variables": {"gold": 2}, "game": {
    NAMES[0]: {"title": "{[T]}", "textbody": TEXT, "options": [
        {"text": TEXT, "nextnode": NAMES[1], "set": "gold += 1"}, {"text": "Go on", "nextnode": NAMES[2]}]},
    NAMES[1]: {"textbody": "{gold} coins"},
    NAMES[2]: {"textbody": "Out."},
}}


def cli(folder: str, *arguments: str) -> str:
    return subprocess.check_output([CLI, *arguments], cwd=folder, encoding="utf-8")


def read_export(folder: str, story: dict = STORY) -> dict:
    npm.install("extwee", FOLDER)
    pathlib.Path(folder, "in.tale").write_text(json.dumps(story), "utf-8")
    cli(folder, "export", "in.tale", "-o", "out.twee")
    output = subprocess.check_output(["node", "--input-type=module", "-e", READER], cwd=FOLDER,
                                     input=pathlib.Path(folder, "out.twee").read_bytes())
    return json.loads(output.splitlines()[-1])


def test_extwee_finds_each_passage_and_no_more() -> None:
    with tempfile.TemporaryDirectory() as folder:
        story = read_export(folder)
    assert (story["name"], story["format"], story["start"]) == (":: A & B", "SugarCube", "0")
    assert re.fullmatch(r"[0-9A-F]{8}-[0-9A-F]{4}-4[0-9A-F]{3}-[89AB][0-9A-F]{3}-[0-9A-F]{12}", story["ifid"])
    assert [passage["name"] for passage in story["passages"]] == ["StoryInit", *NAMES]
    assert not any(passage["tags"] for passage in story["passages"])
    positions = {passage["metadata"]["position"] for passage in story["passages"]}
    assert len(positions) == 4 and all(re.fullmatch(r"\d+,\d+", position) for position in positions)
    first = story["passages"][1]["text"]
    assert not any(part in first for part in ("[[x", "<<run", "</script", "''", "//", "_e"))


def test_what_extwee_compiles_plays_the_same() -> None:
    with tempfile.TemporaryDirectory() as folder:
        pathlib.Path(folder, "out.html").write_text(read_export(folder)["html"], "utf-8")
        before, after = (json.loads(cli(folder, "play", name, "--choose", "1", "--json"))
                         for name in ("in.tale", "out.html"))
    assert [step["options"] for step in after["steps"]] == [step["options"] for step in before["steps"]]
    assert [step["text"] for step in after["steps"]] == [TEXT, "3 coins"]


def test_format_2_has_its_script_and_prints_nothing() -> None:
    with tempfile.TemporaryDirectory() as folder:
        story = read_export(folder, {
            "talestead": 2, "variables": {"name": TEXT, "bag": [TEXT]}, "status": "{name}",
            "options": {"n": {"text": "Notebook", "reply": "You have {bag}"}},
            "game": {"0": {"textbody": "{name}", "options": [{"ask": "name", "nextnode": "Everywhere"}]},
                     "Everywhere": {"textbody": "{include '0'}", "options": ["0"]}}})
    texts = {passage["name"]: passage["text"] for passage in story["passages"]}
    assert {"StoryInit", "StoryCaption", "Everywhere 2", "0", "Everywhere"} <= set(texts)
    assert not any("<<print" in text or "<<run" in text for text in texts.values())
    assert sum(text.count("Notebook") for text in texts.values()) == 1

    script = re.search(r"<script [^>]*>(.*?)</script>", story["html"], re.DOTALL)
    assert script and "Macro.add" in script[1]
    subprocess.run(["node", "--check"], input=script[1].encode(), check=True)


tap.run(globals())
