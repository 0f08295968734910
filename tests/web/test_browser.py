"""Exported stories, played in headless Chromium. Argument: talestead-cli."""
import copy
import json

from support import tap
from web import pages
from web.browser import Browser

TOLL = {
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


def start(browser, name, story=None, fragment=""):
    """Each name is a page of its own, with its own saved place."""
    browser.emulate(900, "light")
    browser.open(pages.export(pages.write(name + ".tale", story or TOLL), name + ".html"), fragment)


def choose(browser, *keys):
    for key in keys:
        browser.click(f'[data-key="{key}"]')


def text(browser):
    return browser.texts("#text p")[0]


def test_clicking_through_to_an_ending(browser):
    start(browser, "click", fragment="#seed=7")
    assert browser.texts("h1, h2") == ["The Toll", "Bridge"]
    assert browser.texts("#text p") == ["You have 1.", "Pay now, or 5 * 3 * 2."]
    assert (browser.texts("strong"), browser.texts("em")) == (["1", "or"], ["now", "or"])
    assert browser.texts("[aria-disabled=true] .label") == ["Pay", "Fly"]
    choose(browser, "p", "x", "1")
    assert text(browser) == pages.play(pages.SCRATCH / "click.tale", 7, ["1"])[0]["steps"][1]["text"]
    choose(browser, "1")
    assert browser.texts(".label") == ["Pay", "Swim", "Fly", "Wait"]
    choose(browser, "p")
    assert browser.texts("#closing > :is(p, h2)") == ["You Win", "Across", "Endings found: 1 of 2"]
    browser.click("#closing-again")
    choose(browser, "12")
    assert browser.texts("#closing > :is(p, h2)") == ["You Lose", "Endings found: 2 of 2", "Across"]


def test_back_and_reload_keep_the_dice(browser):
    start(browser, "back")
    choose(browser, "1")
    rolled = text(browser)
    browser.reload()
    assert text(browser) == rolled
    browser.click("#back")
    browser.reload()
    assert text(browser) == "You have 1."
    choose(browser, "1")
    assert text(browser) == rolled
    browser.click("#again")
    assert text(browser) == "You have 1."
    browser.click("#back")
    assert text(browser) == rolled


def test_keys(browser):
    start(browser, "keys")
    assert browser.texts("kbd") == ["p", "1", "2", "x", "w"]
    story = copy.deepcopy(TOLL)
    story["game"]["bridge"]["optionbody"] = "1: Sing, 12: Swim"
    start(browser, "keys", story)
    browser.press("1", "2")
    assert text(browser) == "Cold."
    browser.press("Backspace", "W")
    assert browser.texts("#closing > :is(p, h2)") == ["The Story Cannot Go On",
                                                      "None of this passage’s choices is available."]
    browser.press("Backspace", "1", "Enter")
    browser.press("1", held=True)
    assert text(browser).startswith("You roll")
    browser.press("1", "ArrowDown", "ArrowDown", "ArrowUp", "Enter")
    assert text(browser) == "The bar lifts."


def test_a_double_click_chooses_once(browser):
    start(browser, "double", {"variables": {"n": 0}, "game": {
        "0": {"textbody": "{n}", "set": "n += 1", "options": ["0"]}}})
    choose(browser, "1")
    browser.evaluate("performance.now = () => 1e9")
    browser.click(".choice", count=2)
    assert text(browser) == "3"


def test_a_saved_place_survives_an_edit(browser):
    start(browser, "edit")
    choose(browser, "1", "1", "p")
    edited = copy.deepcopy(TOLL)
    options = edited["game"]["bridge"]["options"]
    options["s"] = options.pop("1")
    options["p"]["if"] = "coins > 9"
    start(browser, "edit", edited)
    assert text(browser) == "You have 2."
    assert "has changed" in browser.texts("#notice")[0]
    start(browser, "edit")
    assert (text(browser), browser.texts("#notice")) == ("The bar lifts.", [])


def test_bad_storage_does_not_stop_play(browser):
    start(browser, "storage")
    for saved in ("{", "null", '{"seed": -1.5, "route": [7], "endings": 3}'):
        browser.evaluate(f"for (const name of Object.keys(localStorage)) localStorage[name] = '{saved}'")
        browser.evaluate("history.replaceState(null, '')")
        browser.reload()
        assert text(browser) == "You have 1."
    browser.evaluate("Storage.prototype.setItem = () => { throw new Error('full') }")
    choose(browser, "12")
    assert (text(browser), browser.texts("#notice")) == ("Cold.", ["This browser is not keeping your place."])
    browser.reload()
    assert text(browser) == "Cold."


def test_a_later_visit_resumes(browser):
    start(browser, "visit")
    choose(browser, "12")
    start(browser, "another")
    assert text(browser) == "You have 1."
    start(browser, "visit")
    assert text(browser) == "Cold."


def test_variables_and_dark_page(browser):
    paper = "getComputedStyle(document.body).backgroundColor"
    start(browser, "settings")
    light = browser.evaluate(paper)
    assert browser.texts("#variables li") == []
    browser.click("#show-variables")
    browser.click("#dark")
    choose(browser, "1")
    browser.reload()
    assert browser.texts("#variables li") == ["coins 2", "wet no"]
    dark = browser.evaluate(paper)
    assert dark != light
    browser.click("#dark")
    assert browser.evaluate(paper) == light
    browser.emulate(900, "dark")
    browser.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert browser.evaluate(paper) == dark


def test_a_screen_reader_gets_names_and_the_new_passage(browser):
    start(browser, "names")
    nodes = browser.call("Accessibility.getFullAXTree")["nodes"]
    names = {node["name"]["value"] for node in nodes if node.get("role", {}).get("value") == "button"}
    assert {"Go Back", "Play Again", "Variables", "Dark Page", "Pay 1 short", "Sing"} <= names
    assert "" not in names
    choose(browser, "12")
    assert browser.texts(":focus") == ["Cold."]


def test_a_phone_fits_any_script(browser):
    start(browser, "phone", {"title": "钥匙" * 40, "variables": {"v" * 90: 1}, "game": {
        "0": {"textbody": "שלום, עולם.\n\n" + "w" * 300,
              "options": {"k" * 60: {"text": "门" * 90, "nextnode": "1"}}},
        "1": {"textbody": "渡船在等。"}}})
    browser.emulate(360, "light")
    browser.click("#show-variables")
    assert browser.evaluate("document.documentElement.scrollWidth") <= 360
    assert browser.evaluate("document.querySelector('main').dir") == "rtl"
    browser.click(".choice")
    assert browser.evaluate("document.querySelector('main').dir") == "ltr"


def test_pictures(browser):
    (pages.SCRATCH / "a.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30">'
                                         '<script>top.broken = 1</script><image href="other.png"/></svg>')
    start(browser, "pictures", {"game": {
        "0": {"textbody": "x", "image": "a.svg", "imagealt": "A quay", "options": ["1"]},
        "1": {"textbody": "x", "image": "gone.png", "imagealt": "A ferry"}}})
    assert browser.evaluate("{ const i = document.images[0];"
                            "i.decode().then(() => [i.alt, i.naturalWidth, 'broken' in window]) }"
                            ) == ["A quay", 40, False]
    choose(browser, "1")
    assert browser.texts("#picture") == ["A ferry\nThis picture cannot be shown."]


def test_text_stays_text(browser):
    start(browser, "hostile", pages.hostile_story())
    assert browser.texts("h1, #author") == [pages.HOSTILE[6], pages.HOSTILE[0]]
    browser.click("#show-variables")
    for hostile in pages.HOSTILE:
        assert browser.texts("#heading, #text, #prompt, kbd, .label") == [hostile] * 5
        browser.click(".choice")
    browser.reload()
    assert text(browser) == f"{len(pages.HOSTILE)} {pages.HOSTILE[5]}"
    assert browser.evaluate("[document.images.length, 'broken' in window]") == [0, False]


def value(browser):
    return browser.evaluate("document.querySelector('input').value")


def test_a_place_saved_by_the_first_release_opens(browser):
    start(browser, "released")
    saved = {"seed": 7, "route": [["1", "song"], ["1", "bridge"], ["p", "over"]],
             "endings": ["river", "over"], "dark": True, "showsVariables": True, "time": 1798200000000}
    browser.evaluate(f"localStorage[history.state.name] = {json.dumps(json.dumps(saved))};"
                     "history.replaceState(null, '')")
    browser.reload()
    assert (text(browser), browser.texts("#note, #notice")) == ("The bar lifts.", ["Endings found: 2 of 2"])
    assert browser.texts("#variables li") == ["coins 2", "wet no"]
    browser.press("Backspace", "Backspace")
    assert text(browser) == pages.play(pages.SCRATCH / "released.tale", 7, ["1"])[0]["steps"][1]["text"]


def test_typing_an_answer(browser):
    start(browser, "ask", pages.INN)
    assert (browser.texts("kbd"), value(browser)) == (["1", "n"], "Ann")
    browser.press("1")
    browser.press("1", held=True)
    browser.press("n", "1", "x", "Backspace")
    assert (text(browser), value(browser)) == ("Who calls?", "n1")
    browser.press("Enter")
    assert browser.texts("#status, #taken, #reply p, #reply li") == [
        "n1, 3 hours", "Say — “n1”", "Come in, n1.", "Wet: yes"]
    assert browser.texts(":focus") == ["Come in, n1."]

    browser.press("2", "1", "0", "Enter")
    assert (browser.texts("[role=alert]"), value(browser)) == (["Type a whole number from 1 to 9."], "10")
    browser.press("Backspace")
    assert browser.texts("[role=alert]") == [""]
    browser.press("Backspace", "4")
    browser.click(".answer button")
    browser.reload()
    assert (browser.texts("#status, .exchange p"), value(browser)) == (
        ["n1, 3 hours", "Bet — “4”", "You bet 4."], "4")
    browser.press("Backspace", "Backspace", "1", "B", "Enter")
    assert browser.texts("#status") == ["B, 3 hours"]


def test_a_conversation(browser):
    start(browser, "talk", pages.INN)
    browser.press("1", "Enter")
    assert browser.texts("#text p") == ["A bar.", "A fire."]
    browser.press("1")
    assert browser.texts("#text p") == ["A bar.", "The hook is bare.", "A fire."]
    assert browser.texts(":focus :is(p, li, .spoken)") == [
        "Buy", "A key.", "Gained: key", "Lost: coin", "Hours −1", "The hook is bare."]
    assert browser.texts("kbd") == ["1", "2", "n"]
    browser.press(*"n" * 14)
    assert len(browser.texts(".exchange")) == 12
    assert browser.evaluate("document.querySelector('#choices').getBoundingClientRect().bottom < innerHeight")
    browser.click("#earlier")
    assert len(browser.texts(".exchange")) == 15


def test_the_panel_shows_only_what_has_a_label(browser):
    start(browser, "panel", pages.INN)
    stats = ["Pockets coin", "Wet no", "Hours 3 / 6"]
    assert (browser.texts(".stat"), browser.texts("#show-variables, #show-stats")) == (stats, [])
    nodes = browser.call("Accessibility.getFullAXTree")["nodes"]
    assert {(node["name"]["value"], node["value"]["value"]) for node in nodes
            if node.get("role", {}).get("value") in ("meter", "textbox")} == {("Hours", 3), ("Say", "Ann")}
    browser.emulate(360, "light")
    assert browser.texts(".stat") == []
    browser.click("#show-stats")
    assert (browser.texts(".stat"), browser.texts("#variables")) == (stats, [])
    assert browser.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_halt_says_why_and_goes_back(browser):
    start(browser, "halt", pages.INN)
    browser.press("1", "Enter", *"3" * 9)
    assert browser.texts("#closing-title, #note, .choice") == [
        "The Story Cannot Go On", "Side scenes can be called inside each other at most 8 deep."]
    browser.reload()
    browser.click("#closing-back")
    assert browser.texts("kbd") == ["1", "2", "3", "n"]


def test_a_saved_conversation_survives_new_keys(browser):
    start(browser, "shifted", pages.INN)
    browser.press("1", "Enter", "2", "7", "Enter", "1")
    edited = copy.deepcopy(pages.INN)
    bar = edited["game"]["bar"]
    bar["options"] = [{"text": "Sit", "reply": "No."}, *bar["options"].values()]
    start(browser, "shifted", edited)
    assert browser.texts(".exchange > p, #notice") == ["You bet 7.", "A key."]


def test_typed_text_stays_text(browser):
    start(browser, "typed", pages.INN)
    for typed in [*pages.HOSTILE[:4], *pages.HOSTILE[5:7], "{secret} *a* **b** %s $1"]:
        browser.press("1")
        browser.insert(typed)
        browser.press("Enter", "n")
        browser.reload()
        assert browser.texts("#status, #taken, #reply p, .exchange > p") == [
            f"{typed}, 3 hours", f"Say — “{typed}”", f"Come in, {typed}.", f"{typed} has coin."]
        assert browser.evaluate("[document.images.length, 'broken' in window]") == [0, False]
        browser.press("Backspace", "Backspace")


def test_nothing_was_requested_and_nothing_went_wrong(browser):
    requests = browser.reported("Network.requestWillBeSent")
    assert requests
    for request in requests:
        url = request["request"]["url"]
        assert url.startswith("data:" if request["type"] != "Document" else pages.SCRATCH.as_uri()), url
    assert browser.reported("Runtime.exceptionThrown") + browser.reported("Log.entryAdded") == []


def test_the_policy_refuses_other_files_and_scripts(browser):
    start(browser, "policy")
    assert browser.evaluate("""new Promise((resolve) => {
      const refused = [];
      addEventListener("securitypolicyviolation", (event) => {
        if (refused.push(event.effectiveDirective) === 2) resolve(refused.sort());
      });
      document.body.appendChild(document.createElement("script")).textContent = "window.broken = 1";
      new Image().src = "a.svg";
    })""") == ["img-src", "script-src-elem"]


try:
    tap.require("chromium")
except tap.Skip as reason:
    tap.skip_all(reason)
with Browser() as chromium:
    tap.run(globals(), chromium)
