"""Each rarer fault draws the message that names it. Argument: talestead-cli."""
import json
import pathlib
import subprocess
import sys
import tempfile

from support import tap

CLI = pathlib.Path(sys.argv[1]).resolve()


def story(node, **top):
    return json.dumps({**top, "game": {"0": {"textbody": "x", **node}, "1": {"textbody": "end"}}})


def says(arguments, files, status, part, stdout=subprocess.PIPE):
    with tempfile.TemporaryDirectory() as folder:
        for name, content in files.items():
            pathlib.Path(folder, name).write_bytes(content.encode() if isinstance(content, str) else content)
        done = subprocess.run([CLI, *arguments.split()], cwd=folder, stdin=subprocess.DEVNULL, stdout=stdout,
                              stderr=subprocess.PIPE, encoding="utf-8", check=False)
    assert (done.returncode, part in f"{done.stdout}{done.stderr}") == (status, True), (part, done)


def test_a_file_in_no_one_encoding():
    mixed = "“Mill”\n".encode() + b"Ann\x92s"
    for command, name in ("play", "a.tale"), ("tables", "Thorp.txt"), ("grow", "a.settlement"):
        says(f"{command} {name}", {name: mixed}, 1, "Line 2 has a character that is not saved as UTF-8")


def test_tables():
    for name, content, status, part in [
        ("Thorp.txt", "1-3 Mill\n2-3 Inn\n4 Well\n", 0, "Earlier entries have all"),
        ("Thorp.txt", "1. Mill\n2. Inn\nWell\n4. Forge\n", 0, "has no number"),
        ("Thorp.txt", "Mill\n" + "x" * 2001, 1, "2,000 characters"),
        ("Thorp.csv", "Weight,Entry\n0,Mill\n2,Inn\n", 0, "weight of 0"),
        ("set.json", '{"Thorp": ["' + "x" * 300000 + '"]}', 1, "2,000 characters"),
        ("set.json", '{"Thorp": ["Mill", true]}', 0, "not an entry"),
        ("set.json", '{"Thorp": [{"text": "Mill", "weight": -1}, "Inn"]}', 1, "not negative"),
        ("set.json", '{"Thorp": 3, "Hamlet": ["Inn"]}', 1, "square brackets"),
        ("set.md", "# Thorp\nMill\n<!-- open\nInn\n", 1, "never ends"),
        ("Thorp.txt", b"\x89PNG\r\n\x1a\n\0\0\0\1", 1, "not text"),
    ]:
        says(f"tables {name}", {name: content}, status, part)
    says("tables .", {"Thorp.txt": "Mill\nInn", "Vilage.txt": "Well"}, 0, "Did you mean")
    says("tables .", {"Thorp.txt": "Mill\nInn", "thorp.csv": "Well\nForge"}, 0, "Keep only one")


def test_stories():
    for content, status, part in [
        ('{"game": {"0": {"options": {{"nextnode": "0"}}}}}', 1, "A name and a colon"),
        ('{"game": {"0": {"textbody": "x",, "title": "y"}}}', 1, "one comma too many"),
        (b"%PDF-1.7\n", 1, "PDF document"),
        (story({"textbody": "{if a}x{end a}"}, variables={"a": True}), 1, "stand alone"),
        (story({"set": [3]}, variables={}), 1, "Write a change like this"),
        (story({"options": [{"nextnode": "1", "if": []}]}, variables={}), 1, "“if” must be a text"),
        (story({}, talestead="one"), 1, "Set it to 1"),
        (story({"outcome": "lose"}), 0, "(a loss)"),
    ]:
        says("check a.tale", {"a.tale": content}, status, part)
    dice = {"a.tale": story({"set": "a = d6"}, variables={"a": 0})}
    says("play a.tale --rolls 7", dice, 2, "cannot show 7")
    says("play a.tale --rolls six", dice, 2, "No die shows")


def test_imports():
    for name, content, status, part in [
        ("a.twee", ":: StoryTitle\nOnly a title\n", 1, "no passages"),
        ("a.twee", ":: One\n[[Two]]\n\n:: Two\nEnd\n", 0, "starts at the first one"),
        ("a.twee", ":: Start\n[[Two]]\n\n:: Two\nEnd\n\n:: Two\nAgain\n", 1, "already a passage"),
        ("a.twee", ":: Start\n[[Two]]\n\n:: Two\n<<back 'Up' 'Start'>>\n", 0, "does not undo"),
        ("a.json", '{"start": {"text": "x", "choices": [{"text": "a", "next": "b"}, {"text": "c"}]},'
                   ' "b": {"text": "y"}}', 0, "a choice was left out"),
    ]:
        says(f"check {name}", {name: content}, status, part)


def test_settlements():
    town = (tap.SOURCE / "tests/fixtures/released/settlement-1-unmapped.settlement").read_text("utf-8")
    says("show a.settlement", {"a.settlement": town.rstrip()[:-1] + ",}"}, 1, "by hand")
    says("export a.settlement -o a.pdf --paper a3", {"a.settlement": town}, 2, "letter or a5")
    says("export a.settlement -o gone/a.md", {"a.settlement": town}, 1, "a.md")
    says("roll thorp --words w.txt", {"w.txt": b"\x89PNG\r\n\x1a\n\0\0\0\1"}, 1, "not a text file")
    says("roll thorp --words w.txt", {"w.txt": "[hook]\n" + "x" * 2001}, 0, "too long")
    with open("/dev/full", "wb") as full:
        says("roll thorp", {}, 1, "could not be written", stdout=full)


tap.run(globals())
