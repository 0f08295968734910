"""What the tests in a browser share. Their arguments are talestead-cli, and "chromium" or "firefox-esr"."""
import sys
from typing import Any, Callable, NoReturn

from support import tap
from web import pages
from web.browser import Browser, serve
from web.chromium import Chromium
from web.firefox import Firefox

PROGRAM = sys.argv[2]


def start(browser: Any, name: str, story: object = pages.TOLL, fragment: str = "") -> None:
    """Each name is a page of its own, with its own saved place."""
    browser.open(pages.export(pages.write(name + ".tale", story), name + ".html"), fragment)


def choose(browser: Browser, *keys: str) -> None:
    for key in keys:
        browser.click(f'[data-key="{key}"]')


def text(browser: Browser) -> Any:
    return "".join(browser.texts("#text p")[:1])


def notice(browser: Browser) -> Any:
    return browser.evaluate("document.querySelector('#notice').textContent")


def play_again(browser: Browser, button: str = "#again") -> None:
    browser.click(button)
    browser.click("#ask-again")


def in_chromium(test: Callable[..., None]) -> Callable[..., None] | None:
    """For one that needs what only its protocol offers."""
    return test if PROGRAM == "chromium" else None


def run(module: dict[str, Any], also_served: bool = False) -> NoReturn:
    def prepare(test: Callable[..., None], site: str | None) -> Callable[..., None]:
        def prepared(browser: Any) -> None:
            browser.site = site
            browser.resize(900)
            test(browser)
        return prepared

    try:
        tap.require(PROGRAM)
    except tap.Skip as reason:
        tap.skip_all(reason)
    sites: dict[str, str | None] = {"": None}
    if also_served:
        sites["_from_a_server"] = serve(pages.SCRATCH)
    with Chromium() if PROGRAM == "chromium" else Firefox() as browser:
        tap.run({name + suffix: prepare(test, site) for suffix, site in sites.items()
                 for name, test in module.items() if name.startswith("test_") and test}, browser)
