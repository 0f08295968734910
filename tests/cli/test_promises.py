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


def test_saving_again_loses_nothing():
    with tempfile.TemporaryDirectory() as folder:
        for file in RELEASED.glob("*.settlement"):
            again = pathlib.Path(folder, "again.settlement")
            assert cli("export", file, "-o", again).returncode == 0
            then, now = (json.loads(path.read_text("utf-8")) for path in (file, again))
            then["talestead-settlement"] = "*"
            assert_holds(now, then, file.name)
            assert now["map"]["lots"]
            assert cli("grow", again).returncode == 0


tap.run(globals())
