"""Takes the pictures in docs/screenshots. Arguments: the program, and the folder to fill."""
import sys
import time
from pathlib import Path

from desktop.driver import Desktop
from support import tap

SIZE = ("980", "720")
WIDE_SIZE = ("1220", "780")


def take(desktop: Desktop, title: str, path: Path, size: tuple[str, str] = SIZE) -> None:
    desktop.run("xdotool", "mousemove", "0", "0")
    desktop.run("xdotool", "windowsize", desktop.window(title), *size)
    time.sleep(3)  # for the scroll bars to fade
    desktop.screenshot(title, path)
    print(path)


def main(program: Path, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with Desktop() as desktop:
        desktop.use_build(program)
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
            desktop.launch(program, tap.SOURCE / "data/stories/short-weight.tale")
            desktop.focus("Short Weight")
            desktop.wait_for_text("unsigned")
            desktop.keys("ctrl+e")
            take(desktop, "Short Weight", folder / "editor.png")
        with desktop.scene():
            town = desktop.home / "Town.settlement"
            desktop.run(program.with_name("talestead-cli"), "roll", "large-town", "--seed", "7",
                        "--terrain", "river", "-o", town)
            desktop.launch(program, town)
            desktop.focus(town.name)
            desktop.keys("ctrl+f", "Return")
            take(desktop, town.name, folder / "builder.png", WIDE_SIZE)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), Path(sys.argv[2]).resolve())
