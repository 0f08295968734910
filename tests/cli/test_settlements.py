"""roll -o, grow and show, which work on files. Argument: talestead-cli."""
import json
import pathlib
import subprocess
import sys
import tempfile

from support import tap

SCRATCH = tempfile.TemporaryDirectory()
FOLDER = pathlib.Path(SCRATCH.name)


def cli(*arguments, status=0):
    done = subprocess.run([pathlib.Path(sys.argv[1]).resolve(), *arguments], cwd=FOLDER,
                          capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == status, done.stderr
    return json.loads(done.stdout) if "--json" in arguments else done.stdout + done.stderr


def test_show_prints_what_roll_saved():
    rolled = cli("roll", "hamlet", "--seed", "5", "--terrain", "LAKE", "--name", "Zoë {x}",
                 "--essentials", "-o", "a.settlement", "--json")
    assert (rolled["name"], rolled["terrain"]) == ("Zoë {x}", "lake")
    assert cli("show", "a.settlement", "--json") == rolled
    assert rolled["places"][0]["hook"] in cli("show", "a.settlement")


def test_grow_rewrites_the_file_unless_told_where():
    small = cli("roll", "thorp", "-o", "b.settlement", "--json")
    large = cli("grow", "b.settlement", "village", "--rolls", "12,1,1,1,1,1,1,1,20", "-o", "c.settlement",
                "--json")
    assert large["places"][:5] == small["places"] and len(large["places"]) == 25
    assert (large["places"][5]["face"], large["places"][13]["face"]) == (12, 20)
    assert cli("show", "b.settlement", "--json") == small
    cli("grow", "b.settlement")
    assert cli("show", "b.settlement", "--json")["size"] == "Hamlet"


def test_wrong_usage_changes_nothing():
    cli("roll", "metropolis", "-o", "d.settlement")
    before = (FOLDER / "d.settlement").read_bytes()
    assert "largest" in cli("grow", "d.settlement", status=2)
    assert "larger" in cli("grow", "d.settlement", "thorp", status=2)
    assert "river" in cli("roll", "thorp", "--terrain", "swamp", "-o", "d.settlement", status=2)
    assert "one settlement" in cli("roll", "thorp", "--count", "2", "-o", "d.settlement", status=2)
    assert "replace" in cli("export", "d.settlement", "--players", "-o", "d.settlement", status=2)
    assert (FOLDER / "d.settlement").read_bytes() == before


def test_a_cut_off_file_is_left_alone():
    cli("roll", "thorp", "-o", "e.settlement")
    half = (FOLDER / "e.settlement").read_bytes()[:900]
    (FOLDER / "e.settlement").write_bytes(half)
    assert "cut off" in cli("grow", "e.settlement", status=1)
    assert (FOLDER / "e.settlement").read_bytes() == half


def test_own_words():
    (FOLDER / "words.txt").write_text("[town name]\nOnlyton\n", "utf-16")
    assert cli("roll", "thorp", "--words", "words.txt", "--json")["name"] == "Onlyton"
    assert "cannot be found" in cli("roll", "thorp", "--words", "none.txt", status=1)


tap.run(globals())
