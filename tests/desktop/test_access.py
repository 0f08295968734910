"""What a screen reader is told, and what is remembered. Argument: the program."""
import re
import sys
from pathlib import Path

from desktop import suite
from desktop.driver import wait

PROGRAM = Path(sys.argv[1]).resolve()
BUILDER = "Settlement Builder"

CONTROLS = {"button", "toggle button", "check box", "radio button", "combo box", "text", "entry", "slider",
            "spin button", "switch", "page tab", "list item", "menu item", "check menu item",
            "radio menu item"}

# GTK 4.8 falls back on the name of a widget's type.
NO_NAME = re.compile(r"\s*|(Gtk|Adw|Ts)[A-Z]\w+")


def assert_named(desktop, expected, title=None):
    """Looks at one window or at all, hidden pages of a stack included. Returns the number of controls."""
    desktop.wait_for_text(expected, title)
    path, roles, unnamed, count = [], [], [], 0
    for depth, _, role, name in desktop.walk(title):
        path[depth:] = [name[:30]]
        roles[depth:] = [role]
        count += role in CONTROLS
        # The items of a drop-down.
        is_gtks_own = role == "list item" and (path[-2] == "GtkListView" or "combo box" in roles)
        if role in CONTROLS and NO_NAME.fullmatch(name) and not is_gtks_own:
            unnamed.append(" > ".join([*filter(None, path), role]))
    assert count > (1 if title else 10)
    assert not unnamed, "no accessible name:\n" + "\n".join(unnamed)
    return count


def assert_popover_named(desktop, opener, expected):
    """The opener is a shortcut, or a button."""
    if isinstance(opener, str):
        desktop.keys(opener)
    else:
        desktop.click(opener)
    count = assert_named(desktop, expected)
    desktop.keys("Escape")
    wait(lambda: sum(role in CONTROLS for _, _, role, _ in desktop.walk()) < count, "the popover to close")


def assert_dialog_named(desktop, parent, keys, title, expected):
    desktop.keys(keys)
    desktop.focus(title)
    assert_named(desktop, expected, title)
    desktop.keys("Escape")
    wait(lambda: title not in desktop.windows(), "the dialog to close")
    desktop.focus(parent)


def test_the_reader_and_editor_name_every_control(desktop):
    story = desktop.home / "s.tale"
    story.write_text("""{"variables": {"key": false, "coins": 1, "name": "Ann"}, "game": {
        "0": {"textbody": "A door", "options": {"1": "end", "2": "nowhere"}}, "end": {"textbody": "Out"}}}""")
    application = desktop.launch(PROGRAM, story)
    desktop.focus(story.name)
    desktop.wait_for_text("A door")
    wait(lambda: any("roblem" in name for _, _, role, name in desktop.walk() if "button" in role),
         "the check")
    assert_popover_named(desktop, "F8", "Edit Passage")
    desktop.keys("F9", "1")
    assert_popover_named(desktop, "ctrl+d", "Bookmark")
    assert_popover_named(desktop, "F10", "About Talestead")
    assert_dialog_named(desktop, story.name, "ctrl+shift+e", "Export Story", "Twee")
    assert_dialog_named(desktop, story.name, "F1", "Help", "An inventory")
    assert_dialog_named(desktop, story.name, "ctrl+question", "Keyboard Shortcuts", "Play Again")

    desktop.keys("ctrl+e", "alt+2", "alt+1")
    assert_named(desktop, "Play From Here")
    assert_dialog_named(desktop, story.name, "F3", "Ask a Question", "Can anyone reach")
    desktop.keys("F4")
    assert_named(desktop, "Passage seen by")
    assert_dialog_named(desktop, story.name, "ctrl+g", "Put in a Chapter", "Players never see it")
    desktop.click(desktop.button("Show as List"))
    desktop.click(desktop.button("Prompt, Picture, Effects and More"))
    desktop.keys("ctrl+p")
    desktop.click(desktop.button("Variables in This Test"))
    assert_named(desktop, "coins")
    desktop.keys("ctrl+p", "ctrl+l", "ctrl+i", "Tab")
    assert_popover_named(desktop, "space", "At Least")
    assert_dialog_named(desktop, story.name, "ctrl+w", "Save Changes?", "Discard")
    desktop.keys("ctrl+q")
    desktop.click(desktop.button("Discard"))
    application.assert_ends_cleanly()


def focused(desktop):
    return next((node for _, node, role, _ in desktop.walk()
                 if role != "frame" and node.getState().contains(desktop.atspi.STATE_FOCUSED)), None)


def wait_for_focus(desktop, name):
    return wait(lambda: (node := focused(desktop)) is not None and node.name == name and [node], name)[0]


