"""What "meson install" puts on a machine, as the desktop uses it. Argument: the build folder."""
import json
import shutil
import sys
from pathlib import Path

from desktop import suite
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


def double_click(desktop, name):
    shutil.copy(suite.STORY, desktop.home / name)
    desktop.launch("gio", "open", name).assert_ends_cleanly()
    desktop.click(desktop.button("Go home"))
    desktop.wait_for_text("covered in oranges")
    desktop.keys("ctrl+q")
    wait(lambda: not desktop.windows(), "the application to quit")


def test_a_game_opens_by_double_click(desktop):
    double_click(desktop, "my game.json")


def test_a_tale_opens_by_double_click(desktop):
    double_click(desktop, "Bed & Board, 100%.tale")


def test_a_settlement_opens_by_double_click(desktop):
    desktop.run("talestead-cli", "roll", "village", "--name", "Mudwell", "-o",
                desktop.home / "my town.settlement")
    desktop.launch("gio", "open", "my town.settlement").assert_ends_cleanly()
    desktop.focus("my town.settlement")
    desktop.wait_for_text("Mudwell")
    desktop.run("xdotool", "mousemove", "0", "0")  # off the map, where it may raise a tooltip
    wait(lambda: list(desktop.windows()) == ["my town.settlement"], "the town to take the one window")
    desktop.keys("ctrl+q")
    wait(lambda: not desktop.windows(), "the application to quit")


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
