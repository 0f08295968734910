"""What is on a gamebook's pages, and in a proofing copy. Argument: talestead-cli."""
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from gamebook import printed
from support import tap

CLI = Path(sys.argv[1]).resolve()
SCRATCH = tempfile.TemporaryDirectory()
FOLDER = Path(SCRATCH.name)
SHORT_WEIGHT = tap.SOURCE / "data/stories/short-weight.tale"
TOLL = {
    "talestead": 2, "title": "The Toll", "author": "Anon", "blurb": "A bridge, and its keeper.",
    "variables": {"gold": {"start": 3, "min": 0, "label": "gold"}, "bag": {"start": [], "label": "Pack"},
                  "poisoned_by_the_aunt": False, "culprit": "butler", "luck": 0},
    "game": {
        "0": {"textbody": "A bridge.", "options": [
            {"text": "Unlock", "if": "'key' in bag", "nextnode": "end"},
            {"text": "Pay", "set": "gold -= 2; bag += 'key'", "reply": "Thanks.", "once": True},
            {"text": "Drink", "set": "poisoned_by_the_aunt = true; culprit = 'gardener'", "nextnode": "end"},
            {"text": "Jump", "set": "luck = 2d6",
             "nextnode": [{"if": "luck >= 9 and culprit == 'butler'", "nextnode": "end"}, "0"]}]},
        "end": {"textbody": "{if poisoned_by_the_aunt}You die.{end}", "outcome": "lose"}}}


