"""Stands in for GNOME's session manager.

It prints each call that it gets, and begins to log out on SIGUSR1.
"""
import signal
from typing import Any

from gi.repository import Gio, GLib

MANAGER, CLIENT = "/org/gnome/SessionManager", "/org/gnome/SessionManager/Client1"


def method(name: str, takes: str = "", gives: str = "") -> str:
    arguments = [f'<arg type="{kind}" direction="{direction}"/>'
                 for direction, kinds in (("in", takes), ("out", gives)) for kind in kinds.split()]
    return f'<method name="{name}">{"".join(arguments)}</method>'


INTERFACES = {
    "org.gnome.SessionManager": (MANAGER, method("RegisterClient", "s s", "o")
                                 + method("Inhibit", "s u s u", "u") + method("Uninhibit", "u")),
    "org.gnome.SessionManager.ClientPrivate": (CLIENT, method("EndSessionResponse", "b s")),
}
ANSWERS = {"RegisterClient": ("(o)", (CLIENT,)), "Inhibit": ("(u)", (7,))}


def on_call(bus: Any, sender: str, path: str, interface: str, name: str, arguments: Any, call: Any) -> None:
    if name == "RegisterClient" and "Talestead" not in arguments[0]:
        call.return_dbus_error("org.freedesktop.DBus.Error.Failed", "Only Talestead is logged out here")
        return
    print(name, arguments.unpack(), flush=True)
    call.return_value(GLib.Variant(*ANSWERS[name]) if name in ANSWERS else None)


def main() -> None:
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    for name, (path, methods) in INTERFACES.items():
        node = Gio.DBusNodeInfo.new_for_xml(f'<node><interface name="{name}">{methods}</interface></node>')
        bus.register_object(path, node.interfaces[0], on_call)
    GLib.unix_signal_add(GLib.PRIORITY_DEFAULT, signal.SIGUSR1, lambda: bus.emit_signal(
        None, CLIENT, "org.gnome.SessionManager.ClientPrivate", "QueryEndSession", GLib.Variant("(u)", (0,))))
    Gio.bus_own_name_on_connection(bus, "org.gnome.SessionManager", Gio.BusNameOwnerFlags.NONE,
                                   lambda *_: print("ready", flush=True), None)
    GLib.MainLoop().run()


main()
