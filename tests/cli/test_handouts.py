"""A settlement's handouts and its story, read back by other programs. Argument: talestead-cli."""
import csv
import html.parser
import io
import json
import pathlib
import subprocess
import sys
import tempfile

from support import tap

SCRATCH = tempfile.TemporaryDirectory()
FOLDER = pathlib.Path(SCRATCH.name)
ODD = ["</script><b>x</b>", "=1+1", "a | b", "{gold}", "[[x]]", "<<run>>", ":: Start",
       "# *one* `two` $3$ %%", "1. www.x.y &amp;"]


def cli(*arguments):
    return subprocess.check_output([pathlib.Path(sys.argv[1]).resolve(), *arguments], cwd=FOLDER,
                                   encoding="utf-8")


def make_town():
    """Place 1 is a thieves' guild, and each of the next has an odd name."""
    cli("roll", "small-city", "--seed", "8", "--rolls", "13", "-o", "town.settlement")
    saved = json.loads((FOLDER / "town.settlement").read_text("utf-8"))
    for place, name in zip(saved["places"][1:], ODD):
        place["name"] = {"text": name.replace("{", "{{"), "edited": True}
    saved["places"][1]["why"] = {"text": "It is old. It pays {place:1}.\n- It leaks.", "edited": True}
    saved["places"][2]["notes"] = {"text": "Zugzwang " * 1500 + "finis", "edited": True}
    (FOLDER / "town.settlement").write_text(json.dumps(saved), "utf-8")
    return json.loads(cli("show", "town.settlement", "--json"))


TOWN = make_town()


def export(name, *options):
    cli("export", "town.settlement", "-o", name, *options)
    return FOLDER / name


def squeeze(text):
    return "".join(text.split())


def read_pdf(path):
    tap.require("pdftotext")
    return subprocess.check_output(["pdftotext", "-raw", path, "-"], encoding="utf-8")


class Page(html.parser.HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text = [], ""
        tap.require("cmark-gfm")
        self.feed(subprocess.check_output(["cmark-gfm", "--unsafe", "-e", "table", "-e", "autolink", path],
                                          encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)

    def handle_data(self, data):
        self.text += data


def assert_whole(text, with_history=True):
    wanted = [place[key] for place in TOWN["places"] for key in ("name", "owner", "why", "hook")]
    for part in wanted + [event["text"] for event in TOWN["history"] if with_history] + ["finis"]:
        assert squeeze(part) in squeeze(text), part


def test_pdf_holds_every_word():
    assert_whole(read_pdf(export("a.pdf")))


def test_the_players_pdf_tells_nothing_of_a_secret_owner():
    saved = json.loads((tap.SOURCE / "tests/fixtures/released/settlement-1.settlement").read_text("utf-8"))
    saved["places"][0].update(secret=True, owner={"text": "Lord Aldric Voss", "edited": True})
    saved["history"][0]["text"] = {"text": "Aldric poisoned the old reeve.", "edited": True}
    saved["history"][1]["text"] = {"text": "Voss bought the watch. He drowns a child.", "edited": True}
    (FOLDER / "voss.settlement").write_text(json.dumps(saved), "utf-8")
    for options, is_told in (((), True), (("--players",), False)):
        cli("export", "voss.settlement", "-o", "voss.pdf", *options)
        text = read_pdf(FOLDER / "voss.pdf")
        assert [word in text for word in ("Aldric", "Voss", "poisoned", "drowns")] == [is_told] * 4


def test_pdf_has_a_sheet_and_full_pages():
    for size, paper in (("thorp", "a4"), ("village", "letter"), ("large-town", "a5"), ("metropolis", "a4")):
        town = json.loads(cli("roll", size, "--seed", "3", "-o", "full.settlement", "--json"))
        cli("export", "full.settlement", "-o", "full.pdf", "--paper", paper)
        sheet, *pages = read_pdf(FOLDER / "full.pdf").split("\f")[1:-1]
        for thing in town["places"] + town["factions"] + town["neighbours"]:
            assert squeeze(thing["name"]) in squeeze(sheet), (size, thing["name"])
        lengths = [len(page.splitlines()) for page in pages]
        assert min(lengths) > 0.6 * max(lengths), (size, lengths)


def test_pdf_paper():
    tap.require("pdfinfo")
    for paper in ("A4", "letter"):
        assert f"({paper})" in subprocess.check_output(["pdfinfo", export("b.pdf", "--paper", paper)],
                                                       text=True)


def test_markdown_keeps_text_as_text():
    page = Page(export("c.md"))
    assert_whole(page.text)
    assert set(page.tags) == {"hr", "h1", "h2", "h3", "p", "br", "strong", "blockquote", "ul", "li"}
    assert page.tags.count("h3") == len(TOWN["people"]) + len(TOWN["factions"])
    assert page.tags.count("li") == len(TOWN["history"])


def test_csv_holds_no_formula():
    rows = list(csv.DictReader(io.StringIO(export("d.csv").read_bytes().decode("utf-8-sig"), newline="")))
    assert [row["name"] for row in rows[:9]] == ["'=1+1" if name == "=1+1" else name for name in ODD]
    assert_whole(" ".join(cell for row in rows for cell in row.values()), with_history=False)


def test_text_is_whole():
    assert_whole(export("e.txt").read_text("utf-8"))


def test_the_story_shows_names_as_they_are():
    saved = json.loads((FOLDER / "town.settlement").read_text("utf-8"))
    for number, place in enumerate(saved["places"]):
        place["name"] = {"text": ODD[number % len(ODD)].replace("{", "{{"), "edited": True}
    (FOLDER / "odd.settlement").write_text(json.dumps(saved), "utf-8")
    cli("export", "odd.settlement", "-o", "f.tale")
    assert json.loads(cli("check", "f.tale", "--json"))["problems"] == []
    story = json.loads((FOLDER / "f.tale").read_text("utf-8"))
    (FOLDER / "g.tale").write_text(json.dumps({**story, "start": "lanes"}), "utf-8")
    options = json.loads(cli("play", "g.tale", "--json"))["steps"][0]["options"]
    for option in options[:5]:
        assert any(option["label"].startswith(name + " (") for name in ODD), option["label"]


def test_the_page_carries_its_maps():
    page = export("f.html")
    assert page.stat().st_size < 1_500_000
    assert json.loads(cli("check", page, "--json"))["problems"] == []
    assert page.read_text("utf-8").count("/9j/") >= 8  # How a JPEG begins in base 64.


def test_players_get_no_secrets():
    secret = TOWN["places"][0]
    hidden = [secret["name"][4:], *secret["owner"].split(), "Zugzwang", "Thieves",
              *(p["hook"] for p in TOWN["places"])]
    for suffix in ("pdf", "txt", "md", "csv", "tale", "html"):
        path = export(f"h.{suffix}", "--players")
        text = squeeze(read_pdf(path) if suffix == "pdf" else path.read_text("utf-8"))
        shown = TOWN["name"] if suffix in ("tale", "html") else TOWN["places"][-1]["owner"].split()[1]
        assert "Itisold." not in text and squeeze(shown) in text
        for part in hidden:
            assert squeeze(part) not in text, (suffix, part)


tap.run(globals())
