"""Twine's files: what Talestead reads, and its exports as extwee reads them.

Arguments: talestead-cli, and a folder to install extwee in.
"""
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
IFID = "22F25A58-7062-4927-95B6-F424DDB2EC60"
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
    assert [passage["name"] for passage in story["passages"]] == ["StoryInit", "0", "a (b) (c)\\", "钥匙"]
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


def run_on(name: str, text: str, command: str, *arguments: str) -> dict:
    with tempfile.TemporaryDirectory() as folder:
        pathlib.Path(folder, name).write_text(text, "utf-8")
        done = subprocess.run([CLI, command, name, "--json", *arguments], cwd=folder, capture_output=True)
    return json.loads(done.stdout)


def problems(name: str, text: str) -> list:
    return [(found["code"], found["line"]) for found in run_on(name, text, "check")["problems"]]


def export_twee(name: str, text: str) -> str:
    """By way of a saved story."""
    with tempfile.TemporaryDirectory() as folder:
        pathlib.Path(folder, name).write_text(text, "utf-8")
        cli(folder, "export", name, "-o", "saved.tale")
        cli(folder, "export", "saved.tale", "-o", "out.twee")
        return pathlib.Path(folder, "out.twee").read_text("utf-8")


def test_escaped_colons_start_no_passage() -> None:
    twee = ":: Start\nA sign:\n\\:: keep out\n\\:: really\n\n:: Start\nAgain.\n"
    assert problems("a.twee", twee) == [("duplicate-key", 6)]
    played = run_on("a.twee", twee.rsplit(":: Start", 1)[0], "play")
    assert played["steps"][0]["text"] == "A sign:\n:: keep out\n:: really"


def test_broken_json_in_twee_is_reported() -> None:
    twee = ':: Start {"position":broken}\nHello.\n\n:: StoryData\n{"format":"Harlowe" "start":"Start"}\n'
    assert problems("a.twee", twee) == [("bad-value", 1), ("bad-value", 4)]
    assert problems("a.twee", twee.replace("broken", '"1,1"').replace('" "', '", "')) == []


def test_the_ifid_is_kept_from_each_kind_of_file() -> None:
    for name, text in {
        "a.twee": f':: StoryData\n{{"ifid": "{IFID}"}}\n:: Start\nHello.',
        "a.html": f'<tw-storydata name="A" startnode="1" ifid="{IFID.lower()}">'
                  '<tw-passagedata pid="1" name="Start">Hello.</tw-passagedata></tw-storydata>',
        "a.json": json.dumps({"ifid": IFID, "passages": [{"name": "Start", "text": "Hello."}]}),
    }.items():
        assert f'"ifid": "{IFID}"' in export_twee(name, text), name


def test_twines_json_plays() -> None:
    passages = [{"name": "Out", "pid": "1", "text": "You have $gold."},
                {"name": "Hall", "pid": "2", "tags": [], "text": "A hall. [[Leave->Out]]"},
                {"name": "Setup", "pid": "3", "tags": ["red", "startup"], "text": "(set: $gold to 3)"}]
    for top in ({"format": "Harlowe", "start": "Hall"}, {"startnode": "2"}):
        steps = run_on("a.json", json.dumps({**top, "passages": passages}), "play", "--choose", "1")["steps"]
        assert [(step["node"], step["text"]) for step in steps] == [
            ("Hall", "A hall. Leave"), ("Out", "You have 3.")]

    scripted = {"ifid": IFID, "script": "go()", "passages": [{"name": "Start", "text": "Hello."}]}
    assert problems("a.json", json.dumps(scripted, indent=1)) == [("unsupported", 3)]


def test_other_json_with_passages_is_not_taken_for_twines() -> None:
    story = {"passages": [{"name": "a", "text": "One.", "choices": [{"text": "On", "next": "b"}]},
                          {"name": "b", "text": "Two."}]}
    assert run_on("a.json", json.dumps(story), "play", "--choose", "1")["steps"][1]["text"] == "Two."


def test_media_passages_are_no_endings() -> None:
    media = "".join(f":: {kind} [Twine.{kind}]\ndata:,\n" for kind in ("image", "audio", "video", "vtt"))
    checked = run_on("a.twee", ":: Start\nHello.\n" + media, "check")
    assert ([ending["node"] for ending in checked["endings"]], checked["problems"]) == (["Start"], [])


