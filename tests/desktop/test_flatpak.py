"""The installed Flatpak, worked through the portals. Arguments: /run/user/UID, and words to pick by."""
import configparser
import contextlib
import functools
import json
import os
import re
import shutil
import sys

from desktop import portals, suite
from desktop.driver import wait
from support import tap

APP_ID = "org.talestead.Talestead"
RUN = ["flatpak", "--user", "run"]
INSTALLATION = os.environ["FLATPAK_USER_DIR"]

PICTURE_STORY = {"talestead": 1, "title": "The Harbour", "start": "road", "game": {
    "road": {"textbody": "A road.", "options": [{"text": "Walk down", "nextnode": "quay"}]},
    "quay": {"textbody": "A quay.", "image": "quay.svg", "imagealt": "Boats",
             "options": [{"text": "Sail", "nextnode": "sea"}]},
    "sea": {"textbody": "The sea."}}}
PICTURE = """<svg xmlns="http://www.w3.org/2000/svg" width="200" height="100">
<rect width="200" height="100" fill="#f0f"/></svg>"""


def is_running(desktop):
    return APP_ID in desktop.run("flatpak", "ps", "--columns=application")


@contextlib.contextmanager
def session(desktop):
    """A sandbox outlives what launched it. Only this desktop's are in its runtime folder."""
    with portals.session(desktop):
        try:
            yield
        except Exception as error:
            raise AssertionError(f"{error}\n{desktop.dump()}") from error
        finally:
            if is_running(desktop):
                desktop.run("flatpak", "kill", APP_ID)


def logged_in(test):
    @functools.wraps(test)
    def with_portals(desktop):
        with session(desktop):
            test(desktop)
    return with_portals


def inside(desktop, command, *arguments, env=None):
    return desktop.run(*RUN, f"--command={command}", APP_ID, *arguments, env=env)


def forward(desktop, *arguments):
    return desktop.run(*RUN, "--file-forwarding", "--command=talestead-cli", APP_ID, *arguments)


def place(desktop, name, text):
    file = desktop.home / "files" / name
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text, "utf-8")
    return file


def place_story(desktop, name="lighthouse.tale"):
    return place(desktop, name, suite.STORY.read_text())


def place_town(desktop, name="my town.settlement"):
    return place(desktop, name, inside(
        desktop, "sh", "-c", "talestead-cli roll village --seed 7 --name Mudwell "
        "-o /tmp/a.settlement >/dev/null && cat /tmp/a.settlement"))


def start(desktop, env=None):
    application = desktop.launch(*RUN, APP_ID, env=env)
    desktop.focus("Talestead")
    return application


def pick(desktop, file):
    desktop.keys("ctrl+o")
    desktop.choose_file("Open Story", file)


def double_click(desktop, file):
    desktop.launch("gio", "open", file)


def leave(desktop):
    desktop.keys("ctrl+q")
    wait(lambda: not is_running(desktop), "the application to quit")


def names_beside(file):
    return sorted(path.name for path in file.parent.iterdir())


def shows_the_picture(desktop, title):
    shot = desktop.root / "shot.png"
    desktop.screenshot(title, shot)
    return "#FF00FF" in desktop.run("convert", shot, "-depth", "8", "-unique-colors", "txt:-")


# The sandbox


def test_it_has_no_filesystem_or_network_permission(desktop):
    permissions = configparser.ConfigParser()
    permissions.read_string(desktop.run("flatpak", "--user", "info", "--show-permissions", APP_ID))
    assert permissions.sections() == ["Context"]
    assert set(permissions["Context"]) == {"shared", "sockets", "devices"}
    assert permissions["Context"]["shared"] == "ipc;"
    sockets = set(permissions["Context"]["sockets"].split(";")) - {"", "x11"}
    assert sockets == {"wayland", "fallback-x11", "pulseaudio"}


