"""Twee exports of format 2, played in SugarCube itself beside the C player.

Arguments: talestead-cli, any story published with SugarCube 2.37, and how many random stories. SugarCube is
on no package registry, so Meson does not run this.
"""
import html
import json
import random
import re
import sys
from pathlib import Path

from support import tap
from web import pages
from web.chromium import Chromium
from web.random_stories import ANSWERS, VARIABLES_2, Format2Writer, limit_stories

ENGINE = re.sub(r"<tw-storydata name=.*?</tw-storydata>", "{{STORY_DATA}}",
                Path(sys.argv[2]).read_text("utf-8"), count=1, flags=re.DOTALL)
MAX_STEPS = 25

# SugarCube reports a fault of the script in a dialog, which would stop the browser.
NO_DIALOGS = "window.alerts = []; window.alert = (text) => alerts.push(text);"

# Notes each die that falls, which the C player is then given.
ROLLS = """window.rolls = [];
setup.roll = (low, high) => rolls[rolls.push(random(low, high)) - 1];
"""

READ = """{
  const { State, setup } = SugarCube;
  const page = document.querySelector("#passages > .passage:last-child");
  const words = (element) => {
    const copy = element ? element.cloneNode(true) : document.createElement("p");
    copy.querySelectorAll("br").forEach((end) => end.replaceWith("\\n"));
    return copy.textContent;
  };
  const find = (selector) => words(page.querySelector(selector));
  const all = (selector) => [...page.querySelectorAll(selector)];
  ({
    node: State.passage, text: find(".talestead-text"), prompt: find(".talestead-prompt"),
    status: find(".talestead-status"), fault: find(".talestead-fault span"),
    reply: find(all(".talestead-exchange").length ? ".talestead-exchange:last-child .talestead-reply"
      : ".talestead-arrival .talestead-reply"),
    options: all(".talestead-choice").map((choice) => words(choice.querySelector("a, button"))),
    asks: all(".talestead-choice").map((choice) => choice.querySelector("input") !== null),
    disabled: all(".talestead-locked").map(words), errors: all(".error").map(words), rolls,
    variables: setup.story.slots.map((slot) => State.variables[slot]),
  });
}"""

CHOOSE = """((choice, typed) => {
  const input = choice.querySelector("input");
  if (input) input.value = typed;
  choice.querySelector("a, button").click();
  return choice.isConnected ? choice.querySelector(".refusal").textContent : null;
})(document.querySelectorAll(".talestead-choice")[%d], %s)"""


class SmallNumbers(Format2Writer):
    """SugarCube does not stop numbers at a thousand million, and reads no prompt for labels as it plays."""

    def number(self, depth, dice):
        return super().number(min(depth, 2), dice).replace("1000000000", "11").replace("d1000", "d12")

    def option(self):
        return super().option() | {"text": "Go " + self.prose(0, ["end"])}

    def story(self):
        ranges = {name: {"start": 2, "min": -30, "max": 30} for name in ("b", "金", "_c")}
        return super().story() | {"variables": VARIABLES_2 | ranges}


def publish(story, seed):
    """As Twine would, but with this seed for {any}."""
    twee = pages.export(story, "story.twee").read_text("utf-8")
    twee = twee.replace("`random(1, 999999999)`", str(seed)).replace("random(1, ", "setup.roll(1, ")
    passages, code = {}, {}
    for block in re.split(r"^:: ", twee, flags=re.MULTILINE)[1:]:
        header, body = block.split("\n", 1)
        name, tag = re.match(r"((?:\\.|[^[{])*)(?:\[(\w+)\])?", header).groups()
        (code if tag else passages)[tag or re.sub(r"\\(.)", r"\1", name).strip()] = body.rstrip()
    start = json.loads(passages.pop("StoryData"))["start"]
    del passages["StoryTitle"]
    data = (f'<tw-storydata name="T" startnode="{list(passages).index(start) + 1}" ifid="A" hidden>'
            f'<style role="stylesheet" type="text/twine-css">{code["stylesheet"]}</style>'
            f'<script role="script" type="text/twine-javascript">{ROLLS}{code["script"]}</script>'
            + "".join(f'<tw-passagedata pid="{i}" name="{html.escape(name)}" tags="">{html.escape(body)}'
                      "</tw-passagedata>" for i, (name, body) in enumerate(passages.items(), 1))
            + "</tw-storydata>")
    page = pages.SCRATCH / f"{story.stem}-{seed}.html"
    page.write_text(ENGINE.replace("{{STORY_DATA}}", data), "utf-8")
    return page


def wait_until_shown(browser):
    alerts = browser.evaluate("""new Promise(function look(done) {
      if (alerts.length || (document.querySelector(".passage") && !document.documentElement.dataset.init)) {
        done(alerts);
      } else {
        requestAnimationFrame(() => look(done));
      }
    })""")
    assert not alerts, alerts


