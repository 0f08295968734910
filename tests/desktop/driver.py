"""Drives a GTK 4 program from outside, on a private X display, session bus and home folder.

    with Desktop() as desktop:
        desktop.launch("talestead", "story.json")
        desktop.click(desktop.button("Board"))

A process can have only one Desktop, because libatspi connects to its bus only once.
"""
import contextlib
import itertools
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

from desktop import leaks
from support import tap

T = TypeVar("T")
Node = Any  # a pyatspi.Accessible

# Seconds. Every wait ends as soon as it can, so this is generous for busy machines.
PATIENCE = 40.0

# Every question is a round trip on the bus, so only these are asked for their text.
TEXT_ROLES = {"label", "text", "entry", "heading", "spin button"}

PORTAL = "org.freedesktop.portal.Desktop"

# No service folders, so nothing of the machine's own desktop is started.
BUS_CONFIG = """<busconfig><type>session</type><listen>unix:path={socket}</listen>
<auth>EXTERNAL</auth><policy context="default"><allow send_destination="*"/>
<allow receive_sender="*"/><allow own="*"/></policy></busconfig>"""

GTK_SETTINGS = """[Settings]
gtk-enable-animations=false
gtk-cursor-blink=false
gtk-font-name=Cantarell 11
"""


def wait(condition: Callable[[], T | None], what: str, timeout: float = PATIENCE) -> T:
    """Poll until condition() is true, and return its value."""
    end = time.monotonic() + timeout
    while not (value := condition()):
        if time.monotonic() > end:
            raise TimeoutError(f"waited in vain for {what}")
        time.sleep(0.05)
    return value


def read_stat(process: Path) -> list[str]:
    """The fields after its name: state, parent, group, session and so on. Empty if it has gone."""
    try:
        return (process / "stat").read_text(errors="replace").rpartition(")")[2].split()
    except OSError:
        return []


def find_bus_launcher() -> str:
    folders = "/usr/libexec:/usr/lib:/usr/lib/at-spi2-core"
    launcher = shutil.which("at-spi-bus-launcher", path=folders)
    if not launcher:
        raise tap.Skip("not installed: at-spi2-core")
    return launcher


class Program:
    """A process in a group of its own, which also ends if this one dies."""

    def __init__(self, argv: Sequence[str | Path], env: Mapping[str, str], log: Path,
                 **options: Any) -> None:
        self.log = log
        with log.open("w") as output:
            self.process = subprocess.Popen(
                ["setpriv", "--pdeathsig", "TERM", *argv], env=env, stdin=subprocess.DEVNULL,
                stdout=output, stderr=output, start_new_session=True, **options)

    def output(self) -> str:
        return self.log.read_text("utf-8", "replace")

    def assert_ends_cleanly(self) -> None:
        status = self.process.wait(PATIENCE)
        assert status == 0 or leaks.are_all_known(self.output()), f"exit status {status}:\n{self.output()}"

    def stop(self) -> None:
        for number in (signal.SIGTERM, signal.SIGKILL):
            with contextlib.suppress(ProcessLookupError, subprocess.TimeoutExpired):
                os.killpg(self.process.pid, number)
                self.process.wait(3)
                return


