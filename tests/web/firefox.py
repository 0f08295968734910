"""Drives headless Firefox through WebDriver BiDi, on a WebSocket that only this machine can reach."""
import base64
import json
import os
import socket
import struct
import subprocess
from pathlib import Path
from typing import Any

from web.browser import Browser

# Remote control turns most of the background work off. These cover what starts before it does.
PREFERENCES = {
    "app.normandy.enabled": False, "app.update.auto": False, "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False, "browser.region.network.url": "",
    "browser.safebrowsing.downloads.enabled": False, "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False, "browser.search.update": False, "browser.startup.page": 0,
    "datareporting.healthreport.uploadEnabled": False, "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False, "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False, "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False, "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False, "network.connectivity-service.enabled": False,
    "network.dns.disabled": True, "network.proxy.type": 0, "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1", "toolkit.telemetry.enabled": False,
    "toolkit.telemetry.unified": False,
    # A process for each file would double the time, and the machine may have no sound card.
    "dom.ipc.keepProcessesAlive.file": 1, "dom.ipc.processPrelaunch.enabled": False,
    "media.cubeb.force_mock_context": True, "media.volume_scale": "0.0",
}
MASK = b"tale"
KEYS = {"Enter": "\ue006", "Backspace": "\ue003", "Tab": "\ue004", "ArrowDown": "\ue015", "ArrowUp": "\ue013",
        "Escape": "\ue00c"}


class WebSocket:
    """Enough of RFC 6455 for whole text messages."""

    def __init__(self, port: int, path: str) -> None:
        self.socket = socket.create_connection(("127.0.0.1", port))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.input = self.socket.makefile("rb")
        key = base64.b64encode(os.urandom(16)).decode()
        self.socket.sendall(
            f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            f"Sec-WebSocket-Key: {key}\r\nSec-WebSocket-Version: 13\r\n\r\n".encode())
        assert b" 101 " in self.input.readline()
        while self.input.readline().strip():
            pass

    def send(self, text: bytes) -> None:
        size = len(text)
        length = struct.pack(">B", 0x80 | size) if size < 126 else struct.pack(">BH", 0x80 | 126, size)
        masked = bytes(byte ^ MASK[i % 4] for i, byte in enumerate(text))
        self.socket.sendall(b"\x81" + length + MASK + masked)

    def receive(self) -> bytes:
        head = self.input.read(2)
        assert head[:1] == b"\x81", f"Firefox has stopped: {head!r}"
        size = head[1] if head[1] < 126 else int.from_bytes(self.input.read(2 if head[1] == 126 else 8))
        return self.input.read(size)


def plain(remote: Any) -> Any:
    if remote["type"] == "array":
        return [plain(item) for item in remote["value"]]
    if remote["type"] == "object":
        return {name: plain(item) for name, item in remote["value"]}
    return remote.get("value")


class Firefox(Browser):
    """events holds all that its tabs have reported."""

    def __init__(self) -> None:
        super().__init__()
        Path(self.profile.name, "user.js").write_text("".join(
            f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in PREFERENCES.items()))
        said = Path(self.profile.name, "said.txt")
        with said.open("wb") as output:
            self.process = subprocess.Popen(
                ["firefox-esr", "--headless", "--no-remote", "--profile", self.profile.name,
                 "--remote-debugging-port", "0"], stdin=subprocess.DEVNULL, stdout=output, stderr=output,
                env={**os.environ, "HOME": self.profile.name, "MOZ_CRASHREPORTER_DISABLE": "1",
                     "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"})
        self.serial = 0
        self.events: list[dict[str, Any]] = []
        try:
            self.connect()
        except BaseException:
            self.__exit__()
            raise

    def connect(self) -> None:
        address = Path(self.profile.name, "WebDriverBiDiServer.json")
        self.wait_for(lambda: address.exists() and address.read_text().strip().endswith("}"), True)
        self.link = WebSocket(json.loads(address.read_text())["ws_port"], "/session")
        self.call("session.new", capabilities={})
        self.call("session.subscribe", events=["log.entryAdded", "network.beforeRequestSent"])
        self.new_tab()

    def call(self, method: str, **params: object) -> Any:
        self.serial += 1
        self.link.send(json.dumps({"id": self.serial, "method": method, "params": params}).encode())
        while (reply := json.loads(self.link.receive())).get("id") != self.serial:
            self.events.append(reply)
        assert reply["type"] == "success", reply
        return reply["result"]

    def new_tab(self) -> Any:
        self.tab = self.call("browsingContext.create", type="tab")["context"]
        return self.tab

    def switch_to(self, tab: Any) -> None:
        self.tab = tab
        self.call("browsingContext.activate", context=tab)

    def reported(self, method: str) -> list[Any]:
        return [event["params"] for event in self.events if event.get("method") == method]

    def errors(self) -> list[Any]:
        return [entry for entry in self.reported("log.entryAdded") if entry["level"] == "error"]

    def requests(self) -> list[str]:
        return [sent["request"]["url"] for sent in self.reported("network.beforeRequestSent")]

    def navigate(self, url: str) -> None:
        self.call("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def reload(self) -> None:
        self.call("browsingContext.reload", context=self.tab, wait="complete")

    def resize(self, width: int, height: int = 740) -> None:
        self.call("browsingContext.setViewport", context=self.tab,
                  viewport={"width": width, "height": height})

    def evaluate(self, expression: str) -> Any:
        reply = self.call("script.evaluate", expression=expression, target={"context": self.tab},
                          awaitPromise=True)
        assert reply["type"] == "success", reply
        return plain(reply["result"])

    def perform(self, kind: str, actions: list[dict[str, object]]) -> None:
        self.call("input.performActions", context=self.tab,
                  actions=[{"type": kind, "id": kind, "actions": actions}])

    def click_at(self, x: int, y: int, count: int) -> None:
        click: list[dict[str, object]] = [{"type": "pointerDown", "button": 0},
                                          {"type": "pointerUp", "button": 0}]
        self.perform("pointer", [{"type": "pointerMove", "x": x, "y": y}, *click * count])
        # Or the next click would count as one more of these.
        self.call("input.releaseActions", context=self.tab)

    def press(self, *keys: str, held: bool = False) -> None:
        for key in keys if held else ():
            self.evaluate("document.activeElement.dispatchEvent(new KeyboardEvent('keydown',"
                          f"{{key: {json.dumps(key)}, repeat: true, bubbles: true}}))")
        if not held:
            self.perform("key", [{"type": kind, "value": KEYS.get(key, key)}
                                 for key in keys for kind in ("keyDown", "keyUp")])

    def insert(self, text: str) -> None:
        """As an input method or a paste would."""
        self.evaluate(f"document.execCommand('insertText', false, {json.dumps(text)})")

    def screenshot(self, path: Path) -> None:
        reply = self.call("browsingContext.captureScreenshot", context=self.tab)
        path.write_bytes(base64.b64decode(reply["data"]))
