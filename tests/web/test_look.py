"""A story's own look and sound on its page. Arguments: as playing.py says."""
import json
import shutil

from web import pages, playing
from web.playing import choose, in_chromium, notice, start, text

THEMES = ["plain", "book", "gothic", "terminal", "storybook", "noir"]
STORY = {**pages.TOLL, "talestead": 2}
SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30"><circle r="20"/></svg>'


def style(browser, selector, name):
    return browser.evaluate(f"getComputedStyle(document.querySelector({json.dumps(selector)})).{name}")


def luminance(colour):
    parts = [int(part) / 255 for part in colour[len("rgb("):-1].split(",")]
    linear = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(a, b):
    low, high = sorted([luminance(a), luminance(b)])
    return (high + 0.05) / (low + 0.05)


def test_a_cover_comes_first(browser):
    (pages.SCRATCH / "lines.svg").write_text(SVG)
    start(browser, "cover", {**STORY, "author": "Ann", "blurb": ["<b>One</b>", "Two"], "cover": "lines.svg",
                             "language": "cy"})
    assert browser.texts("h1, #cover p, #begin:focus, #text") == [
        "The Toll", "Ann", "<b>One</b>", "Two", "Begin"]
    assert browser.evaluate("['html', '#text', '#blurb', '#again']"
                            ".map((name) => document.querySelector(name).closest('[lang]').lang)"
                            ) == ["cy", "cy", "cy", "en"]
    browser.click("#dark")
    assert contrast(style(browser, "#cover img", "backgroundColor"), "rgb(0, 0, 0)") > 7
    browser.press("2")
    browser.click("#begin")
    assert (text(browser), browser.texts("#cover")) == ("You have 1.", [])
    choose(browser, "12")
    browser.reload()
    assert browser.texts("#begin") == ["Continue"]
    browser.press("Enter")
    assert text(browser) == "Cold."


def test_each_theme_is_legible_in_light_and_dark_with_any_accent(browser):
    papers = set()
    for theme in THEMES:
        start(browser, theme, {**STORY, "theme": theme, "accent": "#ffff00"})
        for is_dark in (False, True):
            paper = style(browser, "body", "backgroundColor")
            key = '[data-key="1"] kbd'
            papers.add(paper)
            assert (luminance(paper) < 0.1) == is_dark
            assert contrast(style(browser, "#text", "color"), paper) >= 7
            assert contrast(style(browser, key, "color"), style(browser, key, "backgroundColor")) >= 4.5
            assert (style(browser, key, "color") == "rgb(255, 255, 0)") == is_dark
            browser.click("#dark")
    assert len(papers) == 2 * len(THEMES)


def test_a_typeface_is_a_family_or_a_file_and_never_css(browser):
    shutil.copy(pages.find_font(), pages.SCRATCH / "face.ttf")
    start(browser, "font", {**STORY, "typeface": "face.ttf"})
    browser.wait_for(lambda: browser.evaluate("[...document.fonts].map((face) => face.status)"), ["loaded"])
    assert style(browser, "#text", "fontFamily").startswith('"Story Font", ')
    start(browser, "family", {**STORY, "typeface": "DejaVu Serif"})
    assert style(browser, "#text", "fontFamily").startswith('"DejaVu Serif", ')
    css = 'x"; } body { display: none } </style>'
    start(browser, "css", {**STORY, **dict.fromkeys(["typeface", "accent", "theme", "language"], css)})
    assert text(browser) == "You have 1."
    assert "body { display: none" not in (pages.SCRATCH / "css.html").read_text("utf-8")


@in_chromium
def test_the_players_own_needs_win(browser):
    start(browser, "needs", {**STORY, "theme": "gothic"})
    browser.prefer({"prefers-color-scheme": "dark"})
    browser.wait_for(lambda: luminance(style(browser, "body", "backgroundColor")) < 0.1, True)
    browser.prefer({"prefers-color-scheme": "dark", "prefers-contrast": "more"})
    assert contrast(style(browser, "#heading", "color"), style(browser, "body", "backgroundColor")) == 21
    browser.prefer({"forced-colors": "active"})
    assert style(browser, "kbd", "borderTopWidth") == "1px"
    browser.prefer({})
    assert browser.evaluate("[...document.querySelectorAll('*')].map((e) => getComputedStyle(e))"
                            ".every((s) => s.transitionDuration === '0s' && s.animationName === 'none')")


def test_sound_and_music(browser):
    files = {pages.write_sound(name + ".wav", tenths).stat().st_size: name
             for name, tenths in [("harp", 300), ("drum", 301), ("bell", 302)]}

    def heard():
        sizes = browser.evaluate("[...document.querySelectorAll('audio')].filter((audio) => !audio.paused)"
                                 ".map((audio) => atob(audio.src.split(',')[1]).length)")
        return [files[size] for size in sizes]

    start(browser, "sound", {"talestead": 2, "game": {
        "0": {"textbody": "Hall", "music": "harp.wav", "options": ["door", "quiet"]},
        "door": {"music": "drum.wav", "divert": "yard"},
        "yard": {"textbody": "Yard", "sound": "bell.wav", "options": ["lane"]},
        "lane": {"textbody": "Lane", "sound": "gone.wav", "options": ["quiet", "0"]},
        "quiet": {"textbody": "Quiet", "music": "", "sound": "harp.wav"}}})
    assert (pages.SCRATCH / "sound.html").read_text("utf-8").count("data:audio/") == 3
    assert heard() == []
    browser.click("#text")
    assert (heard(), browser.evaluate("document.querySelector('#music').loop")) == (["harp"], True)
    browser.wait_for(lambda: browser.evaluate("document.querySelector('#music').duration"), 30)
    choose(browser, "1")
    assert heard() == ["drum", "bell"]
    choose(browser, "1")
    assert heard() == ["drum"]
    choose(browser, "1")
    assert browser.evaluate("document.querySelector('#music').paused")
    browser.press("Backspace", "Backspace")
    assert heard() == ["drum"]

    browser.reload()
    assert heard() == []
    browser.click("#mute")
    choose(browser, "1", "2")
    browser.reload()
    choose(browser, "1")
    assert (heard(), len(browser.texts("#mute[aria-pressed=true]"))) == ([], 1)
    browser.click("#mute")
    assert heard() == ["drum"]


def test_a_sound_that_cannot_be_played_stops_nothing(browser):
    whole = pages.write_sound("odd.wav").read_bytes()
    (pages.SCRATCH / "odd.wav").write_bytes(whole[:20] + b"\x77\x77" + whole[22:])
    start(browser, "codec", {"talestead": 2, "game": {
        "0": {"textbody": "Hall", "options": ["1"]},
        "1": {"textbody": "Yard", "music": "odd.wav", "options": ["0"]}}})
    choose(browser, "1")
    browser.wait_for(lambda: notice(browser), "This browser cannot play one of the sounds.")
    choose(browser, "1")
    assert (text(browser), notice(browser)) == ("Hall", "")


playing.run(globals())
