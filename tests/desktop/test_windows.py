"""The built program, worked with a real pointer and real keys. Argument: the program."""
import json
import os
import re
import signal
import sys
from pathlib import Path

from desktop import suite
from desktop.driver import wait

PROGRAM = Path(sys.argv[1]).resolve()


def quit_cleanly(desktop, application):
    desktop.keys("ctrl+q")
    application.assert_ends_cleanly()
    assert "Talestead-WARNING" not in application.output()


def test_a_config_opens_through_the_chooser_and_plays_to_an_ending(desktop):
    application = desktop.launch(PROGRAM)
    desktop.focus("Talestead")
    desktop.keys("ctrl+o")
    desktop.choose_file("Open Story", suite.FIXTURES / "config.json")

    desktop.wait_for_text("The lighthouse is dark.")
    desktop.click(desktop.button("Climb the stairs"))
    desktop.wait_for_text("You have one match.")
    desktop.keys("2")
    desktop.wait_for_text("The ship turns away from the rocks.")
    desktop.click(desktop.button("Go Back"))
    desktop.button("Light your pipe")
    desktop.keys("1")
    desktop.wait_for_text("covered in oranges")
    quit_cleanly(desktop, application)


def test_a_config_in_the_working_folder_opens_by_itself(desktop):
    application = desktop.launch(PROGRAM, cwd=suite.FIXTURES)
    desktop.button("Climb the stairs")
    desktop.focus("lighthouse.json")
    quit_cleanly(desktop, application)


def test_a_second_launch_goes_to_the_running_application(desktop):
    first = desktop.launch(PROGRAM)
    desktop.window("Talestead")

    desktop.launch(PROGRAM, suite.STORY.name, cwd=suite.STORY.parent).assert_ends_cleanly()
    desktop.button("Climb the stairs")
    wait(lambda: list(desktop.windows()) == ["lighthouse.json"], "the story to take the one window")
    desktop.focus("lighthouse.json")
    quit_cleanly(desktop, first)


def test_a_double_click_chooses_once(desktop):
    story = desktop.home / "doors.json"
    doors = {str(n): {"textbody": "Tall. " * 140 + f"Room {n}.",
                      "options": [{"text": "On", "nextnode": n + 1}]}
             for n in range(6)}
    story.write_text(json.dumps({"game": doors}))
    # However slow the machine, two clicks in one place are then a double click.
    with (desktop.home / ".config/gtk-4.0/settings.ini").open("a") as settings:
        settings.write("gtk-double-click-time=1000000\n")
    application = desktop.launch(PROGRAM, story)
    desktop.focus("doors.json")
    desktop.button("On")
    desktop.keys("1")
    desktop.wait_for_text("Room 1.")

    # From here on, each room's button is where the last one's was.
    desktop.point_at(desktop.button("On"))
    desktop.run("xdotool", "click", "1")
    desktop.wait_for_text("Room 2.")
    desktop.wait_for_rest()
    desktop.run("xdotool", "click", "1")
    desktop.wait_for_rest()
    assert not any("Room 3." in text for text in desktop.texts())

    # A little way off, the same click is one of its own.
    desktop.run("xdotool", "mousemove_relative", "40", "0", "click", "1")
    desktop.wait_for_text("Room 3.")
    quit_cleanly(desktop, application)


def test_progress_survives_a_kill(desktop):
    application = desktop.launch(PROGRAM, suite.STORY)
    desktop.click(desktop.button("Climb the stairs"))
    saves = desktop.home / ".local/share/talestead/saves"
    wait(lambda: any("Climb" in save.read_text() for save in saves.glob("*.json")), "the save")
    os.killpg(application.process.pid, signal.SIGKILL)
    wait(lambda: not desktop.windows(), "the window to go")

    application = desktop.launch(PROGRAM, suite.STORY)
    desktop.button("Light your pipe")
    desktop.focus("lighthouse.json")
    quit_cleanly(desktop, application)


def test_typing_survives_a_kill_and_is_saved_through_the_chooser(desktop):
    application = desktop.launch(PROGRAM)
    desktop.focus("Talestead")
    desktop.keys("ctrl+n")
    desktop.find("text", "Passage Text")
    desktop.run("xdotool", "type", "Nearly lost")
    drafts = desktop.home / ".local/share/talestead/drafts"
    wait(lambda: any("Nearly lost" in draft.read_text() for draft in drafts.glob("*.draft")), "the draft")
    os.killpg(application.process.pid, signal.SIGKILL)
    wait(lambda: not desktop.windows(), "the window to go")

    application = desktop.launch(PROGRAM)
    desktop.click(desktop.button("Restore"))
    desktop.focus("Untitled Story")
    desktop.wait_for_text("Nearly lost")
    desktop.keys("ctrl+s")
    desktop.save_as("Save Story", desktop.home / "kept")
    desktop.focus("kept.tale")
    assert "Nearly lost" in (desktop.home / "kept.tale").read_text()
    assert not list(drafts.glob("*.draft"))
    quit_cleanly(desktop, application)


