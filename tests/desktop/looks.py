"""Draws every page in each style, on sheets to judge by eye. Arguments: program, folder, [LOOK...]."""
import dataclasses
import sys
import time
from pathlib import Path

from desktop import suite
from desktop.driver import Desktop
from support import tap


@dataclasses.dataclass
class Look:
    size: tuple[int, int] = (1040, 720)
    env: dict[str, str] = dataclasses.field(default_factory=dict)
    text_scale: float = 1
    story: Path = tap.SOURCE / "data/stories/the-interpreter.json"


NARROW = (360, 480)
LOOKS = {
    "light": Look(),
    "narrow": Look(NARROW),
    "dark": Look(env={"ADW_DEBUG_COLOR_SCHEME": "prefer-dark"}, story=suite.FIXTURES / "chinese.tale"),
    "contrast": Look(env={"ADW_DEBUG_HIGH_CONTRAST": "1"}),
    "large": Look(text_scale=1.5),
    "large-narrow": Look(NARROW, text_scale=1.25, story=suite.FIXTURES / "chinese.tale"),
    # GTK takes the direction from its own translation, which GLib allows only under an English locale.
    "rtl": Look(env={"LANG": "en_GB.UTF-8", "LANGUAGE": "fa"}, story=suite.FIXTURES / "persian.tale"),
    "persian": Look(NARROW, story=suite.FIXTURES / "persian.tale"),
}

# The keys that lead to each picture. A dialog is closed again after its picture.
READER = ["", "1", "ctrl+e", "alt+2", "ctrl+f", "F1", "ctrl+question", "alt+Home"]
BUILDER = ["", "F7", "F2", "alt+2", "alt+3", "alt+4", "ctrl+e", "ctrl+d", "F1"]


def take(desktop: Desktop, look: Look, steps: list[str], prefix: Path) -> list[Path]:
    main = desktop.run("xdotool", "search", "--sync", "--onlyvisible", "--class", "talestead").split()[0]
    desktop.run("xdotool", "windowactivate", "--sync", main, "mousemove", "0", "0")
    paths = []
    for number, keys in enumerate(steps):
        if keys:
            desktop.keys(keys)
        time.sleep(1.2)
        window = desktop.run("xdotool", "getactivewindow").strip()
        if not keys or (window != main and look.size == NARROW):
            # Without a compositor GTK adds a frame of five pixels.
            desktop.run("xdotool", "windowsize", window, *(str(side + 10) for side in look.size))
            time.sleep(1)
        paths.append(Path(f"{prefix}-{number}.png"))
        desktop.run("import", "-silent", "-window", window, paths[-1])
        if window != main:
            desktop.keys("Escape")
            desktop.run("xdotool", "windowactivate", "--sync", main)
    return paths


def main(program: Path, folder: Path, names: list[str]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with Desktop() as desktop:
        desktop.use_build(program)
        # Any locale will do under that name, and this one is always there.
        (desktop.root / "en_GB.UTF-8").symlink_to("/usr/lib/locale/C.utf8")
        desktop.env["LOCPATH"] = f"{desktop.root}:/usr/lib/locale"
        town = desktop.root / "Town.settlement"
        desktop.run(program.with_name("talestead-cli"), "roll", "small-town", "--seed", "7", "-o", town)
        for name in names or LOOKS:
            look = LOOKS[name]
            for part, file, steps in (("story", look.story, READER), ("town", town, BUILDER)):
                with desktop.scene():
                    (desktop.home / "xft").write_text(f"Xft.dpi: {96 * look.text_scale}\n")
                    env = {"GTK_A11Y": "none", "XENVIRONMENT": str(desktop.home / "xft"), **look.env}
                    running = desktop.launch(program, file, env=env)
                    paths = take(desktop, look, steps, desktop.root / part)
                    sheet = folder / f"{name}-{part}.png"
                    columns, cell = ("4x", "+6+6") if look.size == NARROW else ("3x", "660x470>+4+4")
                    desktop.run("montage", *paths, "-background", "#888", "-tile", columns,
                                "-geometry", cell, sheet)
                    print(sheet, running.output(), flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), Path(sys.argv[2]).resolve(), sys.argv[3:])
