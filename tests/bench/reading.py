"""Opening, checking and showing large stories."""
import json
import random
import sys
from collections.abc import Callable

from bench.harness import Bench

WORDS = ("the a of and you ferry lantern river salt road waits low water keeper door stair cold "
         "morning bell market stranger coin rope under across toward nothing slowly").split()
LOAD = "import json, os, sys; json.load(open(sys.argv[1], encoding='utf-8')); os._exit(0)"


def prose(chance: random.Random, length: int) -> str:
    return " ".join(chance.choices(WORDS, k=length // 4))[:length]


def story(n_nodes: int) -> str:
    """About 600 bytes a node. Each leads to the next and to two more, and has some non-ASCII."""
    chance = random.Random(1)
    game = {}
    for i in range(n_nodes):
        targets = [(i + 1) % n_nodes, chance.randrange(n_nodes), chance.randrange(n_nodes)]
        game[str(i)] = {
            "textbody": f"{prose(chance, 100)} café.\n\n{prose(chance, 108)}",
            "optionbody": "1: Go on, 2: Turn, 3: Wait",
            "options": {str(k + 1): {"text": prose(chance, 10), "nextnode": str(target)}
                        for k, target in enumerate(targets)}}
    return json.dumps({"game": game}, indent=2, ensure_ascii=False)


def one_node(text: str, n_options: int = 1) -> str:
    options = [{"text": f"Try door {i + 1}", "nextnode": "0"} for i in range(n_options)]
    return json.dumps({"game": {"0": {"textbody": text, "options": options}}})


def large(bench: Bench) -> str:
    path = bench.scratch / "large.json"
    return str(path) if path.exists() else bench.write(path.name, story(100_000))


def opening(bench: Bench) -> None:
    """to the first passage of a 100,000-node story"""
    path = large(bench)
    print(f"  The file has {(bench.scratch / 'large.json').stat().st_size / 1e6:.1f} MB.")
    _, python, ours = bench.compare({
        "cat": ["cat", path],
        "Python's json.load": [sys.executable, "-I", "-c", LOAD, path],
        "talestead-cli play --json": [bench.cli, "play", path, "--json"]})
    bench.expect("times as fast as Python", python.seconds / ours.seconds, at_least=4)
    bench.expect("share of Python's memory", ours.megabytes / python.megabytes, at_most=0.45)


def scaling(bench: Bench) -> None:
    """ten times the input"""
    paths = {"10,000": bench.write("tenth.json", story(10_000)), "100,000": large(bench)}
    for command in ("play", "check"):
        small, big = bench.compare({f"{command} --json, {nodes} nodes": [bench.cli, command, path, "--json"]
                                    for nodes, path in paths.items()})
        bench.expect("time", big.seconds / small.seconds, at_most=12)
        bench.expect("memory", big.megabytes / small.megabytes, at_most=12)


def limits(bench: Bench) -> None:
    """refusals, with memory capped at 1 GiB"""
    most = 128 * 1024 * 1024 - 64
    files: dict[str, Callable[[], bytes]] = {
        "over 128 MiB": lambda: b" " * (most + 100),
        "128 MiB of [": lambda: b"[" * most,
        "128 MiB of tiny nodes": lambda: b'{"game":{' + b'"a":{},' * (most // 7) + b"}}",
        "one node of 128 MiB": lambda: b'{"game":{"0":{"options":[' + b"0," * (most // 2) + b"]}}}",
        "the same in Windows-1252": lambda: b'{"game":{"0":{"textbody":"' + b"\x93" * most + b'"}}}',
    }
    path = bench.scratch / "hostile.json"
    for name, make in files.items():
        path.write_bytes(make())
        bench.compare({name: ["prlimit", f"--as={1 << 30}", bench.cli, "check", str(path)]}, 3, status=1)
    path.unlink()


def window(bench: Bench) -> None:
    """the main thread's time for a choice; then its longest stall on an oversized passage"""
    small, big = bench.in_window("choose", {"a choice among 8 nodes": bench.write("8.json", story(8)),
                                            "a choice among 100,000 nodes": large(bench)})
    bench.expect("large over small", big / small, at_most=1.5)
    new, old = bench.in_window("long", {"a choice early in a play": bench.write("early.json", story(8)),
                                        "a choice after 20,000": bench.write("late.json", story(8))})
    bench.expect("late over early", old / new, at_most=1.5)
    bench.in_window("stall", {
        "an ordinary passage": bench.write("8.json", story(8)),
        "a passage of 500 KB": bench.write("long.json", one_node(prose(random.Random(1), 500_000))),
        "a word of 10 KB": bench.write("word.json", one_node("w" * 10_000)),
        "1,000 choices": bench.write("doors.json", one_node("Doors.", 1000))})


def typing(bench: Bench) -> None:
    """the main thread's time while typing ten keys a second in the editor"""
    times = []
    for nodes in (8, 6000):
        each, stall = bench.window_figures("type", [bench.write(f"typed-{nodes}.json", story(nodes))])
        print(f"  {f'{nodes:,} passages':<52}{each:9.1f} ms a key, longest stall {stall:.1f} ms")
        times.append(each)
    bench.expect("large over small", times[1] / times[0], at_most=2)
