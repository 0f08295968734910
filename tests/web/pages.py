"""Exports stories as web pages, and takes the pages apart with Python's own HTML parser."""
import json
import subprocess
import sys
import tempfile
import wave
from html.parser import HTMLParser
from pathlib import Path
from typing import Any, Iterable

CLI = Path(sys.argv[1]).resolve()
_scratch = tempfile.TemporaryDirectory()
SCRATCH = Path(_scratch.name)

HOSTILE = ["</script><script>window.broken = 1</script>", "<!--<script>", "__proto__", "constructor",
           "a\u2028b\u2029c", "<img src=x onerror=\"window.broken = 1\">", "</title>&amp; {{page}} $& \\1",
           "\x01\x1f\x7f"]

TOLL: dict[str, Any] = {
    "title": "The Toll", "variables": {"coins": 1, "_roll": 0, "wet": False}, "start": "bridge",
    "game": {
        "bridge": {"title": "Bridge", "textbody": "You have **{coins}**.\n\nPay *now*, ***or*** 5 * 3 * 2.",
                   "options": {
                       "p": {"text": "Pay", "nextnode": "over", "if": "coins >= 2",
                             "locked": "{2 - coins} short"},
                       "1": {"text": "Sing", "nextnode": "song", "set": "coins += 1", "once": True},
                       "12": {"text": "Swim", "nextnode": "river"},
                       "x": {"text": "Fly", "nextnode": "gone"},
                       "w": {"text": "Wait", "nextnode": "night"}}},
        "song": {"set": "_roll = 3d1000", "textbody": "You roll {_roll}.", "options": ["bridge"]},
        "night": {"textbody": "Dark.", "options": [{"nextnode": "bridge", "if": "wet"}]},
        "river": {"textbody": "Cold.", "outcome": "lose"},
        "over": {"title": "Across", "textbody": "The bar lifts.", "outcome": "win"},
        "moon": {"textbody": "No play gets here."},
    },
}

INN = {
    "talestead": 2, "title": "The Inn", "start": "door",
    "variables": {"name": "Ann", "secret": 1, "bet": {"start": 1, "min": 1, "max": 9},
                  "bag": {"start": ["coin"], "label": "Pockets"}, "wet": {"start": False, "label": "Wet"},
                  "time": {"start": 3, "min": 0, "max": 6, "label": "Hours"}},
    "status": "*{name}*, {time} hours",
    "options": {"n": {"text": "Notebook", "reply": "{name} has {join(bag, ' and ')}."}},
    "game": {
        "door": {"textbody": "Who calls?", "options": {
            "1": {"text": "Hidden", "if": "false", "nextnode": "bar"},
            "2": {"text": "Say", "ask": "name", "reply": "Come in, {name}.", "set": "wet = true",
                  "nextnode": "bar"}}},
        "bar": {"title": "Bar", "textbody": ["A bar.", "{if 'key' in bag}The hook is bare.{end}", "A fire."],
                "options": {
                    "1": {"text": "Buy", "once": True, "reply": "A key.",
                          "set": "bag += 'key'; bag -= 'coin'; time -= 1"},
                    "2": {"text": "Bet", "ask": "bet", "reply": "You bet {bet}."},
                    "3": {"text": "Deeper", "call": "bar"}}}},
}


def write(name: str, story: object) -> Path:
    path = SCRATCH / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(story, ensure_ascii=False), "utf-8")
    return path


def write_sound(name: str, tenths: int = 1) -> Path:
    """Sounds of different lengths are different files."""
    with wave.open(str(SCRATCH / name), "wb") as sound:
        sound.setparams((1, 1, 8000, 0, "NONE", ""))
        sound.writeframes(bytes([120, 128, 136, 128]) * 200 * tenths)
    return SCRATCH / name


def find_font() -> str:
    return subprocess.check_output(["fc-match", "--format=%{file}", "DejaVu Sans Mono"], encoding="utf-8")


def export(story: Path, name: str = "page.html") -> Path:
    subprocess.run([CLI, "export", story, "-o", SCRATCH / name], check=True, capture_output=True)
    return SCRATCH / name


def play(story: Path, seed: int, keys: list[str], answers: Iterable[str] = (),
         *more: str) -> tuple[Any, str]:
    """What the C player prints: its JSON and its messages."""
    choices = [word for key in keys for word in ("--choose", key)]
    choices += [word for answer in answers for word in ("--answer", answer)]
    done = subprocess.run([str(CLI), "play", str(story), "--json", "--seed", str(seed), *choices, *more],
                          capture_output=True, check=False)
    assert done.stdout and b"Sanitizer" not in done.stderr, done.stderr
    return json.loads(done.stdout), done.stderr.decode()


def hostile_story() -> dict[str, Any]:
    """Each of HOSTILE is an id, a key and every kind of text, in a chain of passages."""
    game: dict[str, Any] = {"end": {"textbody": "{__proto__} {constructor}"}}
    for text, target in zip(HOSTILE, [*HOSTILE[1:], "end"]):
        plain = text.replace("{", "{{").replace("}", "}}")
        game[text] = {"title": text, "textbody": plain, "optionbody": plain, "image": "gone.png",
                      "imagealt": text, "set": "__proto__ += 1",
                      "options": {text: {"text": plain, "nextnode": target, "once": True}}}
    return {"title": HOSTILE[6], "author": HOSTILE[0], "start": HOSTILE[0], "game": game,
            "variables": {"__proto__": 0, "constructor": HOSTILE[5]}}


class Page(HTMLParser):
    """tags lists every element, and scripts has the content of each script by its id."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.tags: list[tuple[str, dict[str, str | None]]] = []
        self.scripts: dict[str | None, str] = {}
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data: str) -> None:
        if self.tags and self.tags[-1][0] == "script":
            self.scripts.setdefault(self.tags[-1][1].get("id"), data)
