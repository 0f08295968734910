"""Drives headless Chromium with real clicks and keys, through the DevTools protocol on a pipe."""
import base64
import json
import os
import subprocess
from pathlib import Path
from typing import Any

from web.browser import Browser

FLAGS = ["--headless", "--remote-debugging-pipe", "--disable-gpu", "--disable-quic", "--no-first-run",
         "--disable-background-networking", "--disable-component-update", "--disable-sync",
         "--disable-dev-shm-usage", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
         "--mute-audio"]
KEY_CODES = {"Enter": 13, "Backspace": 8, "Tab": 9, "ArrowDown": 40, "ArrowUp": 38, "Escape": 27}


class Chromium(Browser):
    """events holds all that its tabs have reported."""

    def __init__(self) -> None:
        super().__init__()
        as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
        # Chromium reads descriptor 3 and writes descriptor 4.
        self.process = subprocess.Popen(
            ["sh", "-c", 'exec chromium "$@" 3<&0 4>&1 </dev/null >/dev/null', "sh", *FLAGS, *as_root,
             f"--user-data-dir={self.profile.name}"],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
            env={**os.environ, "HOME": self.profile.name})
        self.unread = b""
        self.serial = 0
        self.events: list[dict[str, Any]] = []
        self.session: dict[str, str] = {}
        self.new_tab()

    def new_tab(self) -> Any:
        self.session = {}
        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", flatten=True, **target)
        for domain in ("Page", "Network", "Runtime", "Log"):
            self.call(domain + ".enable")
        return self.session

    def switch_to(self, tab: Any) -> None:
        self.session = tab
        self.call("Page.bringToFront")

    def receive(self) -> Any:
        assert self.process.stdout
        while b"\0" not in self.unread:
            more = os.read(self.process.stdout.fileno(), 1 << 20)
            assert more, "Chromium has stopped"
            self.unread += more
        text, self.unread = self.unread.split(b"\0", 1)
        message = json.loads(text)
        if "method" in message:
            self.events.append(message)
        return message

    def call(self, method: str, **params: object) -> Any:
        assert self.process.stdin
        self.serial += 1
        request = {"id": self.serial, "method": method, "params": params, **self.session}
        self.process.stdin.write(json.dumps(request).encode() + b"\0")
        self.process.stdin.flush()
        while (reply := self.receive()).get("id") != self.serial:
            pass
        assert "error" not in reply, reply
        return reply["result"]

    def reported(self, method: str) -> list[Any]:
        return [event["params"] for event in self.events if event["method"] == method]

    def load(self, method: str, **params: object) -> None:
        before = len(self.reported("Page.loadEventFired"))
        self.call(method, **params)
        while len(self.reported("Page.loadEventFired")) == before:
            self.receive()

    def navigate(self, url: str) -> None:
        self.load("Page.navigate", url=url)
        # That event may have been a late one from the page before.
        self.evaluate("document.readyState === 'complete' ||"
                      "new Promise((done) => addEventListener('load', () => done(true)))")

    def reload(self) -> None:
        self.load("Page.reload")

    def resize(self, width: int, height: int = 740) -> None:
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=1,
                  mobile=False)

    def emulate(self, width: int, scheme: str, height: int = 740) -> None:
        self.resize(width, height)
        self.prefer({"prefers-color-scheme": scheme})

    def prefer(self, features: dict[str, str]) -> None:
        self.call("Emulation.setEmulatedMedia",
                  features=[{"name": name, "value": value} for name, value in features.items()])

    def errors(self) -> list[Any]:
        return self.reported("Runtime.exceptionThrown") + self.reported("Log.entryAdded")

    def requests(self) -> list[str]:
        return [sent["request"]["url"] for sent in self.reported("Network.requestWillBeSent")]

    def evaluate(self, expression: str) -> Any:
        reply = self.call("Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True)
        assert "exceptionDetails" not in reply, reply
        return reply["result"].get("value")

    def click_at(self, x: int, y: int, count: int) -> None:
        for number in range(1, count + 1):
            for kind in ("mousePressed", "mouseReleased"):
                self.call("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=number)

    def press(self, *keys: str, held: bool = False) -> None:
        for key in keys:
            text = "\r" if key == "Enter" else key if len(key) == 1 else ""
            for kind in ("keyDown", "keyUp"):
                self.call("Input.dispatchKeyEvent", type=kind, key=key, text=text, autoRepeat=held,
                          windowsVirtualKeyCode=KEY_CODES.get(key, 0))

    def insert(self, text: str) -> None:
        """As an input method or a paste would."""
        self.call("Input.insertText", text=text)

    def screenshot(self, path: Path) -> None:
        path.write_bytes(base64.b64decode(self.call("Page.captureScreenshot")["data"]))
