"""What the desktop tests share."""
import functools
import os
from collections.abc import Callable
from typing import Any, NoReturn

from desktop.driver import Desktop
from support import tap

FIXTURES = tap.SOURCE / "tests/fixtures/desktop"
STORY = FIXTURES / "games/lighthouse.json"

STRICT = {"G_DEBUG": "fatal-criticals", "G_SLICE": "always-malloc",
          "ASAN_OPTIONS": os.environ.get("ASAN_OPTIONS", ""),
          "LSAN_OPTIONS": os.environ.get("LSAN_OPTIONS", "") + ":report_objects=1",
          "UBSAN_OPTIONS": "halt_on_error=1:print_stacktrace=1"}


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
