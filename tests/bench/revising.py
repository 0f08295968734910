"""How the cost of Replace All follows the size of the story."""
import statistics
import subprocess

from bench.harness import Bench

SIZES = [600, 6_000, 60_000]
COLUMNS = ["prose", "names too"]


def replacing(bench: Bench) -> None:
    """Finding and replacing a word that every passage has three times, and in its name, in ms"""
    command = [str(bench.build / "tests" / "bench" / "bench-replace"), *map(str, SIZES)]
    rounds = [subprocess.check_output(command, text=True).splitlines() for _ in range(3)]
    times = [[statistics.median(map(float, column)) for column in zip(*map(str.split, lines))]
             for lines in zip(*rounds)]

    print(f"  {'passages':>10}" + "".join(f"{name:>11}" for name in COLUMNS))
    for size, row in zip(SIZES, times):
        print(f"  {size:>10,}" + "".join(f"{time:11.1f}" for time in row))
    for column, name in enumerate(COLUMNS):
        bench.expect(f"{name}, 60,000 to 6,000", times[2][column] / times[1][column], at_most=15)
