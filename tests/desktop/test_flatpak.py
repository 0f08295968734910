"""The Flatpak that flatpak/try has installed in $FLATPAK_USER_DIR."""
import configparser
import json
import os
import shutil

from desktop import suite

APP_ID = "org.talestead.Talestead"
RUN = ["flatpak", "--user", "run"]


def inside(desktop, command, *arguments):
    return desktop.run(*RUN, f"--command={command}", APP_ID, *arguments)


def test_it_has_no_filesystem_or_network_permission(desktop):
    permissions = configparser.ConfigParser()
    permissions.read_string(desktop.run("flatpak", "--user", "info", "--show-permissions", APP_ID))
    assert permissions.sections() == ["Context"]
    assert set(permissions["Context"]) == {"shared", "sockets", "devices"}
    assert permissions["Context"]["shared"] == "ipc;"


def test_the_sandbox_shows_no_home_and_no_network(desktop):
    file = shutil.copy(suite.STORY, desktop.home)
    assert inside(desktop, "sh", "-c", 'test -e "$0" || echo hidden', file) == "hidden\n"
    assert inside(desktop, "readlink", "/proc/self/ns/net").strip() != os.readlink(
        "/proc/self/ns/net")


def test_the_command_line_works_inside(desktop):
    town = json.loads(inside(desktop, "talestead-cli", "roll", "metropolis", "--json"))
    assert len(town["places"]) == 16
    play = json.loads(inside(desktop, "sh", "-c", 'printf %s "$0" >/tmp/story.json && '
                             "talestead-cli play /tmp/story.json --choose 1 --choose 2 --json",
                             suite.STORY.read_text()))
    assert play["ended"]


def test_both_windows_appear(desktop):
    application = desktop.launch(*RUN, APP_ID)
    desktop.focus("Talestead")
    desktop.wait_for_text("The Interpreter")
    desktop.keys("ctrl+b")
    desktop.button("Roll")
    desktop.keys("ctrl+q")
    application.assert_ends_cleanly()


def use_installation(desktop):
    desktop.env["FLATPAK_USER_DIR"] = os.environ["FLATPAK_USER_DIR"]


suite.run(globals(), use_installation)
