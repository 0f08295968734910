"""The page keeps a play through edits as the desktop does: unit/story/test-trails.c explains the cases.

Arguments: as playing.py says."""
import json
from functools import partial

from support import tap
from web import pages, playing

FOLDER = tap.SOURCE / "tests/fixtures/saves"

# The other tests use the real mouse and keyboard. One script for each step is many times quicker.
TAKE_STEP = """((step) => {
  const texts = (selector) => [...document.querySelectorAll(selector)].map((e) => e.textContent);
  for (const key of step.choose || []) {
    const control = document.querySelector(`[data-key="${key}"]`);
    if (control.tagName === "INPUT") control.value = step.answer;
    (control.tagName === "INPUT" ? control.nextSibling : control).click();
  }
  for (let i = 0; i < (step.back || 0); i++) document.querySelector("#back").click();
  return [[...texts("#text p"), ...texts(".label, .answer button").map((label) => `[${label}]`)].join(" "),
    texts("#notice")[0]];
})(%s)"""


def open_edited(browser, name, step):
    text = (FOLDER / step["open"]).read_text("utf-8")
    for old, new in step.get("edits", []):
        assert old in text
        text = text.replace(old, new)
    (pages.SCRATCH / "s.tale").write_text(text, "utf-8")
    browser.open(pages.export(pages.SCRATCH / "s.tale", name + ".html"))


def follow(name, steps, browser):
    shown = []
    for step in steps:
        if "open" in step:
            open_edited(browser, name, step)
        page, notice = browser.evaluate(TAKE_STEP % json.dumps(step))
        shown.append(page)
        assert step.get("shows", "") in page, page
        assert not step.get("whole") or page == step["shows"], page
        assert not step.get("same") or page == shown[0], shown
        assert ("has changed" in notice) == step.get("fallenBack", False), notice


CASES = json.loads((FOLDER / "cases.json").read_text("utf-8"))
playing.run({"test_" + name: partial(follow, name, steps) for name, steps in CASES.items()})
