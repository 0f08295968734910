"""The desktop portals, through which a sandboxed program gets its files, on a private Desktop."""
import contextlib
import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from desktop.driver import PATIENCE, Desktop, Program, wait
from support import tap

# In the order in which they need each other.
SERVICES = {
    "flatpak-session-helper": "org.freedesktop.Flatpak",
    "xdg-permission-store": "org.freedesktop.impl.portal.PermissionStore",
    "xdg-document-portal": "org.freedesktop.portal.Documents",
    "xdg-desktop-portal-gtk": "org.freedesktop.impl.portal.desktop.gtk",
    "xdg-desktop-portal": "org.freedesktop.portal.Desktop",
}


def start(desktop: Desktop, service: str) -> Program:
    path = shutil.which(service, path="/usr/libexec:/usr/lib")
    if not path:
        raise tap.Skip(f"not installed: {service}")

    # The chooser is kept out of the accessibility tree, where its file names would pass for ours.
    program = desktop.launch(path, env={"G_DEBUG": "", "NO_AT_BRIDGE": "1"})
    desktop.run("gdbus", "wait", "--session", "--timeout", str(int(PATIENCE)), SERVICES[service])
    return program


@contextlib.contextmanager
def session(desktop: Desktop) -> Iterator[None]:
    """From logging in to logging out. Only what the portals keep in the home folder outlasts it."""
    mount = Path(desktop.env["XDG_RUNTIME_DIR"], "doc")
    programs = []
    try:
        for service in SERVICES:
            programs.append(start(desktop, service))
        wait(lambda: os.path.ismount(mount), "the document portal, which needs /dev/fuse")
        yield
    finally:
        for program in reversed(programs):
            program.stop()
