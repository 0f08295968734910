"""The checker's search."""
import json
import random
import subprocess
import sys

from bench import reading
from bench.harness import Bench
from support import games, npm


def levers(n: int) -> str:
    """Every lever can be pulled either way, and the door needs all of them."""
    names = [f"lever{i}" for i in range(n)]
    options = [{"text": name, "nextnode": "0", "set": f"{name} = not {name}"} for name in names]
    options.append({"text": "Open the door", "nextnode": "out", "if": " and ".join(names)})
    return json.dumps({"variables": dict.fromkeys(names, False),
                       "game": {"0": {"options": options}, "out": {"outcome": "win"}}})


def states(bench: Bench) -> None:
    """listing the states of levers that all matter"""
    commands = {}
    transitions = []
    for n in (14, 16, 18):
        command = [bench.cli, "check", bench.write(f"levers-{n}.tale", levers(n)), "--json",
                   "--max-states", "2000000"]
        report = json.loads(subprocess.check_output(command))
        assert report["complete"] and report["states"] == 2 ** n + 1
        commands[f"{n} levers, {report['transitions']:,} transitions"] = command
        transitions.append(report["transitions"])

    costs = bench.compare(commands, 5)
    each = [cost.seconds / n for cost, n in zip(costs, transitions)]
    bench.expect("megabytes for 262,144 states", costs[-1].megabytes, at_most=150)
    bench.expect("time for each transition, 18 levers over 14", each[-1] / each[0], at_most=1.5)


def time_shapes(bench: Bench, names: list[str], seeds: list[int], most_units: float) -> None:
    unit = [sys.executable, "-I", "-c", reading.LOAD, reading.large(bench)]
    for name in names:
        paths = [bench.write(f"{name}-{n}.tale", games.SHAPES[name](random.Random(n))) for n in seeds]
        reports = [json.loads(subprocess.check_output([bench.cli, "check", p, "--json"])) for p in paths]
        for report in reports:
            codes = {problem["code"] for problem in report["problems"]}
            assert ("incomplete" in codes) == (name in games.TOO_HARD), name
            assert all(ending["reachable"] is not None for ending in report["endings"]), name

        python, *costs = bench.compare({
            "Python's json.load": unit,
            **{f"{name}, seed {seed}: {report['states']:.2g} states": [bench.cli, "check", path, "--json"]
               for seed, path, report in zip(seeds, paths, reports)}}, 1)
        bench.expect(f"{name}, units", max(cost.seconds for cost in costs) / python.seconds,
                     at_most=most_units)
        bench.expect(f"{name}, megabytes", max(cost.megabytes for cost in costs), at_most=500)


def shapes(bench: Bench) -> None:
    """seven shapes of real games, in units of Python's json.load of the 100,000-node story"""
    time_shapes(bench, list(games.SHAPES)[:7], [1, 2, 3], 10)


def variants(bench: Bench) -> None:
    """harder stories of the same families, in the same units"""
    time_shapes(bench, list(games.SHAPES)[7:], [1], 0)


def as_ink(story: str) -> str:
    lines = ["-> n0"]
    for name, node in json.loads(story)["game"].items():
        lines += [f"=== n{name} ===", node["textbody"], node["optionbody"]]
        lines += [f"+ [{option['text']}] -> n{option['nextnode']}" for option in node["options"].values()]
    return "\n".join(lines) + "\n"


def against_ink(bench: Bench) -> None:
    """checking 10,000 nodes, and inkjs compiling the same graph"""
    folder = bench.build / "inkjs"
    compiler = folder / "node_modules" / ".bin" / "inkjs-compiler"
    npm.install("inkjs", folder)

    story = reading.story(10_000)
    compiled = bench.scratch / "ink.json"
    ink, ours = bench.compare({
        "inkjs": [str(compiler), "-o", str(compiled), bench.write("graph.ink", as_ink(story))],
        "talestead-cli check": [bench.cli, "check", bench.write("graph.json", story)]}, 3)
    assert '"n9999"' in compiled.read_text("utf-8-sig")
    bench.expect("times as fast as inkjs", ink.seconds / ours.seconds, at_least=15)
