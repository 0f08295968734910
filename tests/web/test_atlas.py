"""A settlement's atlas. Arguments: as playing.py says."""
import json
import re
import subprocess

from web import pages, playing
from web.playing import in_chromium

SIZES = ["thorp", "hamlet", "village", "small-town", "large-town", "small-city", "large-city"]
LANDS = ["farmland", "hills", "forest", "marsh", "desert", "snow"]
TOWN = pages.SCRATCH / "town.settlement"


def cli(*arguments):
    return subprocess.run([pages.CLI, *arguments], check=True, capture_output=True, encoding="utf-8")


def roll(size="village", *more):
    cli("roll", size, "--seed", "4", "-o", TOWN, *more)
    return json.loads(cli("show", TOWN, "--json").stdout)


def export(name, *more):
    cli("export", TOWN, "--as", "atlas", "-o", pages.SCRATCH / f"{name}.html", *more)
    return pages.SCRATCH / f"{name}.html"


def read(page):
    return json.loads(re.search('id="atlas">(.*?)</script>', page.read_text("utf-8"), re.S)[1])


def discover(**ids):
    town = json.loads(TOWN.read_text("utf-8"))
    for kind, wanted in ids.items():
        for thing in town[kind]:
            thing["discovered"] = thing["id"] in wanted
    TOWN.write_text(json.dumps(town), "utf-8")


def expect_heading(browser, name):
    browser.wait_for(lambda: browser.texts("h2 bdi"), [name])


def pins(browser):
    """Where the middle of each is, once the map has been drawn."""
    return browser.evaluate(
        "new Promise((done) => { const look = () => document.querySelector('#map').style.transform ?"
        "setTimeout(look, 20) : done([...document.querySelectorAll('.pin')]"
        ".map((pin) => pin.getBoundingClientRect()).map((box) => [box.x + 13, box.y + 13])); look(); })")


def spread(browser):
    across = [x for x, _ in pins(browser)]
    return max(across) - min(across)


def test_pins_links_and_back(browser):
    town = roll()
    place = town["places"][1]
    browser.open(export("links"))
    pins(browser)
    browser.click('.pin[href="#place-2"]')
    expect_heading(browser, place["name"])
    assert {ware["price"] for ware in place["stock"]} == set(browser.texts(".price"))
    browser.click(f'main a[href="#person-{place["keeper"]}"]')
    expect_heading(browser, place["owner"])
    assert browser.texts("h2:focus") and browser.evaluate("!document.querySelector('#spot').hidden")
    tie = next(person for person in town["people"] if person["id"] == place["keeper"])["ties"][0]
    browser.click(f'main a[href="#person-{tie["to"]}"]')
    browser.wait_for(lambda: browser.evaluate("location.hash"), f'#person-{tie["to"]}')
    browser.evaluate("history.go(-2)")
    expect_heading(browser, place["name"])
    browser.reload()
    expect_heading(browser, place["name"])


def test_every_link_leads_somewhere_and_nothing_is_requested(browser):
    roll("large-town")
    page = export("whole")
    errors, requests = len(browser.errors()), len(browser.requests())
    browser.open(page)
    keys = [entry["key"] for entry in read(page)["entries"]] + ["place", "person", "faction", "road", "event"]
    links = browser.evaluate(
        f"{{ const links = new Set(); for (const key of {json.dumps(keys)}) {{"
        "history.replaceState(null, '', '#' + key); dispatchEvent(new Event('hashchange'));"
        "for (const a of document.links) links.add(a.hash.slice(1)); } [...links] }")
    assert {*links, "town-0"} == {*keys, ""}
    assert all(url.startswith(("data:", page.as_uri())) for url in browser.requests()[requests:])
    assert browser.errors()[errors:] == []
    assert "default-src 'none'" in page.read_text("utf-8")


def test_search_is_one_step_back(browser):
    town = roll("village", "--person", "Zoë O’Quill, spy")
    browser.open(export("search"))
    browser.press("/", *"zoe o'q")
    assert browser.texts("main bdi")[0] == "Zoë O’Quill" and browser.texts("#status")[0].startswith("Results")
    browser.press("Enter")
    expect_heading(browser, "Zoë O’Quill")
    browser.evaluate("history.back()")
    browser.wait_for(lambda: browser.evaluate("document.querySelector('#search').value"), "zoe o'q")
    browser.evaluate("history.back()")
    expect_heading(browser, town["name"])
    for query, is_found in [("spy", True), ("uill", True), ("(spy[", False)]:
        browser.evaluate(f"location.hash = 'search={query}'")
        browser.wait_for(lambda: browser.evaluate("document.querySelector('#search').value"), query)
        assert ("Zoë O’Quill" in browser.texts("main bdi")) == is_found


