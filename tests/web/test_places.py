"""A player's place is safe: in tabs, reloads and the browser's history. Arguments: as playing.py says."""
import json

from support import tap
from web import pages, playing
from web.pages import TOLL
from web.playing import choose, notice, play_again, start, text

RELEASED = tap.SOURCE / "tests/fixtures/released"
ID = "5B0E7C1A-93D4-4F6B-8A27-0C1D2E3F4A5B"


def wait_for_text(browser, wanted):
    browser.wait_for(lambda: text(browser), wanted)


def go(browser, steps, wanted):
    browser.evaluate(f"void setTimeout(() => history.go({steps}))")
    wait_for_text(browser, wanted)


def wait_until_stored(browser, words):
    """A browser passes storage from one tab's process to another's in its own time."""
    browser.wait_for(lambda: browser.evaluate(
        "Object.values(localStorage).some((game) => game.includes(location.pathname) &&"
        f"game.includes({json.dumps(words)}))"), True)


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


def test_play_again_asks_and_can_be_undone_after_a_reload(browser):
    start(browser, "again")
    choose(browser, "1")
    rolled = text(browser)
    browser.click("#again")
    assert browser.texts("#ask-title, :focus") == ["Play Again From the Start?", "Keep My Place"]
    browser.press("1", "Backspace", "Enter")
    assert (text(browser), browser.texts("dialog")) == (rolled, [])
    play_again(browser)
    play_again(browser)
    browser.reload()
    assert (text(browser), notice(browser)) == ("You have 1.", "You have started again.")
    browser.click("#undo")
    assert (text(browser), notice(browser)) == (rolled, "")

    play_again(browser)
    choose(browser, "12")
    for wanted in (rolled, "Cold."):
        browser.click("#again")
        browser.click("#ask-earlier")
        assert text(browser) == wanted


def test_an_older_tab_overwrites_nothing(browser):
    older = browser.new_tab()
    start(browser, "tabs")
    # As a tab that the browser has frozen, it hears of nothing until it is used.
    browser.evaluate("void (Progress.prototype.catchUp = new Proxy(Progress.prototype.catchUp, {"
                     "apply: (real, self) => event.type === 'click' && real.call(self)}))")
    newer = browser.new_tab()
    start(browser, "tabs")
    choose(browser, "12")
    browser.click("#back")
    choose(browser, "1", "1", "p")

    browser.switch_to(older)
    wait_until_stored(browser, '"over"')
    assert text(browser) == "You have 1."
    browser.click("#dark")
    choose(browser, "w")
    assert (text(browser), browser.texts("#note")) == ("The bar lifts.", ["Endings found: 2 of 2"])
    assert "another tab" in notice(browser)

    browser.click("#back")
    browser.switch_to(newer)
    wait_for_text(browser, "You have 2.")
    assert browser.evaluate("document.documentElement.className") == "dark"


def test_a_tab_with_an_older_export_loads_the_newer(browser):
    older = browser.new_tab()
    start(browser, "editions")
    browser.new_tab()
    start(browser, "editions", {**TOLL, "game": {**TOLL["game"], "gone": {"textbody": "Airborne."}}})
    choose(browser, "x")
    browser.switch_to(older)
    wait_for_text(browser, "Airborne.")


def test_an_id_says_which_story_it_is(browser):
    start(browser, "lasting", {**TOLL, "id": ID})
    choose(browser, "12")
    start(browser, "lasting", {**TOLL, "id": ID.replace("5", "6")})
    assert text(browser) == "You have 1."
    rewritten = {"id": ID, "title": "New", "start": "a", "game": {"a": {"textbody": "Bank."},
                                                                  "river": {"textbody": "Warm."}}}
    start(browser, "lasting", rewritten)
    assert text(browser) == "Warm."
    # Whether local files share their storage is up to the browser.
    if browser.site:
        start(browser, "renamed", rewritten)
        assert text(browser) == "Warm."
        start(browser, "begun-as-a-copy", {**pages.INN, "id": ID})
        assert (text(browser), notice(browser)) == ("Who calls?", "")


def test_the_browsers_back_goes_back_a_passage_and_then_leaves(browser):
    start(browser, "before", {"game": {"0": {"textbody": "Elsewhere."}}})
    start(browser, "history")
    choose(browser, "1")
    rolled = text(browser)
    choose(browser, "1", "p")
    go(browser, -1, "You have 2.")
    browser.reload()
    go(browser, -1, rolled)
    go(browser, 1, "You have 2.")
    browser.press("Backspace", "Backspace")
    go(browser, -1, "Elsewhere.")


def test_a_story_may_forbid_going_back(browser):
    start(browser, "before", {"game": {"0": {"textbody": "Elsewhere."}}})
    start(browser, "forward", {**TOLL, "talestead": 2, "back": False})
    choose(browser, "12")
    browser.press("Backspace")
    assert (text(browser), browser.texts("#back, #closing-back")) == ("Cold.", [])
    play_again(browser, "#closing-again")
    browser.click("#undo")
    assert text(browser) == "Cold."
    go(browser, -1, "Elsewhere.")


def test_a_place_saved_by_the_first_release_opens(browser):
    """The fixture is what page-1.html, which that release exported, stored in Chromium."""
    (name, record), = json.loads((RELEASED / "page-1-storage.json").read_text("utf-8")).items()
    wanted = pages.play(RELEASED / "page-1.tale", json.loads(record)["seed"], ["1", "2"])[0]["steps"][-1]
    page = pages.export(RELEASED / "page-1.tale", "released.html")
    browser.open(page)
    browser.evaluate("localStorage.clear(); history.replaceState(null, '');"
                     f"localStorage[{json.dumps(name)}.replace('/page-1.html', location.pathname)] ="
                     + json.dumps(record))
    start(browser, "released", {"game": {"0": {"textbody": "Another story."}}})
    assert (text(browser), notice(browser)) == ("Another story.", ""), (text(browser), notice(browser))

    browser.open(pages.export(RELEASED / "page-1.tale", "released.html"))
    for _ in range(2):
        assert (text(browser), notice(browser)) == (wanted["text"], "")
        assert browser.evaluate("document.documentElement.className") == "dark"
        browser.reload()
    browser.press("Backspace", "Backspace")
    choose(browser, "2", "3")
    assert browser.texts("#note") == ["Endings found: 2 of 2"]


def test_bad_storage_does_not_stop_play(browser):
    start(browser, "storage")
    for damage in ('"{"', '"null"', "JSON.stringify({...JSON.parse(localStorage[name]), endings: 3,"
                   "settings: 1, trail: {seed: 'x', steps: [null, 7]}})"):
        browser.evaluate("for (const name of Object.keys(localStorage))"
                         f"try {{ localStorage[name] = {damage} }} catch {{}};"
                         "history.replaceState(null, '')")
        browser.reload()
        assert text(browser) == "You have 1."
    browser.evaluate("void (Storage.prototype.setItem = () => { throw new Error('full') })")
    choose(browser, "12")
    assert (text(browser), notice(browser)) == ("Cold.", "This browser is not keeping your place.")
    browser.reload()
    assert (text(browser), browser.errors()) == ("Cold.", [])


playing.run(globals(), also_served=True)
