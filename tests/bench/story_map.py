"""How the cost of a story's map follows the number of passages."""
import statistics
import subprocess

from bench.harness import Bench

SIZES = [100, 1_000, 10_000, 200_000]
COLUMNS = ["layout", "edited", "frame", "at 40%", "whole"]


def scaling(bench: Bench) -> None:
    """Laying out a story's map, and drawing a panned frame of 900 by 700 pixels, in ms"""
    command = [str(bench.build / "tests" / "bench" / "bench-map"), *map(str, SIZES)]
    rounds = [subprocess.check_output(command, text=True).splitlines() for _ in range(3)]
    times = {size: [statistics.median(map(float, column)) for column in zip(*map(str.split, lines))]
             for size, lines in zip(SIZES, zip(*rounds))}

    print(f"  {'passages':>10}" + "".join(f"{name:>10}" for name in COLUMNS))
    for size, row in times.items():
        print(f"  {size:>10,}" + "".join(f"{time:10.1f}" for time in row))
    for size in SIZES[1:3]:
        bench.expect(f"frame, {size:,} to 100", times[size][2] / times[100][2], at_most=2)
    bench.expect("layout, 10,000 to 1,000", times[10_000][0] / times[1_000][0], at_most=15)
