"""Runs the benchmarks: python3 -m bench BUILD [PART...]. docs/performance.md has the method."""
import pathlib
import sys
import tempfile

from bench import checking, reading, revising, starting, story_map, tables, town_window, towns
from bench.harness import Bench

PARTS = {
    "start": starting.first_frame,
    "idle": starting.idle,
    "growth": starting.growth,
    "opening": reading.opening,
    "scaling": reading.scaling,
    "limits": reading.limits,
    "window": reading.window,
    "typing": reading.typing,
    "replacing": revising.replacing,
    "states": checking.states,
    "shapes": checking.shapes,
    "variants": checking.variants,
    "ink": checking.against_ink,
    "map": story_map.scaling,
    "tables": tables.scaling,
    "builder": town_window.frames,
    "rolling": towns.rolling,
    "files": towns.files,
    "towns": towns.maps,
}


def main() -> int:
    names = sys.argv[2:] or list(PARTS)
    if not set(names) <= set(PARTS):
        sys.exit(f"The benchmarks are: {', '.join(PARTS)}")
    with tempfile.TemporaryDirectory(prefix="talestead-bench-") as scratch:
        bench = Bench(pathlib.Path(sys.argv[1]), pathlib.Path(scratch))
        for name in names:
            print(f"\n{name}: {PARTS[name].__doc__}", flush=True)
            PARTS[name](bench)
    return 1 if bench.missed else 0


sys.exit(main())