class Desktop:
    def __init__(self, size: str = "1280x900") -> None:
        """Raises tap.Skip if a tool is missing."""
        tap.require("Xvfb", "xdotool", "openbox", "dbus-daemon", "gdbus", "setpriv")
        self.bus_launcher = find_bus_launcher()
        try:
            import pyatspi
            from gi.repository import GLib
        except ImportError as error:
            raise tap.Skip("not installed: python3-pyatspi") from error

        self.atspi, self.glib, self.size = pyatspi, GLib, size
        self.programs: list[Program] = []
        self.has_chooser = True
        self.root = Path(tempfile.mkdtemp(prefix="talestead-"))
        self.home = self.root / "home"
        self.env = {
            "PATH": os.environ["PATH"], "HOME": str(self.home), "LANG": "C.UTF-8",
            "XDG_RUNTIME_DIR": f"{self.root}/run",
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={self.root}/run/bus",
            "GDK_BACKEND": "x11", "GDK_DEBUG": "gl-disable", "GSK_RENDERER": "cairo",
            "GIO_USE_VFS": "local", "GSETTINGS_BACKEND": "memory", "GTK_IM_MODULE": "simple",
        }

    def __enter__(self) -> "Desktop":
        try:
            (self.root / "run").mkdir(0o700)
            self.empty_home()
            self._start_display()
            self._start_buses()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *exception: object) -> None:
        self._stop_down_to(0)
        shutil.rmtree(self.root, ignore_errors=True)

    def _stop_down_to(self, count: int) -> None:
        while len(self.programs) > count:
            self.programs.pop().stop()

    def _start_display(self) -> None:
        reader, writer = os.pipe()
        server = self.launch("Xvfb", "-screen", "0", f"{self.size}x24", "-nolisten", "tcp",
                             "-noreset", "-displayfd", str(writer), pass_fds=[writer])
        os.close(writer)
        with os.fdopen(reader) as pipe:
            number = pipe.readline().strip()
        if not number:
            raise RuntimeError(f"Xvfb did not start:\n{server.output()}")
        self.env["DISPLAY"] = f":{number}"
        self.launch("openbox", "--startup", f"touch '{self.root}/managed'")
        wait((self.root / "managed").exists, "the window manager")

    def _start_buses(self) -> None:
        config = self.root / "bus.conf"
        config.write_text(BUS_CONFIG.format(socket=self.root / "run/bus"))
        bus = self.launch("dbus-daemon", "--nofork", "--print-address", f"--config-file={config}")
        wait(lambda: "guid=" in bus.output(), "the session bus")

        self.launch(self.bus_launcher, "--launch-immediately")
        self.run("gdbus", "wait", "--session", "--timeout", str(int(PATIENCE)), "org.a11y.Bus")
        reply = self.run("gdbus", "call", "--session", "-d", "org.a11y.Bus", "-o", "/org/a11y/bus",
                         "-m", "org.a11y.Bus.GetAddress")
        os.environ.update(AT_SPI_BUS_ADDRESS=reply.split("'")[1],
                          XDG_RUNTIME_DIR=self.env["XDG_RUNTIME_DIR"])
        self.tree = self.atspi.Registry.getDesktop(0)
        len(self.tree)  # starts the registry, which must be there before any program

    def empty_home(self) -> None:
        shutil.rmtree(self.home, ignore_errors=True)
        for version in ("3.0", "4.0"):  # the portal's chooser is GTK 3's
            (self.home / f".config/gtk-{version}").mkdir(parents=True)
            (self.home / f".config/gtk-{version}/settings.ini").write_text(GTK_SETTINGS)

    @contextlib.contextmanager
    def scene(self) -> Iterator[None]:
        """Gives a fresh home and ends what was launched inside. A failure shows what was there."""
        count = len(self.programs)
        self.empty_home()
        try:
            yield
        except Exception as error:
            outputs = "".join(program.output() for program in self.programs[count:])
            raise AssertionError(f"{error}\n{outputs}\n{self.dump()}") from error
        finally:
            self._stop_down_to(count)
            wait(lambda: not self.windows(), "the windows to close")

    # Programs

    def use_build(self, program: Path) -> None:
        """Lets a program that is not installed find its settings and translations."""
        build = program.resolve().parents[1]
        self.env.update(GSETTINGS_SCHEMA_DIR=f"{build}/data", TALESTEAD_LOCALEDIR=f"{build}/po")

    def launch(self, *argv: str | Path, env: Mapping[str, str] | None = None,
               **options: Any) -> Program:
        options.setdefault("cwd", self.home)
        log = self.root / f"{len(self.programs)}.log"
        self.programs.append(Program(argv, {**self.env, **(env or {})}, log, **options))
        return self.programs[-1]

    def run(self, *argv: str | Path, env: Mapping[str, str] | None = None) -> str:
        return subprocess.check_output(argv, env={**self.env, **(env or {})}, encoding="utf-8",
                                       timeout=PATIENCE)

    def processes(self) -> list[Path]:
        """The folders in /proc of all that was started here, at any remove, and has not ended."""
        sessions = {str(program.process.pid) for program in self.programs}
        return [process for process in Path("/proc").glob("[0-9]*")
                if (stat := read_stat(process)) and stat[3] in sessions and stat[0] != "Z"]

    def wait_for_rest(self) -> None:
        """Until all input has been handled and drawn: nothing has run since the last look, or waits to."""
        processes = self.processes()
        looks: list[dict[str, str]] = []

        def is_at_rest() -> bool:
            try:
                looks.append({str(thread): read_stat(thread)[0] + (thread / "schedstat").read_text()
                              for process in processes for thread in process.glob("task/*")})
            except (OSError, IndexError):  # one ended while we looked
                return False
            return looks[-2:-1] == looks[-1:] and not any(look[0] in "RD" for look in looks[-1].values())
        wait(is_at_rest, "the programs to come to rest")

    # The accessibility tree

    def _walk(self, node: Node, depth: int) -> Iterator[tuple[int, Node, str, str]]:
        try:
            role, name = node.getRoleName(), node.name
            children = [child for child in map(node.getChildAtIndex, range(node.childCount))
                        if child is not None]
        except (self.glib.Error, IndexError):  # it went away while we looked
            return
        # GTK 4.8 names a button with a mnemonic twice over: "_Go Back Go Back".
        first, second = name[:len(name) // 2], name[len(name) // 2 + 1:]
        if "_" in first and first.replace("_", "") == second:
            name = second
        # at-spi2-core 2.53 renamed this role.
        yield depth, node, "button" if role == "push button" else role, name
        for child in children:
            yield from self._walk(child, depth + 1)

    def walk(self, title: str | None = None) -> Iterator[tuple[int, Node, str, str]]:
        """The depth, node, role and name of everything, or of what is in one window, read afresh."""
        while self.glib.MainContext.default().iteration(False):
            pass
        if title is None:
            return self._walk(self.tree, 0)
        return (item for program in self.tree if program for window in program
                if window and window.name == title for item in self._walk(window, 0))

    def _text_of(self, node: Node) -> str:
        try:
            text = node.queryText()
            return str(text.getText(0, text.characterCount))
        except (NotImplementedError, self.glib.Error):
            return ""

    def texts(self) -> list[str]:
        return [text for _, node, role, name in self.walk()
                if (text := role in TEXT_ROLES and self._text_of(node) or name)]

    def wait_for_text(self, part: str, title: str | None = None) -> None:
        wait(lambda: any(part in name or (role in TEXT_ROLES and part in self._text_of(node))
                         for _, node, role, name in self.walk(title)), f"the text {part!r}")

    def _first(self, roles: set[str], names: Sequence[str]) -> list[Node]:
        """In a list, because a node without children counts as false."""
        return list(itertools.islice((node for _, node, role, name in self.walk()
                                      if role in roles and (not names or name in names)), 1))

    def find(self, role: str, *names: str) -> Node:
        """The first with this role and, if any are given, one of these names."""
        return wait(lambda: self._first({role}, names), f"the {role} {names!r}")[0]

    def button(self, name: str) -> Node:
        """GTK 4.8 does not tell toggle buttons apart."""
        return wait(lambda: self._first({"button", "toggle button"}, [name]), f"the button {name!r}")[0]

    def dump(self) -> str:
        return "\n".join(f"{' ' * depth}{role} {name!r} {self._text_of(node)[:80]!r}"
                         for depth, node, role, name in self.walk() if name or self._text_of(node))

    # Windows, and real input through XTEST

    def _ask(self, *argv: str) -> str | None:
        """xdotool fails when it finds nothing, which is an answer. None if a window went as it looked."""
        done = subprocess.run(["xdotool", *argv], env=self.env, capture_output=True,
                              encoding="utf-8", errors="replace")
        return None if "BadWindow" in done.stderr else done.stdout.strip()

    def windows(self) -> dict[str, str]:
        """The X window id for each title on the screen. Tooltips and popovers are on no desktop."""
        def look() -> list[dict[str, str]]:
            ids = self._ask("search", "--all", "--onlyvisible", "--desktop", "0", "--name", ".")
            return [] if ids is None else [{title: window for window in ids.split()
                                            if (title := self._ask("getwindowname", window))}]
        return wait(look, "a whole list of the windows")[0]

    def window(self, title: str) -> str:
        return wait(lambda: self.windows().get(title), f"the window {title!r}")

    def focus(self, title: str) -> None:
        self.run("xdotool", "windowactivate", "--sync", self.window(title))

    def box(self, node: Node) -> tuple[int, int, int, int]:
        box = node.queryComponent().getExtents(self.atspi.WINDOW_COORDS)
        return box.x, box.y, box.width, box.height

    def point_at(self, node: Node) -> bool:
        """Returns whether the pointer is sure to be on it."""
        top = node
        while top.parent.getRoleName() != "application":
            top = top.parent
        window = self.window(top.name)
        # A new widget is in the tree before it has been laid out or scrolled to.
        wait(lambda: self.box(node)[2] > 0, "the widget to be laid out")
        self.wait_for_rest()
        x, y, width, height = self.box(node)
        outer = dict(line.split("=") for line in
                     self.run("xdotool", "getwindowgeometry", "--shell", window).split())
        # GTK draws a border of its own round the window, and measures from inside it.
        # GTK 4.22 counts that border in, and then takes it off every position a second time.
        left, above, top_width, top_height = self.box(top)
        x += (int(outer["WIDTH"]) - top_width + width) // 2 - 2 * min(left, 0)
        y += (int(outer["HEIGHT"]) - top_height + height) // 2 - 2 * min(above, 0)
        # After a popup, GTK drops a click from a pointer that has jumped and not moved since.
        for step in (4, 2, 0):
            self.run("xdotool", "mousemove", "--window", window, str(x - step), str(y))
            self.wait_for_rest()
        # GTK 4.22 also leaves out the padding of everything round a widget.
        return left >= 0

    def click(self, node: Node) -> None:
        if (not self.point_at(node) and node.getRoleName().endswith("button")
                and node.queryAction().nActions > 0):
            node.queryAction().doAction(0)
        else:
            self.run("xdotool", "click", "1")

    def keys(self, *keys: str) -> None:
        self.run("xdotool", "key", *keys)

    # File choosers

    def replace_chooser(self) -> None:
        """From now on programs ask a portal for their files, and show no chooser of GTK's."""
        self.launch(sys.executable, Path(__file__).with_name("chooser_portal.py"))
        self.run("gdbus", "wait", "--session", "--timeout", str(int(PATIENCE)), PORTAL)
        self.env["GDK_DEBUG"] += ",portals"
        self.has_chooser = False

    def _answer_portal(self, title: str, path: Path) -> None:
        wait(lambda: "true" in self.run(
            "gdbus", "call", "--session", "-d", PORTAL, "-o", "/org/freedesktop/portal/desktop",
            "-m", "org.freedesktop.portal.FileChooser.Answer", repr(title), repr(path.as_uri())),
            f"the request {title!r}")

    def save_as(self, title: str, path: Path | str) -> None:
        """A bare name goes in the folder that the chooser shows."""
        if not self.has_chooser:
            return self._answer_portal(title, Path(path))
        self.focus(title)
        self.wait_for_rest()
        self._enter_path(title, Path(path))

    def choose_file(self, title: str, path: Path) -> None:
        if not self.has_chooser:
            return self._answer_portal(title, path)
        self.focus(title)
        self.wait_for_rest()  # the chooser drops keys while it loads a folder
        self.keys("alt+Home")  # in "Recent", a typed folder cannot be chosen
        self.wait_for_rest()
        self.keys("ctrl+l")
        self._enter_path(title, path)

    def _enter_path(self, title: str, path: Path) -> None:
        # The "#" marks the entry, and keeps completion from racing with what is typed before it.
        self.keys("ctrl+a", "numbersign", "Home")
        if next(self.walk(title), None):
            self._fill_own_chooser(title, path)
        else:
            self._fill_portal_chooser(title, path)

    def _fill_own_chooser(self, title: str, path: Path) -> None:
        """In one piece, since GTK 4's entry fails when it passes quickly through several folders."""
        entry = wait(lambda: [node for _, node, role, _ in self.walk(title)
                              if role in ("text", "entry") and self._text_of(node) == "#"], "the entry")
        entry[0].queryEditableText().setTextContents(str(path))
        accept = wait(lambda: [node for _, node, role, name in self.walk(title)
                               if role == "button" and name.replace("_", "") in ("Open", "Select", "Save")
                               and node.getState().contains(self.atspi.STATE_SENSITIVE)], "its button")
        accept[0].queryAction().doAction(0)
        wait(lambda: title not in self.windows(), "the chooser to close")

    def _fill_portal_chooser(self, title: str, path: Path) -> None:
        """It is not in the tree, so only closing shows that it was ready for Return."""
        def takes_return() -> bool:
            self.keys("Return")
            # A second one, sent as the chooser closes, would press a button of the window behind it.
            with contextlib.suppress(TimeoutError):
                wait(lambda: title not in self.windows(), "the chooser to close", 3)
            return title not in self.windows()

        self.run("xdotool", "type", "--", str(path))
        self.keys("Delete")
        self.wait_for_rest()
        wait(takes_return, "the chooser to close")

    def screenshot(self, title: str, path: Path) -> None:
        self.run("import", "-silent", "-window", self.window(title), path)
        # With no compositor, GTK draws a thick frame in place of a shadow. Leave a thin one.
        self.run("mogrify", "-shave", "5x5", "+repage", "-bordercolor", "#999",
                 "-border", "1", "-strip", path)
