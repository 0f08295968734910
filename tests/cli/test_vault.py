"""A settlement as an Obsidian vault. Argument: talestead-cli."""
import json
import pathlib
import re
import subprocess
import sys
import tempfile

from support import tap

SCRATCH = tempfile.TemporaryDirectory()
FOLDER = pathlib.Path(SCRATCH.name)
ODD = ["../x", "CON", "Nul.txt", "A|B#C", "A|B^C", "[[x]]", ".hidden.", "???", "<b>\"z\"</b>", "终" * 150,
       "Café"]


def cli(*arguments, status=0):
    done = subprocess.run([pathlib.Path(sys.argv[1]).resolve(), *arguments], cwd=FOLDER,
                          capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == status, done.stderr
    return done.stdout + done.stderr


def export(vault, *options, town="town.settlement", status=0):
    return cli("export", town, "--as", "obsidian", "-o", vault, *options, status=status)


def read(vault):
    root = FOLDER / vault
    return {str(path.relative_to(root)): path.read_bytes() for path in root.rglob("*")
            if path.is_file() and path.name != ".talestead"}


def assert_links_resolve(files):
    texts = [content.decode("utf-8") for path, content in files.items() if path.endswith(".md")]
    lines = [line for text in texts for line in text.splitlines() if not line.startswith("aliases:")]
    links = [link for line in lines for link in re.findall(r"(?<!\\)\[\[([^]|]*)", line)]
    assert len(links) > 3 * len(texts)
    for link in links:
        assert link in files or link + ".md" in files, link


TOWN = json.loads(cli("roll", "small-city", "--seed", "8", "--rolls", "13", "--name", "..", "--json",
                      *(word for name in ODD for word in ("--add", f"Tavern: {name}")),
                      "--person", "CAFÉ", "-o", "town.settlement"))


def test_a_note_for_everything_and_every_link_resolves():
    before = set(FOLDER.iterdir())
    export("a/vault")
    files = read("a/vault")
    assert set(FOLDER.iterdir()) - before == {FOLDER / "a"} and len(list((FOLDER / "a").iterdir())) == 1
    for folder, key in (("Places", "places"), ("People", "people"), ("Factions", "factions")):
        assert sum(path.startswith(folder + "/") for path in files) == len(TOWN[key])
    assert files["Unnamed Map.png"].startswith(b"\x89PNG")
    names = [path.split("/")[-1] for path in files]
    assert len({name.casefold() for name in names}) == len(names)
    for name in names:
        assert not re.search(r'(?i)[#|^:%[\]\\*?"<>]|^\.|^(con|nul)\.', name) and len(name.encode()) < 200
    aliases = {json.loads(re.search(r"^aliases: (.*)", text.decode(), re.M)[1])[0]
               for path, text in files.items() if path.endswith(".md")}
    assert {place["name"] for place in TOWN["places"]} <= aliases
    assert_links_resolve(files)


def test_exporting_again_spares_what_the_user_did():
    cli("roll", "village", "--seed", "2", "--name", "Ford", "-o", "ford.settlement")
    (FOLDER / "b").mkdir()
    (FOLDER / "b/Ford.md").write_text("Mine from the start.")
    assert "Ford.md" in export("b", town="ford.settlement")
    first = read("b")
    edited, deleted = sorted(path for path in first if path.startswith("People"))[:2]
    (FOLDER / "b" / edited).write_bytes(first[edited] + b"Mine.")
    (FOLDER / "b" / deleted).unlink()
    (FOLDER / "b/Places/Own.md").write_text("Mine too.")
    cli("advance", "ford.settlement", "--months", "120")
    for _ in range(2):
        assert edited in export("b", town="ford.settlement")
    second = read("b")
    assert set(first) <= set(second) and second[edited] == first[edited] + b"Mine."
    assert (second["Ford.md"], second["Places/Own.md"]) == (b"Mine from the start.", b"Mine too.")
    assert sum(first[path] != second[path] for path in first) > 10
    assert_links_resolve(second)


def test_the_players_vault_is_another():
    export("c", "--players")
    files = read("c")
    secret = TOWN["places"][0]
    assert secret["secret"] and not any(secret["owner"].encode() in text for text in files.values())
    assert not any(secret["owner"] in path for path in files)
    assert_links_resolve(files)
    assert "players' notes" in export("c", status=1)
    assert "not a folder" in export("town.settlement/x", status=1)
    assert read("c") == files


tap.run(globals())
