"""Spreadsheets, columns, balance and repeats. Argument: talestead-cli.

LibreOffice saved the files in fixtures/tables/spreadsheets.
"""
import collections
import json
import pathlib
import resource
import subprocess
import sys
import tempfile
import zipfile

from support import tap

CLI = pathlib.Path(sys.argv[1]).resolve()
FIXTURES = tap.SOURCE / "tests/fixtures"
BOOKS = FIXTURES / "tables/spreadsheets"
SCRATCH = tempfile.TemporaryDirectory()
SWAMPED = "Thorp:\n60% Well\n40% Mill\nHamlet:\nInn\nWeaver\n"


def run(*arguments):
    done = subprocess.run([CLI, *arguments, "--json"], cwd=SCRATCH.name, capture_output=True,
                          encoding="utf-8", check=False)
    return [json.loads(line) for line in done.stdout.splitlines()]


def write(name, text):
    path = pathlib.Path(SCRATCH.name, name)
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, "utf-8")
    return name


def own(printed):
    return {table["size"]: [tuple(entry.values()) for entry in table["entries"]]
            for table in printed["tables"] if table["source"] == "file"}


def codes(printed):
    return [problem["code"] for problem in printed["problems"]]


def test_a_sheet_for_each_size():
    for name in ("sheets.xlsx", "sheets.ods"):
        [printed] = run("tables", BOOKS / name, "--balance")
        assert own(printed) == {
            "Thorp": [("Tavern", 50, "The Eel & Lantern", "Maud Pike"), ("Well", 49), ("Café", 1, True)],
            "Hamlet": [("Inn", 15), ("Mill", 6), ("Mill", 15)],
            "Village": [("Ford", 1), ("Farm", 5)]}, own(printed)
        assert printed["rules"][0]["population"] == [10, 80]
        said = [problem["message"] for problem in printed["problems"]]
        assert len(said) == 5, said
        for words in ("1–50", "2–6", "8–12", "hidden", "Read me"):
            assert any(words in message for message in said), words


def test_merged_and_repeated_cells():
    for name in ("columns.xlsx", "columns.ods"):
        [printed] = run("tables", BOOKS / name)
        assert own(printed) == {
            "Thorp": [("Well", 1), ("Well", 1), ("Mill", 1)], "Hamlet": [("Inn", 2), ("Inn", 2)],
            "Village": [("Ford", 1, "Ford"), ("Farm", 1, "Ann Reed")],
            "Small Town": [("Bank", 1, "Ann Reed")]}, own(printed)
        assert not codes(printed)


def zipped(name, *pieces):
    with zipfile.ZipFile(pathlib.Path(SCRATCH.name, name), "w", zipfile.ZIP_DEFLATED) as book:
        with book.open("content.xml", "w") as content:
            for piece in pieces:
                content.write(piece.encode())
    return name


def test_refusals_are_clear_and_small():
    pathlib.Path(SCRATCH.name, "cut.xlsx").write_bytes((BOOKS / "sheets.xlsx").read_bytes()[:3000])
    endless = ("<spreadsheet><table><table-row number-rows-repeated='999999999'><table-cell "
               "number-columns-repeated='200'><p>x</p></table-cell></table-row></table></spreadsheet>")
    for file, code, says in [
        (BOOKS / "old.xls", "no-table", ".xls"),
        (BOOKS / "password.xlsx", "no-table", "password"),
        (BOOKS / "password.ods", "no-table", "password"),
        ("cut.xlsx", "no-table", "damaged"),
        (zipped("letter.odt", "<text/>"), "no-table", "no sheets"),
        (zipped("entity.ods", "<!DOCTYPE a [<!ENTITY b 'c'>]><a>&b;</a>"), "no-table", "damaged"),
        (zipped("large.ods", *[" " * 2**20] * 129), "limit", "128 MiB"),
        (zipped("endless.ods", endless), "limit", "2,000,000 cells"),
    ]:
        [printed] = run("tables", file)
        assert codes(printed) == [code] and says in printed["problems"][0]["message"], (file, printed)
    if b"__asan_init" not in CLI.read_bytes():
        assert resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss < 100 * 1024


def test_a_folder_from_foundry():
    table = json.dumps({"formula": "1d2", "results": [{"text": "Bank", "range": [1, 2]}]})
    for slug in ("small-town", "loot"):
        write(f"foundry/fvtt-RollTable-{slug}-Zb3dEf6hIj9kLm2n.json", table)
    [printed] = run("tables", "foundry")
    assert own(printed) == {"Small Town": [("Bank", 2)]} and codes(printed) == ["table-unclear"]


def test_the_user_chooses_between_two_readings():
    name = write("thorp.txt", "2-6 Well\n7-12 Mill\n")
    for choice, faces in [("totals", [15, 21]), ("faces", [5, 6])]:
        [printed] = run("tables", name, "--numbers", choice)
        assert [entry[1] for entry in own(printed)["Thorp"]] == faces
        assert "table-numbers" not in codes(printed)


def test_columns_reach_the_place_that_was_rolled():
    name = write("thorp.csv", "Entry,Name,Owner,Description,Hook,Secret,Ale\n"
                              "Inn,The {Ox},Ann Reed,Low,A debt,yes,Dark\n"
                              "Inn,The Elm,Bo Lee,Tall,A fire,no,\n")
    run("roll", "thorp", "--tables", name, "--rolls", "2,1", "-o", "a.settlement")
    places = run("show", "a.settlement")[0]["places"]
    assert [[place[key] for key in ("name", "owner", "why", "hook", "secret", "notes")]
            for place in places[:2]] == [["The Elm", "Bo Lee", "Tall", "A fire", False, ""],
                                         ["The {Ox}", "Ann Reed", "Low", "A debt", True, "Ale: Dark"]]
    assert len({place["name"] for place in places}) == len({place["owner"] for place in places}) == 5


def test_balance():
    name = write("set.txt", SWAMPED)
    assert codes(run("tables", name)[0]) == ["table-swamps"]
    assert not codes(run("tables", name, "--balance")[0])
    towns = run("roll", "hamlet", "--tables", name, "--balance", "--seed", "1", "--count", "250")
    counts = collections.Counter(place["entry"] for town in towns for place in town["places"])
    for entry, share in {"Well": 0.3, "Mill": 0.2, "Inn": 0.25, "Weaver": 0.25}.items():
        assert abs(counts[entry] / 2000 - share) < 0.035, counts
    assert run("roll", "small-city", "--seed", "3", "--balance") == run("roll", "small-city", "--seed", "3")


def test_no_repeats():
    for town in run("roll", "village", "--no-repeats", "--seed", "1", "--count", "30"):
        assert len({place["entry"] for place in town["places"]}) == 12
    name = write("set.txt", SWAMPED)
    for more in ([], ["--balance"]):
        for town in run("roll", "hamlet", "--tables", name, "--no-repeats", "--count", "10", "--seed", "1",
                        *more):
            assert len({place["entry"] for place in town["places"][:4]}) == 4 and len(town["places"]) == 8


def test_a_saved_town_keeps_its_dice():
    run("roll", "thorp", "--no-repeats", "--seed", "2", "-o", "b.settlement")
    assert len({place["entry"] for place in run("grow", "b.settlement")[0]["places"]}) == 12


def test_released_tables_2():
    file = FIXTURES / "released/tables-2.json"
    saved, [printed] = json.loads(file.read_text("utf-8")), run("tables", file)
    assert own(printed) == own(saved) and printed["balance"] and printed["no_repeats"]


tap.run(globals())