def start(browser, story, seed=1):
    browser.evaluate("try { sessionStorage.clear() } catch (error) {}")
    browser.open(publish(story, seed))
    wait_until_shown(browser)


def plain(text):
    """Emphasis is paired before play, and a page has its own idea of white space."""
    return " ".join((text or "").replace("*", "").split())


def assert_same(page, native, messages, where):
    step = native["steps"][-1]
    for name in ("node", "text", "prompt", "reply", "status"):
        assert plain(page[name]) == plain(step[name]), (where, name, page[name], step[name])
    assert list(map(plain, page["options"])) == [plain(o["label"]) for o in step["options"]], (where, page)
    assert list(map(plain, page["disabled"])) == [
        plain(f"{o['label']} {o['reason']}") for o in step["disabled"]], (where, page, step)
    assert page["asks"] == [o["ask"] is not None for o in step["options"]], where
    assert page["variables"] == list(native["variables"].values()), (where, page, native["variables"])
    assert not page["errors"], (where, page["errors"])
    if not step["disabled"]:
        assert bool(page["fault"]) == ("cannot go on" in messages) and page["fault"] in messages, where


def wander(browser, story, seed):
    """Goes back now and then. Returns each page that was compared."""
    whim = random.Random(seed)
    start(browser, story, seed)
    moves, seen = [], []
    for _ in range(MAX_STEPS):
        page = browser.evaluate(READ)
        rolls = ["--rolls", ",".join(map(str, page["rolls"]))] if page["rolls"] else []
        native, messages = pages.play(story, seed, [key for key, _, _ in moves],
                                      [typed for _, typed, _ in moves if typed is not None], *rolls)
        assert_same(page, native, messages, (story.name, seed, moves))
        seen.append(page)
        if moves and (whim.random() < 0.15 or not page["options"]):
            browser.evaluate(f"rolls.length = {moves.pop()[2]}; SugarCube.Engine.backward()")
        elif page["options"]:
            index = whim.randrange(len(page["options"]))
            typed = whim.choice(ANSWERS).replace("\n", " ") if page["asks"][index] else None
            if not browser.evaluate(CHOOSE % (index, json.dumps(typed))):
                moves.append((native["steps"][-1]["options"][index]["key"], typed, len(page["rolls"])))
        else:
            break
    return seen


def test_random_stories(browser):
    count = int(sys.argv[3])
    seen = [page for seed in range(count)
            for page in wander(browser, pages.write(f"random-{seed}.tale", SmallNumbers(seed).story()), seed)]
    print(f"# {len(seen)} steps, {sum(bool(page['reply']) for page in seen)} with a reply")
    assert len(seen) > 10 * count


def test_limits(browser):
    for reason, story in limit_stories().items():
        seen = wander(browser, pages.write("limit.tale", story), 1)
        assert any(reason in page["fault"] for page in seen), reason


def test_bundled_stories(browser):
    for story in sorted((tap.SOURCE / "data/stories").glob("*.tale")):
        for seed in range(4) if re.search(r'"talestead": 2', story.read_text("utf-8")) else []:
            wander(browser, story, seed)


def test_typed_text_stays_text(browser):
    start(browser, pages.write("inn.tale", pages.INN))
    for typed in [*pages.HOSTILE[:4], *pages.HOSTILE[5:7], "<<run window.broken = 1>> $secret [[bar]] ''a''",
                  "?x `1` @@a;b@@ &lt;b&gt; http://a.invalid/ /* c */ %s"]:
        browser.click("input")
        browser.evaluate("document.activeElement.select()")
        browser.insert(typed)
        browser.press("Enter")
        browser.click(".talestead-choice:last-child a")
        browser.reload()
        wait_until_shown(browser)
        assert browser.texts(".talestead-status, .talestead-reply") == [
            f"{typed}, 3 hours", f"Come in, {typed}.", f"{typed} has coin."]
        assert browser.evaluate("[document.images.length, 'broken' in window]") == [0, False]
        browser.evaluate("SugarCube.Engine.go(-2)")


def test_notices_stats_and_gaps(browser):
    start(browser, pages.write("shown.tale", pages.INN))
    browser.click(".answer button")
    assert browser.evaluate("document.querySelector('.talestead-text').innerText") == "A bar.\n\nA fire."
    browser.click(".talestead-choice a")
    assert browser.texts(".notices li") == ["Wet: yes", "Gained: key", "Lost: coin", "Hours −1"]
    assert browser.texts(".stat") == ["Pockets key", "Wet yes", "Hours 2 / 6"]


def test_nothing_went_wrong(browser):
    assert browser.reported("Runtime.exceptionThrown") == []


with Chromium() as chromium:
    chromium.call("Page.addScriptToEvaluateOnNewDocument", source=NO_DIALOGS)
    chromium.emulate(1000, "dark")
    tap.run(globals(), chromium)
