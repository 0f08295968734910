"""The advance command. Argument: talestead-cli."""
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
    return done.stdout + done.stderr


def read(name):
    return (FOLDER / name).read_bytes()


def date_of(thing):
    return thing["year"] * 12 + thing["month"]


TOWN = json.loads(cli("roll", "small-town", "--seed", "8", "-o", "town.settlement", "--json"))
SAVED = read("town.settlement")


def advance(months, output, *options):
    return cli("advance", "town.settlement", "--months", str(months), "-o", output, *options)


def test_json_is_what_show_prints():
    later = json.loads(advance(14, "a.settlement", "--json"))
    assert later == json.loads(cli("show", "a.settlement", "--json"))
    assert date_of(later["date"]) == date_of(TOWN["date"]) + 14
    assert later["history"][:len(TOWN["history"])] == TOWN["history"]
    assert len(later["history"]) > len(TOWN["history"]) + 10
    assert read("town.settlement") == SAVED


def test_without_output_the_file_is_rewritten_alike():
    (FOLDER / "b.settlement").write_bytes(SAVED)
    assert cli("advance", "b.settlement", "--months", "3") == advance(3, "c.settlement")
    assert read("b.settlement") == read("c.settlement") != SAVED


def test_each_event_is_printed_with_its_cause():
    printed = advance(24, "d.settlement")
    news = json.loads(cli("show", "d.settlement", "--json"))["history"][len(TOWN["history"]):]
    assert all(event["text"] in printed for event in news)
    assert printed.count("  Cause: ") == len(news)


def test_the_players_news_has_no_secret_and_no_hook():
    later = json.loads(advance(120, "e.settlement", "--json"))
    cli("export", "e.settlement", "-o", "news.txt", "--news")
    page = " ".join(read("news.txt").decode().split())
    for event in later["history"][len(TOWN["history"]):]:
        assert (event["text"] in page) != event["secret"], event
    assert not any(place["hook"] in page for place in TOWN["places"] + later["places"])


def test_own_words_are_used():
    (FOLDER / "words.txt").write_text("[news hook ends]\n{person} saw off the ZEBRA at {age}.\n")
    assert "saw off the ZEBRA at " in advance(120, "f.settlement", "--words", "words.txt")


def test_wrong_usage():
    for months in ("0", "-1", "1201", "three", "1.5", ""):
        cli("advance", "town.settlement", "--months", months, status=2)
    assert "--months" in cli("advance", "town.settlement", status=2)
    cli("advance", "--months", "3", status=2)
    cli("advance", "missing.settlement", "--months", "3", status=1)
    assert read("town.settlement") == SAVED


tap.run(globals())
