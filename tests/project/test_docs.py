"""The stories in docs/ open, and commands print what the pages say. Argument: talestead-cli.

A block fenced as "json complete" is a whole story. Any words after those are the problem codes that
it is meant to draw. A "console" block after it is one command, run on it as story.tale, and its output.
"""
import json
import re
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

from support import tap

CLI = Path(sys.argv[1]).resolve()
DOCS = tap.SOURCE / "docs"


def blocks(page):
    return [(fence.split(), body) for fence, body in
            re.findall(r"^```(.*?)\n(.*?)^```$", page.read_text("utf-8"), re.MULTILINE | re.DOTALL)]


def is_story(fence):
    return fence[:2] == ["json", "complete"]


def run(story, *arguments):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "story.tale").write_text(story, "utf-8")
        return subprocess.run([CLI, *arguments], cwd=folder, stdin=subprocess.DEVNULL,
                              stdout=subprocess.PIPE, encoding="utf-8", check=False).stdout


def check(story):
    report = json.loads(run(story, "check", "story.tale", "--json"))
    assert report["complete"], (story, report)
    return report["problems"]


def test_complete_stories_draw_only_the_problems_they_name():
    stories = [(page.name, fence[2:], body) for page in DOCS.glob("*.md")
               for fence, body in blocks(page) if is_story(fence)]
    assert stories
    for name, codes, story in stories:
        problems = check(story)
        assert [problem["code"] for problem in problems] == codes, (name, story, problems)


def test_commands_print_what_is_shown():
    n_run = 0
    for page in DOCS.glob("*.md"):
        story = None
        for fence, body in blocks(page):
            if is_story(fence):
                story = body
            elif fence == ["console"] and story:
                command, shown = body.split("\n", 1)
                arguments = shlex.split(command)[2:]
                printed = run(story, *arguments)
                read = json.loads if "--json" in arguments else str
                assert read(printed) == read(shown), f"{page.name}: {command}\n{printed}"
                n_run += 1
    assert n_run


def test_the_tutorial_quotes_its_fault_and_mends_it():
    page = DOCS / "writing-by-hand.md"
    (_, faulty), (_, choice) = blocks(page)[-2:]
    assert "> " + check(faulty)[0]["message"] in page.read_text("utf-8")
    assert not check(faulty.replace('"once": true }', '"once": true },\n' + choice))


def test_every_link_leads_somewhere():
    pages = [tap.SOURCE / "README.md", *DOCS.glob("*.md")]
    broken = []
    for page in pages:
        prose = re.sub(r"^```.*?^```$|`[^`\n]*`", "", page.read_text("utf-8"), flags=re.MULTILINE | re.DOTALL)
        for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
            target = page.parent / path if path else page
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"),
                                  re.MULTILINE) if anchor and target.exists() else []
            if not target.exists() or (anchor and anchor not in [
                    re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert not broken, broken
    assert all(f"docs/{page.name}" in pages[0].read_text("utf-8") for page in pages[1:])


tap.run(globals())