def test_lines_of_a_page_go_past_65535() -> None:
    passage = '<tw-passagedata pid="1" hidden name="Start">Hello.</tw-passagedata>'
    page = f'<tw-storydata name="A" startnode="1">{passage}' + "\n" * 70000 + f"{passage}</tw-storydata>"
    assert problems("a.html", page) == [("duplicate-key", 70001)]


def test_lines_of_twee_go_past_65535() -> None:
    assert problems("a.twee", ":: Start\nHello." + "\n" * 70000 + "<<odd>>") == [("unsupported", 70002)]


def save(twee: str) -> dict:
    with tempfile.TemporaryDirectory() as folder:
        pathlib.Path(folder, "a.twee").write_text(twee, "utf-8")
        cli(folder, "export", "a.twee", "-o", "a.tale")
        return json.loads(pathlib.Path(folder, "a.tale").read_text("utf-8"))


def test_what_was_left_out_is_warned_of_until_its_note_is_cleared() -> None:
    def check() -> tuple:
        checked = run_on("a.tale", json.dumps(story, ensure_ascii=escaped), "check")
        return checked["complete"], [(found["code"], found["node"], re.findall("<<.*>>", found["message"]))
                                     for found in checked["problems"]]

    for escaped in (False, True):
        story = save(":: Start\nCalm. [[Deck]]\n:: Deck\nWind.<<shake>><<roll 2>>")
        deck = story["game"]["Deck"]
        assert check() == (False, [("unsupported", "Deck", ["<<shake>>"]),
                                   ("unsupported", "Deck", ["<<roll 2>>"])])
        deck["note"] = "It shakes in words now.\n" + deck["note"].splitlines()[1]
        assert check() == (False, [("unsupported", "Deck", ["<<roll 2>>"])])
        deck["note"] = "It shakes in words now."
        assert check() == (True, [])


def test_tags_are_chapters() -> None:
    game = save(":: Start [nobr harbour]\n[[Sea]]\n"
                ":: Sea [voyage wet]\n[[Home]]\n"
                ":: Home [nobr]\nDry.")["game"]
    assert {name: passage.get("chapter") for name, passage in game.items()} == {
        "Start": "harbour", "Sea": "voyage", "Home": None}


def test_audio_is_sound_and_music() -> None:
    game = save(':: StoryInit\n<<cacheaudio "sea" "sea.ogg">><<cacheaudio "bell" "bell.ogg">>\n'
                ':: Start\n<<audio "sea" loop play>>[[Buoy]]\n'
                ':: Buoy\n<<audio "bell" play>>[[Home]]\n'
                ':: Home\n<<audio "sea" stop>>Dry.')["game"]
    assert {name: (passage.get("music"), passage.get("sound")) for name, passage in game.items()} == {
        "Start": ("sea.ogg", None), "Buoy": (None, "bell.ogg"), "Home": ("", None)}


def test_to_run_out_of_links_is_an_ending() -> None:
    twee = ":: StoryInit\n<<set $n to 0>>\n:: Start\n<<set $n++>>Wave $n.\n<<if $n lt 3>>[[Start]]<</if>>"
    checked = run_on("a.twee", twee, "check")
    assert (checked["problems"], [ending["route"] for ending in checked["endings"]]) == ([], [["1", "1"]])
    played = run_on("a.twee", twee, "play", "--choose", "1", "--choose", "1")
    assert (played["steps"][-1]["text"], played["ended"]) == ("Wave 3.", True)


def test_a_story_of_ours_that_is_stuck_is_still_so_when_read_back() -> None:
    story = json.dumps({"game": {"0": {"textbody": "Mud.", "options": [
        {"text": "Dig", "nextnode": "0", "once": True}]}}})
    for name, text in (("a.tale", story), ("a.twee", export_twee("a.tale", story))):
        assert "stuck" in dict(problems(name, text)), name


def test_labels_that_could_be_script_are_quoted() -> None:
    script = ["origin or bust", "Go to origin", "Infinity", "NaN", "name", "Math. PI", "Story, origin",
              "Save and 'a b'", "Story and 1.", "location to origin", "typeof it"]
    prose = ["Run", "Go on", "Don't", "Go to the door", "Fight or flee!", "Yes, sir.", "钥匙"]
    twee = export_twee("a.tale", json.dumps({"game": {
        "0": {"textbody": "Pick.", "options": [{"text": label, "nextnode": "1"} for label in script + prose]},
        "1": {"textbody": "Out."}}}))
    assert re.findall(r'<<link "(.*?)" "1">>', twee) == script
    assert re.findall(r"\[\[(.*?)\|1]]", twee) == prose


tap.run(globals())