def export(story, name, *options, status=0):
    """The messages, and the file."""
    if isinstance(story, dict):
        (FOLDER / "in.tale").write_text(json.dumps(story))
    done = subprocess.run([CLI, "export", FOLDER / "in.tale" if isinstance(story, dict) else story, "-o",
                           FOLDER / name, *options], capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == status, done.stderr
    return done.stderr, FOLDER / name


def words_of(pdf):
    return " ".join(subprocess.check_output(["pdftotext", "-raw", pdf, "-"], encoding="utf-8").split())


def texts_of(book):
    return {number: re.sub(r"\s", "", printed.tidy("".join(paragraph.text for paragraph in paragraphs)))
            for number, paragraphs in book.sections.items()}


def test_logic_is_plain_words_that_give_nothing_away():
    messages, pdf = export(TOLL, "a.pdf", "--paper", "a5")
    words = words_of(pdf)
    assert messages == ""
    for part in ["The Toll Anon A bridge, and its keeper. How to Play", "Adventure Sheet",
                 "Gold (never below 0) 3", "if you have the key, turn to",
                 "Lose 2 gold. Gain the key.", "Roll two dice", "You Lose"]:
        assert part in words
    assert not re.search("poison|aunt|culprit|butler|gardener|luck", words, re.IGNORECASE)
    assert "Once only." in words and "Answers." not in words


def test_every_paper_has_the_same_sections_and_every_turn_is_a_link():
    editions = []
    for paper, size in ("a5", "419.528 x 595.276"), ("a4", "595.276 x 841.89"), ("Letter", "612 x 792"):
        pdf = export(SHORT_WEIGHT, "a.pdf", "--paper", paper)[1]
        book = printed.read(pdf)
        editions.append(texts_of(book))
        assert size in subprocess.check_output(["pdfinfo", pdf], encoding="utf-8")
        assert list(book.sections) == list(range(1, len(book.sections) + 1))
        assert all(book.pages[number] == page for number, page in book.links)
        sent = re.findall(r"(?:urnto|read|Gobackto)(\d+)", "".join(editions[-1].values()))
        assert sorted(number for number, _ in book.links) == sorted([1, *map(int, sent)])
    assert editions[0] == editions[1] == editions[2]
    assert "Hobday’stwo-poundloaf" in editions[0][1]


def test_a_result_is_out_of_sight():
    book = printed.read(export(SHORT_WEIGHT, "a.pdf", "--paper", "a5")[1])
    turns = [(number, int(target)) for number, text in texts_of(book).items()
             for target in re.findall(r"urnto(\d+)", text) if int(target) != number]
    assert len(turns) > 200
    assert sum(book.pages[a] // 2 == book.pages[b] // 2 for a, b in turns) < len(turns) / 50


def test_a_letter_that_no_font_has_is_told_of():
    assert "shows boxes" in export({"game": {"0": {"textbody": "A rune: \U000ffffd"}}}, "a.pdf")[0]


def test_instructions_keep_their_order_in_a_story_that_runs_from_right_to_left():
    pdf = export(tap.SOURCE / "tests/fixtures/desktop/persian.tale", "a.pdf", "--paper", "a5")[1]
    boxes = subprocess.check_output(["pdftotext", "-f", "4", "-bbox", pdf, "-"], encoding="utf-8")
    lefts = {re.sub("[^a-z•]", "", word): float(left)
             for left, word in re.findall(r'xMin="(.*?)".*>(.*)</word>', boxes)}
    assert lefts["if"] < lefts["least"] < lefts["•"]


def test_no_ending_is_near_the_start():
    game = {str(i): {"textbody": "On.", "options": [str(i + 1), f"end{i % 8}"]} for i in range(30)}
    for name in ["30", *(f"end{i}" for i in range(8))]:
        game[name] = {"textbody": "Over.", "outcome": "lose"}
    texts = texts_of(printed.read(export({"game": game}, "a.pdf", "--paper", "a5")[1]))
    assert min(number for number, text in texts.items() if "YouLose" in text) > 6


def test_what_paper_cannot_do_is_listed():
    story = {"talestead": 2, "status": "{n}", "variables": {"n": 0, "word": ""}, "game": {
        "0": {"textbody": "{n * 2 + n / 3 - 1}", "music": "a.ogg", "image": "gone.png", "imagealt": "A quay",
              "options": [{"text": "Say", "ask": "word", "reply": "{if word == 'echo'}Yes.{end}"},
                          {"text": "Astray", "nextnode": "nowhere"}]},
        "draft": {"textbody": "Unused."}}}
    messages, pdf = export(story, "a.pdf")
    for part in ["status line", "sound or music of these passages: “0”", "typed answer", "long sum",
                 "not in the book: “draft”", "picture “gone.png”", "Error in “0”: There is no passage"]:
        assert part in messages
    assert "A quay" in words_of(pdf) and "Astray — this way is closed" in words_of(pdf)


def test_text_stays_text():
    text = "<b>%s %n</b> &amp; \x01l0\x02 \x03 it's [1] 5 * 3"
    story = {"title": text, "variables": {"t": text}, "game": {"0": {
        "title": text, "textbody": text + " {t}", "options": [{"text": text, "nextnode": "0"}]}}}
    assert words_of(export(story, "a.pdf")[1]).count("<b>%s %n</b> &amp; l0 it's [1] 5 * 3") >= 4


def test_a_picture_is_printed_once_for_all_its_passages():
    (FOLDER / "door.svg").write_bytes((tap.SOURCE / "data/stories/the-yellow-door.svg").read_bytes())
    story = {"cover": "door.svg", "game": {"0": {"textbody": "x", "image": "door.svg", "imagealt": "A door"}}}
    messages, pdf = export(story, "a.pdf")
    images = subprocess.check_output(["pdfimages", "-list", pdf], encoding="utf-8").splitlines()[2:]
    assert messages == "" and len(images) == 2 and len({line.split()[10] for line in images}) == 1


def test_too_long_a_story_is_refused():
    story = {"game": {str(i): {"textbody": "x"} for i in range(5001)}}
    messages, pdf = export(story, "long.pdf", status=1)
    assert "5,000 passages" in messages and not pdf.exists()


PROOF = {"talestead": 2, "title": "T", "status": "s1 {n}", "options": {"i": {"text": "g1", "reply": "g2"}},
         "variables": {"n": {"start": 0, "label": "v1"}, "bag": ["v2"]}, "game": {
    "0": {"chapter": "One", "title": "Hall", "textbody": "a1 {if n}*a2*{else}a3{end}\n\n{any a4|a5}",
          "optionbody": "a6", "note": "private", "options": [
              {"text": "a7", "if": "n", "locked": "a8", "reply": "a9", "set": "bag += 'v3'",
               "nextnode": "1"}]},
    "1": {"chapter": "Two", "textbody": "b1 {include '2'}", "imagealt": "b2"},
    "2": {"chapter": "One", "textbody": "c1\n# <b>_x_</b> [y](z) \\*"}}}


def test_a_proofing_copy_has_every_word_once_by_chapter():
    for name in "a.md", "a.txt":
        text = export(PROOF, name)[1].read_text()
        assert re.findall(r"\b[a-z]\d\b", text) == (
            "a1 a2 a3 a4 a5 a6 a7 a8 a9 c1 b2 b1 s1 g1 g2 v3 v1 v2".split())
        assert re.search(r"One \(13 words\).*0: Hall \(10 words\).*2 \(3 words\).*Two \(1 word\)", text, re.S)
        assert "private" not in text


def test_a_proofing_copy_keeps_emphasis_and_nothing_else():
    html = subprocess.check_output(["cmark-gfm", export(PROOF, "a.md")[1]], encoding="utf-8")
    assert "# &lt;b&gt;_x_&lt;/b&gt; [y](z) *" in html and "<code>{if n}</code>" in html
    story = {"talestead": 1, "game": {"0": {"textbody": "Some *soft **loud** words* here"}}}
    html = subprocess.check_output(["cmark-gfm", export(story, "a.md")[1]], encoding="utf-8")
    assert "Some <em>soft <strong>loud</strong> words</em> here" in html


try:
    tap.require("pdftohtml", "pdfimages", "cmark-gfm")
except tap.Skip as reason:
    tap.skip_all(reason)
tap.run(globals())
