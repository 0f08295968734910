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
    for key in ("id", "entry", "face", "name", "why", "address"):
        assert [place[key] for place in large["places"][:5]] == [place[key] for place in small["places"]]
    assert len(large["places"]) == 25
    assert [p["name"] for p in large["people"][:len(small["people"])]] == [p["name"] for p in small["people"]]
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


def test_own_places_and_people_keep_their_names():
    town = cli("roll", "thorp", "--add", "The Gilded Eel", "--add", "Tavern: Zoë’s", "--add", "tavern",
               "--person", "Lord Aldric Voss, spy", "--json")
    eel, named, plain = town["places"][5:]
    assert (eel["entry"], eel["name"], eel["origin"]) == ("The Gilded Eel", "The Gilded Eel", "custom")
    assert (named["entry"], named["name"], plain["entry"]) == ("Tavern", "Zoë’s", "tavern")
    assert named["rumours"] and plain["name"].lower() != "tavern"
    assert [town["people"][-1][key] for key in ("name", "role", "place")] == ["Lord Aldric Voss", "spy", None]
    assert "already in use" in cli("roll", "thorp", "--person", "Bo", "--person", "bo", status=2)
    assert "few words" in cli("roll", "thorp", "--add", " ", status=2)


def test_character():
    first = cli("roll", "village", "--tone", "GRIM", "--culture", "Dresk", "--land", "snow", "--walls", "1",
                "--citadel", "yes", "--roads", "2", "--seed", "1", "-o", "h.settlement", "--json")
    assert [first[key] for key in ("tone", "culture", "land", "walls", "citadel")] == [
        "grim", "dresk", "snow", 1, True]
    assert len(first["neighbours"]) == 2 and cli("show", "h.settlement", "--json") == first
    there = cli("roll", first["neighbours"][0]["name"], "--from", "h.settlement", "--json")
    assert (there["tone"], there["culture"], there["land"]) == ("grim", "dresk", "snow")
    second = cli("roll", "village", "--tone", "grim", "--culture", "dresk", "--seed", "1",
                 "--unlike", "h.settlement", "--json")
    for key in ("name", "trait"):
        assert not {p[key] for p in first["people"]} & {p[key] for p in second["people"]}
    for option, value, says in (("--tone", "sad", "grim"), ("--land", "moon", "desert"),
                                ("--walls", "4", "3"), ("--culture", "elf", "dresk"), ("--roads", "0", "6")):
        assert says in cli("roll", "thorp", option, value, status=2)
    assert "cannot be found" in cli("roll", "thorp", "--unlike", "none.settlement", status=1)


def test_a_series_has_no_maps():
    town = json.loads(cli("roll", "village", "--count", "1"))
    assert town["neighbours"] is None and town["people"][0]["house"] is None
    assert town["places"][0]["street"] is None and town["factions"]


def test_the_census_agrees_with_the_rest():
    cli("roll", "small-town", "--seed", "3", "-o", "f.settlement")
    town = cli("show", "f.settlement", "--census", "--json")
    assert "houses" not in cli("show", "f.settlement", "--json")
    assert sum(len(house["people"]) for house in town["houses"]) == town["population"]
    notables = {(p["person"], house["id"], p["name"], p["age"], p["role"])
                for house in town["houses"] for p in house["people"] if p["person"]}
    assert notables == {(p["id"], p["house"], p["name"], p["age"], p["role"]) for p in town["people"]}
    cli("export", "f.settlement", "-o", "f.geojson")
    features = [each["properties"] for each in json.loads((FOLDER / "f.geojson").read_bytes())["features"]]
    assert {f["house"] for f in features if "house" in f} == {house["id"] for house in town["houses"]}
    roads = {f["name"] for f in features if f["kind"] == "road"}
    assert {house["street"] for house in town["houses"]} <= roads
    cli("export", "f.settlement", "-o", "f.csv", "--census")
    assert len((FOLDER / "f.csv").read_bytes().splitlines()) == town["population"] + 1
    assert ".csv" in cli("export", "f.settlement", "-o", "f.png", "--census", status=2)


def test_a_neighbour_leads_back():
    home = cli("roll", "village", "--seed", "9", "-o", "g.settlement", "--json")
    road = home["neighbours"][0]
    there = cli("roll", road["name"].upper(), "--from", "g.settlement", "--json")
    assert (there["name"], there["size"]) == (road["name"], road["size"])
    assert [(n["size"], n["km"]) for n in there["neighbours"] if n["name"] == home["name"]] == [
        ("Village", road["km"])]
    assert road["name"] in cli("roll", "Nowhere", "--from", "g.settlement", status=2)


def test_own_prices():
    (FOLDER / "stock.txt").write_text("[smithy stock]\nAnvil: 1,000 GP\nLuck: three beans\nAdvice\n", "utf-8")
    town = cli("roll", "thorp", "--rolls", "2", "--words", "stock.txt", "--json")
    anvil, luck, advice = town["places"][0]["stock"]
    assert anvil["item"] == "Anvil" and anvil["price"] == f"{anvil['copper'] // 100} gp"
    assert 70_000 <= anvil["copper"] <= 100_000
    assert (luck["price"], luck["copper"], advice["price"]) == ("three beans", None, "")


tap.run(globals())