def write_tables(folder):
    """Tables of the usual lengths whose entries are their own numbers: Place 1 to Place 52."""
    folder.mkdir()
    first = 1
    for size, length in {"Thorp": 6, "Hamlet": 6, "Village": 8, "SmallTown": 6, "LargeTown": 6,
                         "SmallCity": 8, "LargeCity": 6, "Metropolis": 6}.items():
        entries = [f"Place {number}\n" for number in range(first, first + length)]
        (folder / f"{size}.txt").write_text("".join(entries))
        first += length
    return folder


def rolled_places(desktop):
    """The number, die face and bonus on each card."""
    cards = [re.match(r"\d+\. .*, Place (\d+), Rolled (\d+) \+ (\d+)", text) for text in desktop.texts()]
    return [[int(number) for number in card.groups()] for card in cards if card]


def test_a_folder_of_tables_rolls_a_metropolis(desktop):
    application = desktop.launch(PROGRAM)
    desktop.focus("Talestead")
    desktop.keys("ctrl+b")
    desktop.focus("Settlement Builder")
    desktop.keys("F7", "ctrl+shift+o")
    desktop.choose_file("Open Tables", write_tables(desktop.home / "tables"))
    desktop.wait_for_text("entries were read")
    desktop.focus("Preview")
    desktop.keys("Return")
    desktop.focus("Settlement Builder")
    wait(lambda: len(rolled_places(desktop)) == 12, "a town from the new tables")

    # GTK 4.22 names a drop-down by what is selected in it.
    desktop.click(desktop.find("combo box", "Size", "Small Town"))
    desktop.wait_for_text("Metropolis")
    desktop.keys("End", "Return")
    wait(lambda: len(rolled_places(desktop)) == 16, "a metropolis")
    before = rolled_places(desktop)
    desktop.click(desktop.button("Roll"))
    after = wait(lambda: (now := rolled_places(desktop)) != before and len(now) == 16 and now,
                 "another metropolis")

    for number, face, bonus in after:
        assert 1 <= face <= 20 and bonus == 26 and number == face + bonus
    desktop.keys("ctrl+n")
    desktop.find("check box", "Place 47")
    desktop.keys("Escape")
    quit_cleanly(desktop, application)


def test_a_settlement_survives_a_kill_and_is_saved_on_closing(desktop):
    application = desktop.launch(PROGRAM, "--builder")
    desktop.focus("Settlement Builder")
    desktop.keys("F2")
    desktop.run("xdotool", "type", "Mistake")
    desktop.wait_for_text("• Mistake")
    desktop.keys("ctrl+z")
    wait(lambda: not any("•" in text for text in desktop.texts()), "one undo for the word")
    desktop.keys("ctrl+a")
    desktop.run("xdotool", "type", "Nearly Lost")
    drafts = desktop.home / ".local/share/talestead/drafts"
    wait(lambda: any("Nearly Lost" in draft.read_text() for draft in drafts.glob("*.settlement-draft")),
         "the draft")
    os.killpg(application.process.pid, signal.SIGKILL)
    wait(lambda: not desktop.windows(), "the window to go")

    application = desktop.launch(PROGRAM, "--builder")
    desktop.click(desktop.button("Restore"))
    desktop.wait_for_text("• Nearly Lost")
    desktop.keys("ctrl+q")
    desktop.focus("Save Changes?")
    desktop.keys("Return")
    desktop.save_as("Save Settlement", desktop.home / "kept")
    application.assert_ends_cleanly()
    assert not list(drafts.glob("*.settlement-draft"))

    application = desktop.launch(PROGRAM, "kept.settlement")
    desktop.focus("kept.settlement")
    desktop.wait_for_text("Nearly Lost")
    quit_cleanly(desktop, application)


def prepare(desktop):
    desktop.use_build(PROGRAM)
    # On screen, GTK's chooser leaks more than leaks.py knows of, and not the same blocks each time.
    if os.environ.get("TALESTEAD_TEST_SANITIZED") == "true":
        desktop.replace_chooser()


suite.run(globals(), prepare)
