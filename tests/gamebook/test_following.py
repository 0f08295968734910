"""Follows the printed instructions of gamebooks, and compares with play. Argument: talestead-cli."""
import json
import os
import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from gamebook import paper_stories, printed
from gamebook.english import fold
from gamebook.reader import Reader
from support import tap

CLI = Path(sys.argv[1]).resolve()
SCRATCH = tempfile.TemporaryDirectory()
N_STORIES = int(os.environ.get("TALESTEAD_TEST_STORIES", 1000)) // 50
ENDINGS = {"win": "youwin", "lose": "youlose", None: "theend"}


def label_with_keys(story):
    """So that a choice in print can be given to play. The logic is as it was."""
    for passage in [story, *story["game"].values()]:
        passage.pop("image", None)
        for key, option in passage.get("options", {}).items():
            option["text"] = f"k{key} {option['text']}"
    return story


def print_book(story, paper):
    path = Path(SCRATCH.name, "story.tale")
    path.write_text(json.dumps(label_with_keys(story)))
    subprocess.run([CLI, "export", path, "-o", path.with_suffix(".pdf"), "--paper", paper], check=True,
                   capture_output=True)
    return path, printed.read(path.with_suffix(".pdf"))


def follow(path, book, seed, answers, n_choices):
    """Returns the last passage, and how many choices were compared."""
    dice = random.Random(seed)
    reader = Reader(book, dice, answers)
    keys, steps = [], []
    while not reader.is_lost and len(reader.sheet.boxes.get("way back", [])) < 8:
        steps.append((reader.seen,
                      [(c.label.split()[0][1:], reader.pattern(c.label)) for c in reader.choices]))
        if not reader.choices or len(keys) == n_choices:
            break
        place = dice.randrange(len(reader.choices))
        keys.append(steps[-1][1][place][0])
        reader.choose(reader.choices[place])
    if not steps:
        return None, 0

    command = [CLI, "play", path, "--json", "--rolls", ",".join(map(str, reader.rolls + [1]))]
    command += [f"--choose={key}" for key in keys[:len(steps) - 1]]
    command += [f"--answer={a}" for a in reader.answers]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    assert done.stdout, (seed, keys, done.stderr)
    play = json.loads(done.stdout)
    assert len(play["steps"]) == len(steps)
    for step, (seen, choices) in zip(play["steps"], steps):
        ending = ENDINGS[play["outcome"]] if play["ended"] and step is play["steps"][-1] else ""
        shown = fold("".join(step[part] or "" for part in ("reply", "title", "text", "prompt"))) + ending
        assert re.fullmatch(seen, shown), (seed, keys, step, seen)
        assert [key for key, _ in choices] == [option["key"] for option in step["options"]], (seed, step)
        assert all(re.fullmatch(label, fold(option["label"]))
                   for (_, label), option in zip(choices, step["options"])), (seed, step, choices)
    return play["steps"][-1]["node"] if play["ended"] else None, len(steps) - 1


def follow_bundled(name, paper, answers):
    story = json.loads(re.sub(r"(?m)^ *//.*", "", (tap.SOURCE / "data/stories" / name).read_text()))
    path, book = print_book(story, paper)
    return {follow(path, book, seed, answers, 150)[0] for seed in range(13)} - {None}


def test_the_yellow_door():
    assert len(follow_bundled("the-yellow-door.tale", "a4", [])) >= 2


def test_short_weight():
    assert len(follow_bundled("short-weight.tale", "a5", ["Doris", "rug", "Pym", "bread"])) >= 2


def test_random_stories():
    n_choices = 0
    for seed in range(N_STORIES):
        path, book = print_book(paper_stories.Writer(seed).story(), ["a5", "a4", "letter"][seed % 3])
        n_choices += sum(follow(path, book, seed * 10 + i, paper_stories.ANSWERS, 40)[1] for i in range(3))
    assert n_choices > 40 * N_STORIES


try:
    tap.require("pdftohtml")
except tap.Skip as reason:
    tap.skip_all(reason)
tap.run(globals())
