"""How the cost of the builder's map follows the size of the settlement."""
from bench.harness import Bench


def frames(bench: Bench) -> None:
    """the main thread's time for a frame of the builder's map, in ms"""
    figures = bench.window_figures("", [], "bench-town-window")
    thorp, metropolis = figures[:4], figures[4:]

    print(f"  {'':<12}{'panned':>10}{'zoomed':>10}{'typed':>10}{'clicked':>10}")
    for name, row in {"thorp": thorp, "metropolis": metropolis}.items():
        print(f"  {name:<12}" + "".join(f"{time:10.1f}" for time in row))
    bench.expect("panned frame, metropolis over thorp", metropolis[0] / thorp[0], at_most=2)
    bench.expect("click on a house in a metropolis, in ms", metropolis[3], at_most=16.7)
