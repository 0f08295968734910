"""What "meson install" puts on a machine, as the desktop uses it. Argument: the build folder."""
import contextlib
import json
import shutil
import sys
from pathlib import Path

from desktop import leaks, suite
from desktop.driver import wait
from support import tap

BUILD = Path(sys.argv[1])
DESKTOP_FILE = "org.talestead.Talestead.desktop"


def install(desktop):
    tap.require("meson", "gio", "update-mime-database", "update-desktop-database")

    # "ninja uninstall" reads this log, so it must still describe the last real install.
    log = BUILD / "meson-logs/install-log.txt"
    kept = log.read_bytes() if log.exists() else b""
    try:
        desktop.run("meson", "install", "-C", BUILD, "--no-rebuild", "--destdir",
                    desktop.root / "installed")
    finally:
        log.write_bytes(kept)

    # Under --destdir, Meson leaves these caches to the packager.
    share = next((desktop.root / "installed").rglob(DESKTOP_FILE)).parents[1]
    programs = next((desktop.root / "installed").rglob("bin/talestead-cli")).parent
    desktop.env["XDG_DATA_DIRS"] = f"{share}:/usr/share"
    desktop.env["PATH"] = f"{programs}:{desktop.env['PATH']}"
    desktop.run("glib-compile-schemas", "--strict", share / "glib-2.0/schemas")
    desktop.run("update-mime-database", share / "mime", env={"PKGSYSTEM_ENABLE_FSYNC": "0"})
    desktop.run("update-desktop-database", share / "applications")


def type_of(desktop, name, text):
    file = desktop.home / name
    file.write_text(text, "utf-8")
    return desktop.run("gio", "info", "-a", "standard::content-type", file).split()[-1]


@contextlib.contextmanager
def opened(desktop, name):
    """Quits afterwards, and waits for the process: the next launch would otherwise go to it."""
    before = set(desktop.processes())
    launcher = desktop.launch("gio", "open", name)
    launcher.assert_ends_cleanly()
    yield
    desktop.keys("ctrl+q")
    wait(lambda: set(desktop.processes()) <= before, "the application to quit")
    # Its exit status went with the launcher, but a sanitizer's report is in their output.
    output = launcher.output()
    assert "Sanitizer" not in output or leaks.are_all_known(output), output


def double_click(desktop, name):
    shutil.copy(suite.STORY, desktop.home / name)
    with opened(desktop, name):
        desktop.click(desktop.button("Go home"))
        desktop.wait_for_text("covered in oranges")


def test_a_game_opens_by_double_click(desktop):
    double_click(desktop, "my game.json")


def test_a_tale_opens_by_double_click(desktop):
    double_click(desktop, "Bed & Board, 100%.tale")


def test_a_settlement_opens_by_double_click(desktop):
    desktop.run("talestead-cli", "roll", "village", "--name", "Mudwell", "-o",
                desktop.home / "my town.settlement")
    with opened(desktop, "my town.settlement"):
        desktop.focus("my town.settlement")
        desktop.wait_for_text("Mudwell")
        assert list(desktop.windows()) == ["my town.settlement"]


def test_a_leak_of_ours_is_not_taken_for_a_known_one(desktop):
    def report(*sizes):
        return "".join(f"Direct leak of {size} byte(s)\nObjects leaked above:\n0x10 ({size} bytes)\n\n"
                       for size in sizes)
    assert leaks.are_all_known(report(16384))
    for sizes in [(), (32,), (16384, 32), (16384, 16384)]:
        assert not leaks.are_all_known(report(*sizes)), sizes


def test_games_are_known_by_their_content(desktop):
    games = [*(tap.SOURCE / "data/stories").glob("*.json"), suite.FIXTURES / "config.json"]
    for text in [game.read_text("utf-8") for game in games] + ["\ufeff" + suite.STORY.read_text()]:
        assert type_of(desktop, "a.json", text) == "application/x-talestead-game+json", text[:60]
    assert type_of(desktop, "a.settlement", "{}") == "application/x-talestead-settlement"


def test_other_json_is_not_claimed(desktop):
    for text in ['{"name": "left-pad"}', '{"game": "chess", "moves": []}', '["game"]', "{}"]:
        assert type_of(desktop, "other.json", text) == "application/json", text
    assert DESKTOP_FILE not in desktop.run("gio", "mime", "application/json")


def test_the_command_line_needs_nothing_from_the_checkout(desktop):
    play = desktop.run("talestead-cli", "play", suite.STORY, "--choose", "2", "--json")
    assert json.loads(play)["ended"]


suite.run(globals(), install)