def test_answers_replies_and_stats_are_told(desktop):
    story = desktop.home / "inn.tale"
    story.write_text("""{"talestead": 2, "status": "At the inn",
        "variables": {"bet": {"start": 1, "min": 1, "max": 9}, "bag": {"start": [], "label": "Pockets"},
                      "luck": {"start": 0, "min": -3, "max": 3, "label": "Luck"}},
        "game": {"0": {"textbody": ["A bar.", "{if luck < 0}They grin.{end}"], "options": [
            {"text": "Bet", "ask": "bet", "reply": "You lose {bet}.", "set": "luck -= 1; bag += 'debt'"},
            {"text": "Leave", "nextnode": "end"}]}, "end": {"textbody": "Out"}}}""")
    application = desktop.launch(PROGRAM, story)
    desktop.focus(story.name)
    assert_named(desktop, "At the inn", story.name)

    desktop.keys("1", "BackSpace", "BackSpace", "2", "2", "Return")
    field = wait_for_focus(desktop, "Bet")
    wait(lambda: field.description == "Type a whole number from 1 to 9.", "the refusal")
    desktop.keys("BackSpace", "Return")
    wait_for_focus(desktop, "You lose 2. Gained: debt; Luck −1. They grin.")
    bar = desktop.find("level bar", "Luck").queryValue()
    assert (bar.minimumValue, bar.currentValue, bar.maximumValue) == (-3, -1, 3)

    desktop.keys("1", "BackSpace", "BackSpace", "Escape", "2")
    wait_for_focus(desktop, "Out")
    desktop.keys("BackSpace")
    wait_for_focus(desktop, "You lose 2. Gained: debt; Luck −1. They grin.")
    desktop.keys("ctrl+q")
    application.assert_ends_cleanly()


def test_the_builder_names_every_control(desktop):
    application = desktop.launch(PROGRAM, "--builder")
    desktop.focus(BUILDER)
    desktop.keys("F6", "Page_Down")
    assert_popover_named(desktop, desktop.button("Layout and Colours"), "Parchment")
    assert_popover_named(desktop, "ctrl+n", "Also")
    assert_popover_named(desktop, "F10", "About Talestead")
    assert_dialog_named(desktop, BUILDER, "ctrl+e", "Export", "For Players")
    assert_dialog_named(desktop, BUILDER, "ctrl+d", "Real Dice", "Typed")
    assert_dialog_named(desktop, BUILDER, "ctrl+shift+n", "Roll With", "Places of Your Own")
    desktop.keys("F6", "h")
    assert_named(desktop, "On the Map")
    desktop.keys("alt+2", "ctrl+f", "Return", "ctrl+k", "shift+F7")
    assert_named(desktop, "Rules the settlement")
    assert_popover_named(desktop, "ctrl+n", "A person of your own")
    desktop.keys("shift+F7", "alt+3", "ctrl+shift+p")
    assert_named(desktop, "Only what they may know")
    desktop.keys("ctrl+shift+p", "alt+4")
    assert_dialog_named(desktop, BUILDER, "ctrl+n", "New Entry", "Cancel")

    tables = desktop.home / "Thorp.txt"
    tables.write_text("1 Farm\n2 Well\n4 Mill\n")
    desktop.launch(PROGRAM, "--builder", tables).assert_ends_cleanly()
    assert_named(desktop, "entries were read")
    desktop.focus("Preview")
    desktop.keys("Escape")
    desktop.focus(BUILDER)
    desktop.keys("ctrl+q")
    application.assert_ends_cleanly()


def size_of(desktop, title):
    return desktop.run("xdotool", "getwindowgeometry", desktop.window(title)).split()[-1]


def test_sizes_and_the_view_are_remembered(desktop):
    env = {"GSETTINGS_BACKEND": "keyfile"}
    application = desktop.launch(PROGRAM, env=env)
    desktop.focus("Talestead")
    desktop.run("xdotool", "windowsize", "--sync", desktop.window("Talestead"), "700", "500")
    desktop.keys("ctrl+b")
    desktop.focus(BUILDER)
    desktop.run("xdotool", "windowsize", "--sync", desktop.window(BUILDER), "900", "600")
    desktop.keys("F7")
    wait(lambda: any("Rolled" in text for text in desktop.texts()), "the places in full")
    desktop.keys("ctrl+q")
    application.assert_ends_cleanly()

    desktop.launch(PROGRAM, env=env)
    desktop.focus("Talestead")
    desktop.keys("ctrl+b")
    desktop.focus(BUILDER)
    assert (size_of(desktop, "Talestead"), size_of(desktop, BUILDER)) == ("700x500", "900x600")
    assert desktop.button("Show as Text").getState().contains(desktop.atspi.STATE_PRESSED)


suite.run(globals(), lambda desktop: desktop.use_build(PROGRAM))
