"""Exported stories, played with clicks and keys. Arguments: as playing.py says."""
import copy

from web import pages, playing
from web.pages import TOLL
from web.playing import choose, in_chromium, notice, play_again, start, text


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
    play_again(browser, "#closing-again")
    choose(browser, "12")
    assert browser.texts("#closing > :is(p, h2)") == ["You Lose", "Endings found: 2 of 2", "Across"]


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
    browser.evaluate("void (performance.now = () => 1e9)")
    browser.click(".choice", count=2)
    assert text(browser) == "3"


def test_a_mistyped_number_takes_nothing(browser):
    start(browser, "twelve", {"game": {
        "0": {"textbody": "Doors", "options": [str(n) for n in range(1, 13)]},
        **{str(n): {"textbody": f"Room {n}"} for n in range(1, 13)}}})
    # The pause between two keys is made endless, so that a slow machine cannot pass it.
    browser.evaluate("void (setTimeout = (action) => { window.pause = action })")
    browser.press("1", "3", "4")
    browser.evaluate("pause()")
    assert text(browser) == "Doors"
    browser.press("1", "2")
    assert text(browser) == "Room 12"
    browser.press("Backspace", "1")
    browser.evaluate("pause()")
    assert text(browser) == "Room 1"


def test_an_ending_is_announced_and_its_buttons_take_the_arrows(browser):
    start(browser, "ending")
    choose(browser, "12")
    assert browser.texts(":focus") == ["Cold."]
    assert browser.texts("#announcement[role=status]") == ["You Lose. Endings found: 1 of 2"]
    browser.press("ArrowDown", "ArrowDown")
    assert browser.texts(":focus") == ["Play Again"]
    browser.press("ArrowUp", "Enter")
    assert (text(browser), browser.texts("#announcement span")) == ("You have 1.", [])


def test_a_player_sees_nothing_that_is_the_authors(browser):
    start(browser, "secrets", {"talestead": 2, "variables": {"culprit": "butler"}, "game": {
        "0": {"textbody": "A body.", "note": "the butler", "todo": True, "chapter": "butler's act",
              "options": [{"text": "Fly", "nextnode": "butler"}, {"text": "Walk", "nextnode": "1"}]},
        "1": {"textbody": "A hall.", "set": "butler += 1", "options": ["0"]}}})
    words = "[...document.querySelectorAll('body > :not(script)')].map((e) => e.textContent).join()"
    assert browser.texts(".reason") == ["This choice is not available."]
    assert "butler" not in browser.evaluate(words)
    choose(browser, "2")
    assert browser.texts("#note") == ["This part of the story is not finished."]
    assert "butler" not in browser.evaluate(words)
    start(browser, "unlabelled")
    assert browser.evaluate("[...document.querySelectorAll('header button')]"
                            ".filter((e) => e.checkVisibility()).map((e) => e.title)"
                            ) == ["Go Back", "Dark Page", "Play Again"]


@in_chromium
def test_a_screen_reader_gets_names(browser):
    def read(*roles):
        return {(node["name"]["value"], node.get("value", {}).get("value"))
                for node in browser.call("Accessibility.getFullAXTree")["nodes"]
                if node.get("role", {}).get("value") in roles}

    start(browser, "names")
    names = {name for name, _ in read("button")}
    assert {"Go Back", "Play Again", "Dark Page", "Pay 1 short", "Sing"} <= names
    assert "" not in names
    start(browser, "meters", pages.INN)
    assert read("meter", "textbox") == {("Hours", 3), ("Say", "Ann")}


