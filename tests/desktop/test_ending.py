"""Signals, logging out and other programs, in both windows. Argument: the program."""
import signal
import sys
from pathlib import Path

from desktop import suite
from desktop.driver import wait

PROGRAM = Path(sys.argv[1]).resolve()
CLI = PROGRAM.with_name("talestead-cli")


def is_drafted(desktop, part):
    drafts = desktop.home / ".local/share/talestead/drafts"
    return any(part in draft.read_text() for draft in drafts.glob("*draft"))


def type_a_name(desktop, is_builder, env=None):
    """In the editor, a name that is still being typed is in neither the story nor its undo history."""
    application = desktop.launch(PROGRAM, *["--builder"] * is_builder, env=env)
    desktop.focus("Settlement Builder" if is_builder else "Talestead")
    if not is_builder:
        desktop.keys("ctrl+n")
        desktop.find("text", "Passage Text")
    desktop.keys("F2", "ctrl+a")
    desktop.run("xdotool", "type", "Halfway")
    desktop.wait_for_text("Halfway")
    return application


def test_a_signal_writes_the_draft_and_asks_nothing(desktop):
    for is_builder, number in (False, signal.SIGTERM), (True, signal.SIGTERM), (False, signal.SIGHUP):
        desktop.empty_home()
        application = type_a_name(desktop, is_builder)
        application.process.send_signal(number)
        application.assert_ends_cleanly()
        assert is_drafted(desktop, "Halfway")


def test_unsaved_work_holds_up_logging_out(desktop):
    manager = desktop.launch(sys.executable, Path(__file__).with_name("logout_service.py"))
    wait(lambda: "ready" in manager.output(), "the session manager")
    for n, is_builder in enumerate((False, True), 1):
        desktop.empty_home()
        application = type_a_name(desktop, is_builder, {"GDK_DEBUG": desktop.env["GDK_DEBUG"] + ",portals"})
        wait(lambda: manager.output().count("'There is unsaved work', 1)") >= n, "the inhibitor")

        manager.process.send_signal(signal.SIGUSR1)
        wait(lambda: manager.output().count("EndSessionResponse") == n, "the answer")
        assert is_drafted(desktop, "Halfway")

        desktop.keys("ctrl+q")
        desktop.click(desktop.button("Discard"))
        application.assert_ends_cleanly()
        assert manager.output().count("Uninhibit") == manager.output().count("Inhibit (")
        assert not is_drafted(desktop, "")


def test_the_builder_follows_the_command_line(desktop):
    town = desktop.home / "town.settlement"
    desktop.run(CLI, "roll", "thorp", "--seed", "5", "--output", town)
    application = desktop.launch(PROGRAM, town)
    desktop.focus(town.name)
    desktop.keys("F2", "ctrl+a")
    desktop.run("xdotool", "type", "Gullhaven")
    desktop.wait_for_text("• Gullhaven")
    desktop.keys("ctrl+s")
    wait(lambda: "Gullhaven" in town.read_text(), "the save")

    desktop.run(CLI, "grow", town)
    desktop.find("label", "Hamlet")

    town.write_text(town.read_text().replace("Gullhaven", "Ternhaven"))
    desktop.click(desktop.button("Choose…"))
    desktop.focus("The File Has Changed")
    desktop.click(desktop.button("Reload"))
    desktop.wait_for_text("Ternhaven")
    desktop.focus(town.name)
    desktop.keys("ctrl+q")
    application.assert_ends_cleanly()


suite.run(globals(), lambda desktop: desktop.use_build(PROGRAM))
