"""What the desktop tests share."""
import functools
from collections.abc import Callable
from typing import Any, NoReturn

from desktop.driver import Desktop
from support import tap

FIXTURES = tap.SOURCE / "tests/fixtures/desktop"
STORY = FIXTURES / "games/lighthouse.json"

# GTK's file chooser leaks, so leaks are left to the tests in tests/ui.
STRICT = {"G_DEBUG": "fatal-criticals", "G_SLICE": "always-malloc",
          "ASAN_OPTIONS": "detect_leaks=0", "UBSAN_OPTIONS": "halt_on_error=1:print_stacktrace=1"}


def in_scene(test: Callable[[Desktop], None], desktop: Desktop) -> None:
    with desktop.scene():
        test(desktop)


def run(module: dict[str, Any], prepare: Callable[[Desktop], None] | None = None) -> NoReturn:
    """Run each test_* function in a scene of its own, on one desktop."""
    try:
        with Desktop() as desktop:
            desktop.env.update(STRICT)
            if prepare:
                prepare(desktop)
            tap.run({name: functools.partial(in_scene, test) for name, test in module.items()
                     if name.startswith("test_")}, desktop)
    except tap.Skip as reason:
        tap.skip_all(reason)