def test_names_stay_text(browser):
    names = ["</script><b>", "<!--<script>", "__proto__", "(a|[b", "</title>&amp; $& %s"]
    roll("thorp", "--name", names[-1], *[word for name in names[:-1] for word in ("--person", name)])
    browser.open(export("names"), "#person")
    assert set(names[:-1]) <= set(browser.texts("main bdi"))
    assert browser.evaluate("[document.title, document.querySelectorAll('b').length]") == [names[-1], 0]


def test_keys_move_the_map(browser):
    roll()
    browser.open(export("keys"))
    before, width = pins(browser), spread(browser)
    browser.press("m", "ArrowDown")
    assert round(before[0][1] - pins(browser)[0][1]) == 60
    browser.press("+")
    assert spread(browser) > 1.4 * width
    browser.press("0")
    assert pins(browser) == before


@in_chromium
def test_drag_wheel_and_pinch(browser):
    roll()
    browser.open(export("hands"))
    (x, y), width = pins(browser)[0], spread(browser)
    for kind, right in [("mousePressed", 0), ("mouseMoved", 20), ("mouseMoved", 50), ("mouseReleased", 50)]:
        browser.call("Input.dispatchMouseEvent", type=kind, x=x + right, y=y, button="left", clickCount=1)
    assert (round(pins(browser)[0][0] - x), browser.evaluate("location.hash")) == (50, "")
    browser.call("Input.dispatchMouseEvent", type="mouseWheel", x=x, y=y, deltaX=0, deltaY=-300)
    browser.wait_for(lambda: spread(browser) > 1.7 * width, True)
    for kind, gap in [("touchStart", 100), ("touchMove", 70), ("touchMove", 40), ("touchEnd", 0)]:
        fingers = [{"id": side + 1, "x": 650 + side * gap, "y": 600} for side in (-1, 1) if gap]
        browser.call("Input.dispatchTouchEvent", type=kind, touchPoints=fingers)
    browser.wait_for(lambda: spread(browser) < width, True)


@in_chromium
def test_a_phone_in_the_dark_with_a_screen_reader(browser):
    roll()
    browser.emulate(360, "light")
    browser.open(export("phone"), "#place-2")
    assert browser.evaluate("['html', 'main', 'header'].map((name) => document.querySelector(name))"
                            ".every((e) => e.scrollWidth <= e.clientWidth)")
    assert all(0 < x < 360 and 0 < y < 320 for x, y in pins(browser))
    nodes = browser.call("Accessibility.getFullAXTree")["nodes"]
    assert all(node["name"]["value"] for node in nodes if not node["ignored"]
               and node["role"]["value"] in ("link", "button", "searchbox", "application", "navigation"))

    def is_dark():
        return browser.evaluate("document.querySelector('#map').getContext('2d').getImageData(2, 2, 1, 1)"
                                ".data[1] < 100")
    assert not is_dark()
    browser.emulate(360, "dark")
    browser.wait_for(is_dark, True)
    browser.emulate(900, "light")


def test_it_grows_with_what_is_discovered(browser):
    town = roll("small-town")
    browser.open(export("nothing", "--discovered"))
    assert (browser.texts(".pin"), browser.texts("nav a")) == ([], ["Roads"])

    places = [place for place in town["places"] if not place["secret"]][1::2]
    keepers = [place["keeper"] for place in places]
    discover(places=[place["id"] for place in places], people=keepers, history=range(1000))
    page = export("some", "--discovered")
    text = json.dumps(read(page), ensure_ascii=False)
    assert [thing["name"] for thing in town["places"] + town["people"] if thing["name"] in text] == [
        thing["name"] for thing in places + [person for person in town["people"] if person["id"] in keepers]]
    browser.open(page)
    assert browser.texts(".pin") == [str(number + 1) for number in range(len(places))]
    assert len(read(export("all", "--players"))["entries"]) > len(read(page)["entries"])


@in_chromium
def test_an_undiscovered_place_leaves_no_trace_on_the_map(browser):
    roll()
    before = read(export("before", "--discovered"))["map"]["shapes"]
    town = json.loads(TOWN.read_text("utf-8"))
    one, other = [place for place in town["places"] if "lot" in place][:2]
    one["lot"], other["lot"], one["look"] = other["lot"], one["lot"], "temple"
    TOWN.write_text(json.dumps(town), "utf-8")
    assert read(export("after", "--discovered"))["map"]["shapes"] == before


@in_chromium
def test_every_atlas_is_under_three_megabytes(browser):
    for arguments in [[size] for size in SIZES] + [["100000", "--land", land] for land in LANDS]:
        cli("roll", *arguments, "--seed", "4", "-o", TOWN)
        assert export("large").stat().st_size < 3_000_000, arguments


playing.run(globals())