@logged_in
def test_the_sandbox_shows_no_home_and_no_network(desktop):
    file = place_story(desktop)
    assert inside(desktop, "sh", "-c", 'test -e "$0" || echo hidden', file) == "hidden\n"
    assert inside(desktop, "readlink", "/proc/self/ns/net").strip() != os.readlink(
        "/proc/self/ns/net")


@logged_in
def test_the_command_line_works_on_forwarded_files(desktop):
    town = json.loads(inside(desktop, "talestead-cli", "roll", "metropolis", "--json"))
    assert len(town["places"]) == 16
    story = place_story(desktop)
    play = forward(desktop, "play", "@@", story, "@@", "--choose", "1", "--choose", "2", "--json")
    assert json.loads(play)["ended"]


@logged_in
def test_the_checker_can_start_its_worker(desktop):
    """There are too many ways to collect these for the situations to be counted one by one."""
    things = [f"thing{n}" for n in range(30)]
    options = [{"text": thing, "nextnode": "hall", "once": True, "set": f"{thing} = true"}
               for thing in things]
    options.append({"text": "Leave", "nextnode": "out", "if": " and ".join(things)})
    story = place(desktop, "hoard.tale", json.dumps({
        "start": "hall", "variables": dict.fromkeys(things, False),
        "game": {"hall": {"textbody": "A hall.", "options": options}, "out": {"textbody": "Out."}}}))
    assert json.loads(forward(desktop, "check", "@@", story, "@@", "--json"))["complete"]


def german(message):
    """The translation in po/de.po."""
    catalogue = tap.SOURCE / "po/de.po"
    assert catalogue.exists(), "po/de.po is missing"
    joined = re.sub(r'"\n"', "", catalogue.read_text("utf-8"))
    entry = re.search(f'^msgid "{re.escape(message)}"\nmsgstr (".+")$', joined, re.MULTILINE)
    assert entry and json.loads(entry[1]) != message, f"po/de.po does not translate {message!r}"
    return json.loads(entry[1])


@logged_in
def test_translations_load(desktop):
    heading = german("Stories to Try")
    missing = german("“%s” cannot be found. It may have been moved or renamed.")
    env = {"LANGUAGE": "de"}
    assert missing % "none.tale" in inside(
        desktop, "sh", "-c", "talestead-cli play none.tale 2>&1 || true", env=env)
    start(desktop, env)
    desktop.wait_for_text(heading)
    leave(desktop)


# Opening


def test_a_picked_story_reopens_from_the_start_page_after_logging_out(desktop):
    with session(desktop):
        application = start(desktop)
        pick(desktop, place_story(desktop))
        desktop.click(desktop.button("Climb the stairs"))
        desktop.wait_for_text("You have one match.")
        leave(desktop)
        application.assert_ends_cleanly()

    with session(desktop):
        start(desktop)
        desktop.click(desktop.find("label", "lighthouse.tale"))
        desktop.button("Light your pipe")
        leave(desktop)


def test_a_double_clicked_story_keeps_its_place_after_logging_out(desktop):
    story = place_story(desktop, "Bed & Board, 100%.tale")
    with session(desktop):
        double_click(desktop, story)
        desktop.click(desktop.button("Climb the stairs"))
        desktop.wait_for_text("You have one match.")
        leave(desktop)

    with session(desktop):
        double_click(desktop, story)
        desktop.button("Light your pipe")
        desktop.focus(story.name)
        leave(desktop)


@logged_in
def test_a_settlement_opens_by_double_click_and_by_the_chooser(desktop):
    town = place_town(desktop)
    other = place(desktop, "other.settlement", town.read_text().replace("Mudwell", "Dryford"))
    start(desktop)
    double_click(desktop, town)  # goes to the running application
    desktop.focus(town.name)
    desktop.wait_for_text("Mudwell")
    desktop.keys("ctrl+o")
    desktop.choose_file("Open Settlement", other)
    desktop.focus(other.name)
    desktop.wait_for_text("Dryford")
    leave(desktop)


