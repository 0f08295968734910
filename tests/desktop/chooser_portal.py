"""A file chooser portal with no window. Each request gets the file that a test names for its title."""
from typing import Any

from gi.repository import Gio, GLib

NAME, PATH = "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop"
ASK = '<arg type="s"/><arg type="s"/><arg type="a{sv}"/><arg type="o" direction="out"/>'
INTERFACE = f"""<node><interface name="org.freedesktop.portal.FileChooser">
<property name="version" type="u" access="read"/>
<method name="OpenFile">{ASK}</method><method name="SaveFile">{ASK}</method>
<method name="Answer"><arg type="s"/><arg type="s"/><arg type="b" direction="out"/></method>
</interface></node>"""

# For each title, who asked and the path on which they listen.
requests: dict[str, tuple[str, str]] = {}


def on_call(bus: Any, sender: str, path: str, interface: str, method: str, arguments: Any, call: Any) -> None:
    if method == "Answer":
        title, uri = arguments.unpack()
        request = requests.pop(title, None)
        if request:
            bus.emit_signal(*request, "org.freedesktop.portal.Request", "Response",
                            GLib.Variant("(ua{sv})", (0, {"uris": GLib.Variant("as", [uri])})))
        call.return_value(GLib.Variant("(b)", (bool(request),)))
    else:
        _, title, options = arguments.unpack()
        handle = f"{PATH}/request/{sender[1:].replace('.', '_')}/{options['handle_token']}"
        requests[title] = sender, handle
        call.return_value(GLib.Variant("(o)", (handle,)))


def main() -> None:
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    bus.register_object(PATH, Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces[0], on_call,
                        lambda *_: GLib.Variant("u", 4))
    Gio.bus_own_name_on_connection(bus, NAME, Gio.BusNameOwnerFlags.NONE)
    GLib.MainLoop().run()


if __name__ == "__main__":
    main()
