"""What the tests ask of a browser, and the two places that it opens pages from: files, and a server."""
import json
import subprocess
import tempfile
import threading
import time
from abc import ABC, abstractmethod
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, Callable, TypeVar

PATIENCE = 30
B = TypeVar("B", bound="Browser")


class Handler(SimpleHTTPRequestHandler):
    def end_headers(self) -> None:
        # A page is exported again within the second by which a cached copy would be judged.
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, *arguments: Any) -> None:
        pass


def serve(folder: Path) -> str:
    """Until the process ends. Returns the folder's address."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=str(folder)))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}"


class Browser(ABC):
    """Drives one tab at a time, with real clicks and keys."""
    process: "subprocess.Popen[bytes]"

    def __init__(self) -> None:
        self.profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.site: str | None = None

    def __enter__(self: B) -> B:
        return self

    def __exit__(self, *exception: object) -> None:
        self.process.terminate()
        self.process.wait()
        self.profile.cleanup()

    @abstractmethod
    def navigate(self, url: str) -> None:
        """Returns once the page has loaded."""

    @abstractmethod
    def evaluate(self, expression: str) -> Any:
        """Awaits a promise."""

    @abstractmethod
    def click_at(self, x: int, y: int, count: int) -> None:
        """From the corner of the viewport."""

    def open(self, page: Path, fragment: str = "") -> None:
        """From the site if there is one, and otherwise as a file."""
        self.navigate((f"{self.site}/{page.name}" if self.site else page.as_uri()) + fragment)

    def texts(self, selector: str) -> Any:
        """Of the elements that are shown."""
        return self.evaluate(f"[...document.querySelectorAll({json.dumps(selector)})]"
                             ".filter((e) => e.checkVisibility()).map((e) => e.textContent)")

    def click(self, selector: str, count: int = 1) -> None:
        x, y = self.evaluate(f"{{ const e = document.querySelector({json.dumps(selector)});"
                             "if (!e.checkVisibility()) throw new Error('hidden');"
                             "e.scrollIntoView({block: 'center'}); const r = e.getBoundingClientRect();"
                             "[r.x + r.width / 2, r.y + r.height / 2] }")
        self.click_at(round(x), round(y), count)

    def wait_for(self, look: Callable[[], object], wanted: object) -> None:
        """For what the browser does in its own time. A look fails while a page is being replaced."""
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                found = look()
            except AssertionError as error:
                found = error
            if found == wanted:
                return
            assert time.monotonic() < deadline, f"wanted {wanted!r}, found {found!r}"
            time.sleep(0.02)
