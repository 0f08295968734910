"""Stands in for GNOME's session manager, and for the portal that newer GTKs ask in its place.

It prints each call that it gets, and begins to log out on SIGUSR1.
"""
import signal
from typing import Any

from gi.repository import Gio, GLib

MANAGER, CLIENT = "/org/gnome/SessionManager", "/org/gnome/SessionManager/Client1"
PORTAL = "/org/freedesktop/portal/desktop"
REQUEST = f"{PORTAL}/request/inhibit"


def method(name: str, takes: str = "", gives: str = "") -> str:
    arguments = [f'<arg type="{kind}" direction="{direction}"/>'
                 for direction, kinds in (("in", takes), ("out", gives)) for kind in kinds.split()]
    return f'<method name="{name}">{"".join(arguments)}</method>'


INTERFACES = {
    "org.gnome.SessionManager": (MANAGER, method("RegisterClient", "s s", "o")
                                 + method("Inhibit", "s u s u", "u") + method("Uninhibit", "u")),
    "org.gnome.SessionManager.ClientPrivate": (CLIENT, method("EndSessionResponse", "b s")),
    "org.freedesktop.portal.Inhibit": (PORTAL, method("Inhibit", "s u a{sv}", "o")
                                       + method("CreateMonitor", "s a{sv}", "o")
                                       + method("QueryEndResponse", "o")),
    "org.freedesktop.portal.Request": (REQUEST, method("Close")),
}
ANSWERS = {(MANAGER, "RegisterClient"): ("(o)", (CLIENT,)), (MANAGER, "Inhibit"): ("(u)", (7,)),
           (PORTAL, "CreateMonitor"): ("(o)", (REQUEST,)), (PORTAL, "Inhibit"): ("(o)", (REQUEST,))}

# The portal's calls are printed as the session manager's.
SAME = {"QueryEndResponse": "EndSessionResponse", "Close": "Uninhibit"}

# Who watches the session through the portal, and the path that they gave it.
monitors: list[tuple[str, str]] = []


def on_call(bus: Any, sender: str, path: str, interface: str, name: str, arguments: Any, call: Any) -> None:
    if name == "RegisterClient" and "Talestead" not in arguments[0]:
        call.return_dbus_error("org.freedesktop.DBus.Error.Failed", "Only Talestead is logged out here")
        return
    values = arguments.unpack()
    if name == "CreateMonitor":
        token = values[1]["session_handle_token"]
        monitors.append((sender, f"{PORTAL}/session/{sender[1:].replace('.', '_')}/{token}"))
    elif (path, name) == (PORTAL, "Inhibit"):
        values = values[2]["reason"], values[1]
    print(SAME.get(name, name), values, flush=True)
    call.return_value(GLib.Variant(*ANSWERS[path, name]) if (path, name) in ANSWERS else None)


def log_out(bus: Any) -> bool:
    bus.emit_signal(None, CLIENT, "org.gnome.SessionManager.ClientPrivate", "QueryEndSession",
                    GLib.Variant("(u)", (0,)))
    for sender, session in monitors:
        bus.emit_signal(sender, PORTAL, "org.freedesktop.portal.Inhibit", "StateChanged",
                        GLib.Variant("(oa{sv})", (session, {"session-state": GLib.Variant("u", 2)})))
    return True


def main() -> None:
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    for name, (path, methods) in INTERFACES.items():
        node = Gio.DBusNodeInfo.new_for_xml(f'<node><interface name="{name}">{methods}</interface></node>')
        bus.register_object(path, node.interfaces[0], on_call)
    GLib.unix_signal_add(GLib.PRIORITY_DEFAULT, signal.SIGUSR1, log_out, bus)
    Gio.bus_own_name_on_connection(bus, "org.freedesktop.portal.Desktop", Gio.BusNameOwnerFlags.NONE)
    Gio.bus_own_name_on_connection(bus, "org.gnome.SessionManager", Gio.BusNameOwnerFlags.NONE,
                                   lambda *_: print("ready", flush=True), None)
    GLib.MainLoop().run()


main()
