"""What a release wrote still opens whole, and what scripts rely on is still there. Argument: talestead-cli.

Nothing in tests/fixtures/released is ever changed: a new format version adds files. Each NAME.json
is a command and what it printed. Members may be added to that, but none may go or change.
Saved games and drafts have their fixtures in the unit tests.
"""
import json
import pathlib
import re
import subprocess
import sys
import tempfile

from support import tap

RELEASED = tap.SOURCE / "tests/fixtures/released"


def cli(*arguments):
    return subprocess.run([pathlib.Path(sys.argv[1]).resolve(), *arguments], cwd=RELEASED,
                          capture_output=True, encoding="utf-8", check=False)


def assert_holds(now, then, path):
    if isinstance(then, dict):
        for name, value in then.items():
            assert name in now, f"{path}.{name} is gone"
            assert_holds(now[name], value, f"{path}.{name}")
    elif isinstance(then, list):
        assert len(now) == len(then), f"{path} has {len(now)} items, not {len(then)}"
        for index, pair in enumerate(zip(now, then)):
            assert_holds(*pair, f"{path}[{index}]")
    elif then != "*":
        assert now == then, f"{path} is {now!r}, not {then!r}"


def test_commands_print_what_they_did():
    records = sorted((RELEASED / "printed").glob("*.json"))
    assert len(records) >= 7
    for record in records:
        then = json.loads(record.read_text("utf-8"))
        done = cli(*then["run"])
        assert done.returncode == then["exit"], (record.name, done.stderr)
        assert_holds(json.loads(done.stdout), then["printed"], record.stem)


def test_every_flag_is_still_there():
    for line in (RELEASED / "flags.txt").read_text().splitlines():
        command, *flags = line.split()
        known = re.findall(r"-[\w-]+", cli(command, "--help").stdout)
        assert set(flags) <= set(known), line


def test_stories_open_in_every_encoding_that_the_editor_kept():
    words = "„Fuß“, café, €5 …"
    text = json.dumps({"game": {"0": {"textbody": words}}}, ensure_ascii=False)
    forms = [(mark + text).encode(charset) for mark in ("", "\ufeff")
             for charset in ("utf-8", "utf-16-le", "utf-16-be")]
    forms += [("\ufeff" + text).encode(charset) for charset in ("utf-32-le", "utf-32-be")]
    with tempfile.TemporaryDirectory() as folder:
        file = pathlib.Path(folder, "a.tale")
        for form in (*forms, text.encode("cp1252")):
            file.write_bytes(form)
            assert json.loads(cli("play", file, "--json").stdout)["steps"][0]["text"] == words, form


def test_saving_again_loses_nothing():
    with tempfile.TemporaryDirectory() as folder:
        for file in RELEASED.glob("*.settlement"):
            again = pathlib.Path(folder, "again.settlement")
            assert cli("export", file, "-o", again).returncode == 0
            then, now = (json.loads(path.read_text("utf-8")) for path in (file, again))
            then["talestead-settlement"] = "*"
            keepers = {person["id"]: person for person in now["people"]}
            for place in now["places"]:
                keeper = keepers[place["keeper"]]
                place.update(owner=keeper["name"], role=keeper.get("role"), trait=keeper.get("trait"))
            assert_holds(now, then, file.name)
            assert now["map"]["lots"]
            assert cli("grow", again).returncode == 0


tap.run(globals())
