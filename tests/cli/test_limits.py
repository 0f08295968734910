"""What is over a limit is refused by that limit's name and value. Argument: talestead-cli."""
import json
import pathlib
import subprocess
import sys
import tempfile

from support import tap

CLI = pathlib.Path(sys.argv[1]).resolve()
TOWN = (tap.SOURCE / "tests/fixtures/released/settlement-1.settlement").read_text("utf-8")


def run(command, name, text):
    with tempfile.TemporaryDirectory() as folder:
        pathlib.Path(folder, name).write_text(text, "utf-8")
        return subprocess.run([CLI, *command.split(), name], cwd=folder, stdout=subprocess.PIPE,
                              stderr=subprocess.STDOUT, encoding="utf-8", check=False)


def assert_limit(command, name, make, most, says, status=1):
    """make(n) is a file with n of something. One with the most is read, and one more is not."""
    fits, over = run(command, name, make(most)), run(command, name, make(most + 1))
    assert fits.returncode == 0 and says not in fits.stdout, (says, fits.stdout[:300])
    assert over.returncode == status and says in over.stdout, (says, over.stdout[:300])


def sheet(columns, delimiter=",", rows=2):
    header = delimiter.join(["Thorp", "Hamlet"] + ["x"] * (columns - 2))
    return header + "\n" + (delimiter.join(["Well", "Inn"] + ["x"] * (columns - 2)) + "\n") * (rows - 1)


def test_columns():
    for name, delimiter in [("a.csv", ","), ("a.csv", ";"), ("a.tsv", "\t"), ("a.txt", "\t"), ("a.txt", ","),
                            ("Thorp.csv", ",")]:
        assert_limit("tables", name, lambda n: sheet(n, delimiter), 256, "at most 256 columns")
    assert_limit("tables", "a.csv", lambda n: "Thorp" + "," * (n - 1) + "Hamlet\nWell\n", 256, "256 columns")


def test_tables():
    for name, make, most, says in [
        ("a.csv", lambda n: "Thorp,Hamlet,x\nWell,Inn\n" + ",,x\n" * (n - 2), 100_000, "100,000 rows"),
        ("a.csv", lambda n: sheet(250, rows=n), 8000, "2,000,000 cells"),
        ("Thorp.txt", lambda n: "Well\n" * n, 10_000, "10,000 entries"),
        ("Thorp.txt", lambda n: f"1-{n} Well\n", 10_000, "10,000 entries"),
        ("Thorp.txt", lambda n: f"1-2 Well\n{n}-{n} Mill\n", 100_000, "99,999 apart"),
        ("Thorp.txt", lambda n: f"999990-{n} Well\n", 999_999, "at most 999,999"),
        ("Thorp.txt", lambda n: "终" * n, 2000, "2,000 characters"),
        ("Thorp.json", lambda n: json.dumps(["🗝" * n]), 2000, "2,000 characters"),
        ("a.txt", lambda n: ("Thorp: " + ("x" * 99 + ",") * 2100)[:n], 200_000, "200,000 bytes"),
        ("a.md", lambda n: "# Thorp\nWell\n# Hamlet\nInn\n" * n, 100, "100 separate lists"),
        ("a.json", lambda n: '{"Thorp": ["Well"], "x": ' + "[" * (n - 1) + "]" * (n - 1) + "}", 64,
         "64 deep"),
        ("TownSizes.txt", lambda n: f"Metropolis: 25001 - {n}", 1_000_000, "at most 1,000,000"),
        ("TownSizes.txt", lambda n: "Thorp:" + "20 - 80".rjust(n - 6), 200, "200 characters"),
    ]:
        assert_limit("tables", name, make, most, says)


def test_words():
    for make, most, says in [
        (lambda n: "[+ town name]\n" + "终" * n, 2000, "2,000 characters"),
        (lambda n: "[+ town name]\n" + "{a|" * n + "b" + "}" * n, 17, "17 deep"),
    ]:
        assert_limit("roll thorp --seed 1 --words", "w.txt", make, most, says, status=0)
    assert_limit("roll thorp --words", "w.txt", lambda n: "\n" * n, 16 << 20, "16 MiB")


def town_with(*path):
    """A function that gives the file with a value at this path."""
    def make(value):
        town = parent = json.loads(TOWN)
        town["last_id"] = town["last_event_id"] = 5000
        for key in path[:-1]:
            parent = parent[key]
        parent[path[-1]] = value
        return json.dumps(town)
    return make


def test_settlements():
    town = json.loads(TOWN)
    table = ("tables", "tables", 0, "entries")
    entry, district = {"text": "Well", "faces": 1}, town["map"]["districts"][0]

    def numbered(item):
        return lambda n: [{**item, "id": number + 1} for number in range(n)]

    for path, make, most, says in [
        (["places"], numbered(town["places"][0]), 500, "at most 500 places"),
        (["history"], numbered(town["history"][0]), 5000, "at most 5,000 events"),
        (table, lambda n: [entry] * n, 10_000, "“entries” may list at most 10,000"),
        (table, lambda n: [entry, {**entry, "faces": n - 1}], 10_000, "at most 10,000 faces"),
        (table, lambda n: [{**entry, "faces": n}], 10_000, "“faces” may be at most 10,000"),
        (["places", 0, "entry"], lambda n: "终" * n, 2000, "“entry” may have at most 2,000 characters"),
        (["name", "text"], lambda n: "x" * n, 12_000, "“name” may have at most 12,000 bytes"),
        (["places", 0, "name", "text"], lambda n: "{town}" * n, 200, "mention at most 200"),
        (["tables", "rules", 7, "population", 1], int, 1_000_000, "“population” may be at most 1,000,000"),
        (["eras", -1, "population"], int, 1_000_000, "“population” may be at most 1,000,000"),
        (["eras", -1, "last_year"], int, 100_000, "“last_year” may be at most 100,000"),
        (["changes"], int, 10**9, "“changes” may be at most 1,000,000,000"),
        (["x"], lambda n: json.loads("[" * (n - 1) + "]" * (n - 1)), 64, "64 deep"),
        (["map", "districts"], lambda n: [district] * n, 1000, "“districts” may list at most 1,000"),
        (["map", "districts", 0, "name"], lambda n: "终" * n, 2000, "at most 2,000 characters"),
        (["map", "walls"], lambda n: ["0 0 0 0 0 1 1 1 1"] * n, 500, "“walls” may list at most 500"),
        (["map", "walls"], lambda n: ["0 0 0 0 0" + " 1 0" * n], 2000, "at most 2,000 points"),
        (["map", "walls"], lambda n: [f"0 0 0 0 0 0 0 {n}0 0"], 5200, "at most 5,200 metres"),
    ]:
        assert_limit("show", "a.settlement", lambda n: town_with(*path)(make(n)), most, says)


tap.run(globals())
