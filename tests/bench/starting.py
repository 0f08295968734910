"""What the real program costs to start, to leave alone, and to keep using."""
import contextlib
import os
import pathlib
import statistics
import subprocess
import time
from collections.abc import Iterator

from bench.harness import Bench

ROUNDS = 21
IDLE_SECONDS = 10
STORY = str(pathlib.Path(__file__).parents[2] / "data/stories/the-interpreter.json")
WINDOWS: dict[str, list[str]] = {"start page": [], "story": [STORY], "builder": ["--builder"]}
READER_SIZE, BUILDER_SIZE = ("1040", "720"), ("1220", "780")


@contextlib.contextmanager
def running(command: list[str], env: dict[str, str]) -> Iterator[tuple[int, str]]:
    """Gives the process id and its first line of output."""
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            yield process.pid, process.stdout.readline()
        finally:
            process.terminate()


@contextlib.contextmanager
def display(bench: Bench) -> Iterator[dict[str, str]]:
    """Gives an environment in which a program prints the time of its first frame."""
    server = ["Xvfb", "-screen", "0", "1280x900x24", "-nolisten", "tcp", "-noreset", "-displayfd", "1"]
    with running(server, {"PATH": os.environ["PATH"]}) as (_, number):
        yield {**bench.window_env(), "DISPLAY": f":{number.strip()}",
               "LD_PRELOAD": str(bench.build / "tests/bench/libfirst-frame.so")}


def start_once(command: list[str], env: dict[str, str]) -> tuple[float, float]:
    """Gives the milliseconds to the first frame: on the clock, and of the main thread's work."""
    start = time.monotonic()
    with running(command, env) as (_, line):
        busy, painted = map(float, line.split())
        return (painted - start) * 1000, busy * 1000


def peak_megabytes(command: list[str], env: dict[str, str]) -> float:
    with running(command, env) as (pid, _):
        time.sleep(1)  # so that the peak includes what comes after the frame, such as the map
        status = pathlib.Path(f"/proc/{pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6


def first_frame(bench: Bench) -> None:
    """to the first frame: the time on the clock, the main thread's processor time, and peak memory"""
    with display(bench) as env:
        print("  With GTK's own choice of renderer:")
        compare_starts(bench, {name: value for name, value in env.items()
                               if name not in ("GDK_DEBUG", "GSK_RENDERER")})
        print("  With the cairo renderer:")
        compare_starts(bench, env)


def compare_starts(bench: Bench, env: dict[str, str]) -> None:
    program, empty = str(bench.build / "src/talestead"), str(bench.build / "tests/bench/empty-window")
    print(f"  {'':<20}{'clock':>12}{'main thread':>12}{'memory':>11}")
    for name, arguments in WINDOWS.items():
        pair = {"empty": [empty, *(BUILDER_SIZE if name == "builder" else READER_SIZE)],
                name: [program, *arguments]}
        turns = [[start_once(command, env) for command in pair.values()] for _ in range(ROUNDS)]
        peaks = [statistics.median(peak_megabytes(command, env) for _ in range(3))
                 for command in pair.values()]
        for label, runs, peak in zip(pair, zip(*turns), peaks):
            clock, busy = map(statistics.median, zip(*runs))
            print(f"  {label:<20}{clock:9.1f} ms{busy:9.1f} ms{peak:8.1f} MB")
        # Neighbouring runs share the machine's moods, so each is divided by its own neighbour.
        ratio = statistics.median(ours[0] / floor[0] for floor, ours in turns)
        bench.expect(f"{name}, clock", ratio, at_most=2)
        bench.expect(f"{name}, memory", peaks[1] / peaks[0], at_most=2)


def busy_ms(pid: int) -> dict[str, float]:
    return {task.name: int((task / "schedstat").read_text().split()[0]) / 1e6
            for task in pathlib.Path(f"/proc/{pid}/task").iterdir()}


def idle(bench: Bench) -> None:
    """the processor time of all threads in ten seconds of being left alone"""
    program = str(bench.build / "src/talestead")
    with display(bench) as env:
        for name, arguments in WINDOWS.items():
            with running([program, *arguments], env) as (pid, _):
                time.sleep(20)  # scroll bars fade, and GLib retires its workers after 15 seconds
                before = busy_ms(pid)
                time.sleep(IDLE_SECONDS)
                used = sum(ms - before.get(task, 0) for task, ms in busy_ms(pid).items())
                bench.expect(f"{name}, ms", used, at_most=1)


def growth(bench: Bench) -> None:
    """what stays on the heap for each of 200 windows opened and closed, in kB"""
    empty, story, town = (size / 1000 for size in bench.window_figures("200", [], "bench-visits"))
    print(f"  empty {empty:.1f}, story {story:.1f}, town {town:.1f}")
    bench.expect("story", max(story, 0), at_most=10)
    bench.expect("town", max(town, 0), at_most=10)
