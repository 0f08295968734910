"""Runs commands side by side and prints their figures and ratios."""
import dataclasses
import os
import pathlib
import statistics
import subprocess


@dataclasses.dataclass
class Cost:
    seconds: float
    megabytes: float


class Bench:
    def __init__(self, build: pathlib.Path, scratch: pathlib.Path) -> None:
        self.build = build
        self.scratch = scratch
        self.cli = str(build / "src" / "talestead-cli")
        self.missed = False

    def write(self, name: str, text: str | bytes) -> str:
        path = self.scratch / name
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        return str(path)

    def measure(self, command: list[str], status: int) -> Cost:
        measure = self.build / "tests" / "bench" / "measure"
        seconds, kibibytes, got = subprocess.check_output([measure, *command], text=True).split()
        if int(got) != status:
            raise RuntimeError(f"{command} ended with status {got}")
        return Cost(float(seconds), int(kibibytes) * 1024 / 1e6)

    def compare(self, commands: dict[str, list[str]], rounds: int = 9, status: int = 0) -> list[Cost]:
        """The median cost of each. They take turns, so that a busy moment falls on all alike."""
        turns = [[self.measure(c, status) for c in commands.values()] for _ in range(rounds)]
        medians = [Cost(statistics.median(c.seconds for c in costs), max(c.megabytes for c in costs))
                   for costs in zip(*turns)]
        for name, cost in zip(commands, medians):
            print(f"  {name:<52}{cost.seconds * 1000:9.1f} ms{cost.megabytes:8.1f} MB", flush=True)
        return medians

    def window_env(self) -> dict[str, str]:
        return {"PATH": os.environ["PATH"], "HOME": str(self.scratch), "LANG": "C.UTF-8",
                "GDK_BACKEND": "x11", "GDK_DEBUG": "gl-disable", "GSK_RENDERER": "cairo",
                "GTK_A11Y": "none", "GSETTINGS_BACKEND": "memory", "GIO_USE_VFS": "local",
                "GSETTINGS_SCHEMA_DIR": str(self.build / "data"),
                "DBUS_SESSION_BUS_ADDRESS": "disabled:"}

    def window_figures(self, mode: str, paths: list[str], name: str = "bench-window") -> list[float]:
        env = self.window_env()
        program = str(self.build / "tests" / "bench" / name)
        command = ["xvfb-run", "-a", "-s", "-screen 0 1280x900x24", program, mode, *paths]
        return [float(line) for line in subprocess.check_output(command, env=env, text=True).split()]

    def in_window(self, mode: str, stories: dict[str, str]) -> list[float]:
        times = self.window_figures(mode, list(stories.values()))
        for name, milliseconds in zip(stories, times):
            print(f"  {name:<52}{milliseconds:9.1f} ms", flush=True)
        return times

    def expect(self, name: str, value: float, at_least: float = 0, at_most: float = 0) -> None:
        met = value >= at_least and (not at_most or value <= at_most)
        goal = f"at most {at_most}" if at_most else f"at least {at_least}"
        verdict = f" (goal: {goal}){'' if met else ' MISSED'}" if at_least or at_most else ""
        print(f"  = {name}: {value:.2f}{verdict}", flush=True)
        self.missed |= not met
