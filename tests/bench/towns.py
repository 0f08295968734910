"""The cost of rolling settlements, and of planning and drawing their maps."""
import os
import statistics
import subprocess

from bench.harness import Bench

CASES = {"a tenth of the largest": (720, 1_000_000), "25,001 people": (7_200, 25_001),
         "60,000 people": (7_200, 60_000), "1,000,000 people": (7_200, 1_000_000)}
COLUMNS = ["buildings", "planning", "drawing", "plain"]


def maps(bench: Bench) -> None:
    """Planning a metropolis and drawing it 1,000 pixels wide, against plain quadrilaterals, in ms"""
    command = [str(bench.build / "tests" / "bench" / "bench-town"),
               *(str(n) for case in CASES.values() for n in case)]
    rounds = [subprocess.check_output(command, text=True).splitlines() for _ in range(3)]
    rows = [[statistics.median(map(float, column)) for column in zip(*map(str.split, lines))]
            for lines in zip(*rounds)]

    print(f"  {'':<24}" + "".join(f"{name:>10}" for name in COLUMNS))
    for name, row in zip(CASES, rows):
        print(f"  {name:<24}" + "".join(f"{value:10.0f}" for value in row))
    for column in (1, 2):
        for name, row in list(zip(CASES, rows))[1:]:
            bench.expect(f"{COLUMNS[column]} to plain, {name}", row[column] / row[3], at_most=4)
        bench.expect(f"{COLUMNS[column]}, ten times the buildings", rows[-1][column] / rows[0][column],
                     at_most=12)


def rolling(bench: Bench) -> None:
    """Rolling and printing many metropolises"""
    few, many = bench.compare({f"--count {count:,}": [bench.cli, "roll", "metropolis", "--seed", "1",
                                                      "--count", str(count)]
                               for count in (100, 1_000)}, rounds=5)
    bench.expect("time, 1,000 to 100", many.seconds / few.seconds, at_most=12)


def files(bench: Bench) -> None:
    """Rolling, opening and saving a metropolis, against the talestead-cli that EARLIER_CLI names"""
    def commands(cli: str, name: str, population: int) -> dict[str, list[str]]:
        file = str(bench.scratch / f"{name}.settlement")
        return {f"roll and save, {name}": [cli, "roll", str(population), "--seed", "1", "-o", file],
                f"open and print, {name}": [cli, "show", file, "--json"],
                f"open and save, {name}": [cli, "export", file, "-o", file]}

    others = {"25,001 people": (bench.cli, 25_001, 1.2)}
    if "EARLIER_CLI" in os.environ:
        others["the earlier build"] = (os.environ["EARLIER_CLI"], 100_000, 1.5)
    for name, (cli, population, goal) in others.items():
        largest = commands(bench.cli, "100,000 people", 100_000)
        costs = bench.compare(largest | commands(cli, name, population))
        for job, ours, theirs in zip(("rolling", "opening", "saving"), costs, costs[3:]):
            bench.expect(f"{job}, to {name}", ours.seconds / theirs.seconds, at_most=goal)