@logged_in
def test_a_config_offers_its_folder_and_then_plays(desktop):
    folder = shutil.copytree(suite.FIXTURES, desktop.home / "files")
    (folder / "config.json").rename(folder / "mine.json")
    place(desktop, "game.json", json.dumps(PICTURE_STORY))  # what the folder opens by itself
    start(desktop)
    pick(desktop, folder / "mine.json")
    desktop.wait_for_text("open the folder that holds both files")
    desktop.click(desktop.button("Open a Folder…"))
    desktop.choose_file("Open Story Folder", folder)
    desktop.button("Climb the stairs")
    leave(desktop)


@logged_in
def test_a_picture_offers_its_folder_and_then_shows_at_the_same_passage(desktop):
    story = place(desktop, "harbour.tale", json.dumps(PICTURE_STORY))
    place(desktop, "quay.svg", PICTURE)
    place_story(desktop)  # so that the folder alone does not say which story is meant
    double_click(desktop, story)
    desktop.click(desktop.button("Walk down"))
    offer = desktop.button("Open the Story’s Folder…")
    assert not shows_the_picture(desktop, "The Harbour")
    desktop.click(offer)
    desktop.choose_file("Open Story Folder", story.parent)
    wait(lambda: shows_the_picture(desktop, "The Harbour"), "the picture")
    desktop.button("Sail")
    leave(desktop)


# Saving, and other programs' changes


def assert_replaced_whole(desktop, file, word):
    """Had the file been written in place, a reader who had it open would see the new text."""
    before = file.read_text()
    with file.open() as held:
        desktop.keys("ctrl+s")
        wait(lambda: word in file.read_text(), "the save")
        assert held.read() == before
    wait(lambda: names_beside(file) == [file.name], "no temporary file to be left")


def reload_over_what_was_saved(desktop):
    desktop.wait_for_text("some of what you saved is no longer in it")
    desktop.click(desktop.button("Choose…"))
    desktop.focus("The File Has Changed")
    desktop.click(desktop.button("Reload"))


@logged_in
def test_a_story_is_saved_whole_and_outside_edits_are_noticed(desktop):
    story = place_story(desktop)
    double_click(desktop, story)
    desktop.wait_for_text("The lighthouse is dark.")
    story.write_text(story.read_text().replace("is dark", "is unlit"))
    desktop.wait_for_text("The lighthouse is unlit.")

    desktop.focus(story.name)
    desktop.keys("ctrl+e")
    desktop.click(desktop.find("text", "Passage Text"))
    for word in ("Gulls", "Terns"):
        desktop.run("xdotool", "type", word)
        desktop.wait_for_text(word)
        assert_replaced_whole(desktop, story, word)

    # Most editors save under another name, and rename.
    place(desktop, "new", story.read_text().replace("Gulls", "Skuas")).replace(story)
    reload_over_what_was_saved(desktop)
    desktop.wait_for_text("Skuas")
    desktop.focus(story.name)
    leave(desktop)


@logged_in
def test_a_settlement_is_saved_whole_and_outside_edits_are_noticed(desktop):
    town = place_town(desktop)
    double_click(desktop, town)
    desktop.wait_for_text("Mudwell")
    town.write_text(town.read_text().replace("Mudwell", "Dryford"))
    desktop.wait_for_text("Dryford")

    desktop.focus(town.name)
    desktop.keys("F2", "ctrl+a")
    desktop.run("xdotool", "type", "Gullhaven")
    desktop.wait_for_text("• Gullhaven")
    assert_replaced_whole(desktop, town, "Gullhaven")

    town.write_text(town.read_text().replace("Gullhaven", "Ternhaven"))
    reload_over_what_was_saved(desktop)
    desktop.wait_for_text("Ternhaven")
    assert "Gullhaven" not in town.read_text()