def test_a_phone_with_large_text_fits_any_script(browser):
    def assert_fits():
        assert browser.evaluate("""[...document.querySelectorAll("body *")].filter((e) => {
          const { left, right } = e.getBoundingClientRect();
          return e.checkVisibility() && (left < -0.5 || right > document.documentElement.clientWidth + 0.5);
        }).map((e) => e.id || e.className || e.tagName)""") == []
        assert browser.evaluate("document.documentElement.scrollWidth") <= 320

    pages.write_sound("hum.wav")
    start(browser, "phone", {
        "talestead": 2, "title": "钥匙" * 40, "author": "a" * 80, "blurb": "b" * 80, "theme": "terminal",
        "status": "s" * 60, "variables": {
            "n": {"start": 1, "min": 0, "max": 9, "label": "v" * 90},
            "bag": {"start": ["i" * 50], "label": "Bag"}},
        "game": {
            "0": {"title": "t" * 40, "textbody": "שלום, עולם.\n\n" + "w" * 300, "sound": "hum.wav",
                  "options": {"k" * 60: {"text": "门" * 90, "nextnode": "1", "set": "n += 1"},
                              "a": {"text": "Answer" * 5, "ask": "n"}}},
            "1": {"title": "e" * 40, "textbody": "渡船在等。"}}})
    browser.resize(320)
    browser.evaluate("document.documentElement.style.fontSize = '200%'")
    assert_fits()
    browser.click("#begin")
    browser.click("#show-stats")
    assert_fits()
    assert browser.evaluate("document.querySelector('main').dir") == "rtl"
    browser.click("#show-stats")
    browser.press(*"k" * 60)
    assert browser.evaluate("document.querySelector('main').dir") == "ltr"
    assert_fits()
    browser.click("#again")
    assert_fits()
    browser.click("#ask-again")
    assert "started again" in notice(browser)
    assert_fits()


def test_printing_gives_the_play_so_far(browser):
    start(browser, "print", pages.INN)
    browser.press("1", "Enter", "1")
    assert browser.evaluate("dispatchEvent(new Event('beforeprint'));"
                            "[...document.querySelectorAll('#transcript :is(h1, h2, p, button)')]"
                            ".map((e) => e.textContent)") == [
        "The Inn", "Who calls?", "Say — “Ann”", "Come in, Ann.", "Bar", "A bar.", "A fire.", "Buy", "A key."]
    assert browser.texts("#transcript") == []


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
    for hostile in pages.HOSTILE:
        assert browser.texts("#heading, #text, #prompt, kbd, .label") == [hostile] * 5
        browser.click(".choice")
    browser.reload()
    assert text(browser) == f"{len(pages.HOSTILE)} {pages.HOSTILE[5]}"
    assert browser.evaluate("[document.images.length, 'broken' in window]") == [0, False]


def value(browser):
    return browser.evaluate("document.querySelector('input').value")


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
    assert (browser.texts(".stat"), browser.texts("#show-stats")) == (stats, [])
    browser.resize(360)
    assert browser.texts(".stat") == []
    browser.click("#show-stats")
    assert browser.texts(".stat") == stats
    assert browser.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_halt_says_so_and_goes_back(browser):
    start(browser, "halt", pages.INN)
    browser.press("1", "Enter", *"3" * 9)
    assert browser.texts("#closing-title, #note, .choice") == [
        "The Story Cannot Go On", "This part of the story is not finished."]
    browser.reload()
    browser.click("#closing-back")
    assert browser.texts("kbd") == ["1", "2", "3", "n"]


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
    for url in browser.requests():
        assert url.startswith("data:") or (url.startswith(pages.SCRATCH.as_uri()) and ".html" in url), url
    assert browser.errors() == [], browser.errors()


def test_the_policy_refuses_other_files_and_scripts(browser):
    start(browser, "policy")
    assert browser.evaluate("""new Promise((resolve) => {
      const refused = [];
      addEventListener("securitypolicyviolation", (event) => {
        if (refused.push(event.effectiveDirective) === 2) resolve(refused.sort());
      });
      document.body.appendChild(document.createElement("script")).textContent = "window.broken = 1";
      new Image().src = URL.createObjectURL(new Blob([""]));
    })""") == ["img-src", "script-src-elem"]


playing.run(globals())
