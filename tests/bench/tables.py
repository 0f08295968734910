"""How the cost of reading tables follows their length."""
import json

from bench.harness import Bench

SIZES = ["Thorp", "Hamlet", "Village", "Small Town", "Large Town", "Small City", "Large City", "Metropolis"]


def write_forms(length: int) -> dict[str, str]:
    entries = [f"Stall {n}, by the old bridge" for n in range(length)]
    numbered = "".join(f"{n}. {text}\n" for n, text in enumerate(entries, 1))
    return {
        "md": "".join(f"## {size}\n{numbered}" for size in SIZES),
        "csv": "Size,Weight,Entry\n" + "".join(f'{size},1,"{text}"\n' for size in SIZES for text in entries),
        "json": json.dumps({size: entries for size in SIZES}),
    }


def scaling(bench: Bench) -> None:
    """Reading eight tables of 1,000 and of 10,000 entries, and rolling once"""
    forms = {length: write_forms(length) for length in (1_000, 10_000)}
    for suffix in forms[1_000]:
        small, large = bench.compare({
            f"{suffix}, {length:,} entries a table":
                [bench.cli, "roll", "thorp", "--tables", bench.write(f"set-{length}.{suffix}", texts[suffix])]
            for length, texts in forms.items()}, rounds=5)
        bench.expect("time", large.seconds / small.seconds, at_most=12)
        bench.expect("memory", large.megabytes / small.megabytes, at_most=12)