@logged_in
def test_a_new_story_is_saved_under_the_name_that_was_typed(desktop):
    start(desktop)
    desktop.keys("ctrl+n")
    desktop.find("text", "Passage Text")
    desktop.run("xdotool", "type", "Once")
    desktop.keys("ctrl+s")
    story = desktop.home / "kept"  # the portal grants no "kept.tale"
    desktop.save_as("Save Story", story)
    wait(lambda: story.exists() and "Once" in story.read_text(), "the save")
    leave(desktop)


# Exports


def arrival(file):
    return wait(lambda: file.exists() and file.read_bytes(), f"{file.name} to arrive")


@logged_in
def test_a_storys_exports_arrive_with_their_text(desktop):
    story = place_story(desktop)
    double_click(desktop, story)
    for name in ("story.html", "story.twee", "story.svg"):
        desktop.focus(story.name)
        desktop.keys("ctrl+shift+e")
        desktop.wait_for_text("Write a copy in another format.")
        desktop.focus("Export Story")
        desktop.keys("Return")
        wait(lambda: not any("another format" in text for text in desktop.texts()), "the chooser")
        desktop.save_as("Export Story", story.parent / name)
        assert b"wreck" in arrival(story.parent / name), name

    # Reading Twine's own files is what needs libxml2.
    twine = place(desktop, "twine.html", '<tw-storydata name="Twined" startnode="1">'
                  '<tw-passagedata pid="1" name="A">Rope &amp; tar.</tw-passagedata></tw-storydata>')
    desktop.focus(story.name)
    pick(desktop, twine)
    desktop.wait_for_text("Rope & tar.")
    leave(desktop)


def export_town(desktop, town, name):
    desktop.focus(town.name)
    desktop.keys("ctrl+e")
    desktop.focus("Export")
    desktop.keys("Return")
    desktop.save_as("Export Settlement", name)


@logged_in
def test_a_settlements_exports_arrive_with_their_text(desktop):
    town = place_town(desktop)
    renamed = place(desktop, "renamed.settlement", town.read_text().replace("Mudwell", "Mudwall"))
    double_click(desktop, town)
    for name in ("town.pdf", "town.md", "town.png"):
        export_town(desktop, town, town.parent / name)
        arrival(town.parent / name)
    assert "Mudwell" in desktop.run("pdftotext", town.parent / "town.pdf", "-")
    assert "Mudwell" in (town.parent / "town.md").read_text()

    # With no font, or with one box for every letter, the two maps would be the same.
    desktop.focus(town.name)
    desktop.keys("ctrl+o")
    desktop.choose_file("Open Settlement", renamed)
    export_town(desktop, renamed, town.parent / "renamed.png")
    arrival(town.parent / "renamed.png")
    changed = float(desktop.run(
        "convert", town.parent / "town.png", town.parent / "renamed.png", "-compose", "difference",
        "-composite", "-threshold", "0", "-format", "%[fx:mean]", "info:"))
    assert 0 < changed < 0.02, changed
    assert names_beside(town) == [town.name, "renamed.png", renamed.name, "town.md", "town.pdf",
                                  "town.png"]
    leave(desktop)


@logged_in
def test_an_export_to_the_folder_that_the_chooser_suggests_is_not_lost(desktop):
    town = place_town(desktop)
    double_click(desktop, town)
    export_town(desktop, town, "handout.md")
    wait(lambda: list(desktop.home.rglob("handout.md")), "the export to arrive")
    leave(desktop)


def use_installation(desktop):
    desktop.env.update(FLATPAK_USER_DIR=INSTALLATION, XDG_RUNTIME_DIR=sys.argv[1],
                       XDG_CURRENT_DESKTOP="GNOME",
                       XDG_DATA_DIRS=f"{INSTALLATION}/exports/share:/usr/share")


suite.run({name: test for name, test in globals().items()
           if all(word in name for word in sys.argv[2:])}, use_installation)
