"""Takes the pictures in docs/screenshots. Arguments: the program, and the folder to fill."""
import sys
import time
from pathlib import Path

from desktop.driver import Desktop
from support import tap

SIZE = ("980", "720")


def take(desktop: Desktop, title: str, path: Path) -> None:
    desktop.run("xdotool", "mousemove", "0", "0")
    desktop.run("xdotool", "windowsize", desktop.window(title), *SIZE)
    time.sleep(3)  # for the scroll bars to fade
    desktop.screenshot(title, path)
    print(path)


def roll_until_it_fits(desktop: Desktop) -> None:
    """The line that gives the seed is the last on the sheet."""
    for _ in range(30):
        desktop.click(desktop.button("Roll"))
        time.sleep(0.5)
        if any(name.startswith("Seed ") and desktop.box(node)[1] < int(SIZE[1]) - 40
               for _, node, _, name in desktop.walk()):
            return


def main(program: Path, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with Desktop() as desktop:
        with desktop.scene():
            desktop.launch(program)
            take(desktop, "Talestead", folder / "start.png")
        with desktop.scene():
            desktop.launch(program, tap.SOURCE / "data/stories/the-interpreter.json")
            desktop.focus("The Interpreter")
            desktop.wait_for_text("Marshal")
            desktop.keys("1", "1")
            take(desktop, "The Interpreter", folder / "reader.png")
        with desktop.scene():
            desktop.launch(program, tap.SOURCE / "data/stories/the-interpreter.json")
            desktop.focus("The Interpreter")
            desktop.wait_for_text("Marshal")
            desktop.keys("ctrl+e")
            take(desktop, "The Interpreter", folder / "editor.png")
        with desktop.scene():
            desktop.launch(program, "--builder")
            roll_until_it_fits(desktop)
            take(desktop, "Settlement Builder", folder / "builder.png")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), Path(sys.argv[2]).resolve())
