"""Runs a module's test_* functions in order and reports them in TAP, for "meson test"."""
import os
import shutil
import sys
import traceback
from pathlib import Path
from typing import Any, NoReturn

SOURCE = Path(__file__).resolve().parents[2]


class Skip(Exception):
    """This machine lacks something that the test needs."""


def require(*programs: str) -> None:
    missing = [program for program in programs if not shutil.which(program)]
    if missing:
        raise Skip("not installed: " + ", ".join(missing))


def may_skip() -> bool:
    """./run has installed every tool, so under it a skip would hide a fault."""
    return not os.environ.get("TALESTEAD_TESTS_MUST_RUN")


def skip_all(reason: Skip) -> NoReturn:
    print(f"1..0 # SKIP {reason}" if may_skip() else f"1..1\nnot ok 1 {reason}")
    sys.exit(0 if may_skip() else 1)


def run(module: dict[str, Any], *arguments: object) -> NoReturn:
    """Call each test with these arguments, then exit."""
    tests = [(name[5:], test) for name, test in module.items() if name.startswith("test_")]
    status = 0
    print(f"1..{len(tests)}")
    for number, (name, test) in enumerate(tests, 1):
        try:
            test(*arguments)
            print(f"ok {number} {name}", flush=True)
        except Exception as error:
            if isinstance(error, Skip) and may_skip():
                print(f"ok {number} {name} # SKIP {error}", flush=True)
            else:
                traceback.print_exc()
                print(f"not ok {number} {name}", flush=True)
                status = 1
    sys.exit(status)
