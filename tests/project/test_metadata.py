"""What the desktop is told about us. Arguments: the desktop file, the metainfo, the version."""
import configparser
import json
import re
import subprocess
import sys
from xml.etree import ElementTree

from support import tap

DESKTOP_FILE, METAINFO, VERSION = sys.argv[1:]
APP_ID = "org.talestead.Talestead"


def desktop_entry():
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(DESKTOP_FILE, "utf-8")
    return parser


def test_the_desktop_file_is_valid():
    tap.require("desktop-file-validate")
    report = subprocess.run(["desktop-file-validate", DESKTOP_FILE], capture_output=True, text=True)
    assert (report.returncode, report.stdout) == (0, ""), report.stdout


def test_the_metainfo_is_valid():
    tap.require("appstreamcli")
    report = subprocess.run(["appstreamcli", "validate", "--no-net", "--no-color", METAINFO],
                            capture_output=True, text=True)
    faults = re.findall(r"^[EW]: \S+ (\S+)", report.stdout, re.MULTILINE)
    # The project has no web site to name.
    assert report.returncode == 0 or faults == ["url-homepage-missing"], report.stdout


def test_the_metainfo_has_what_stores_ask_for():
    component = ElementTree.parse(METAINFO)
    assert APP_ID.startswith(component.find("developer").get("id") + ".")
    assert len(component.findtext("summary")) <= 35


def test_the_newest_release_is_this_version():
    assert ElementTree.parse(METAINFO).find("releases/release").get("version") == VERSION


def test_all_three_files_name_the_same_types():
    database = ElementTree.parse(tap.SOURCE / f"data/desktop/{APP_ID}.mime.xml")
    defined = {element.get("type") for element in database.getroot()}
    assert "application/json" not in defined
    assert set(desktop_entry()["Desktop Entry"]["MimeType"].rstrip(";").split(";")) == defined
    assert {element.text for element in ElementTree.parse(METAINFO).iter("mediatype")} == defined


def test_the_flatpak_asks_only_for_a_display_and_sound():
    manifest = json.loads((tap.SOURCE / f"flatpak/{APP_ID}.json").read_text())
    assert set(manifest["finish-args"]) == {"--socket=wayland", "--socket=fallback-x11",
                                            "--socket=pulseaudio", "--share=ipc", "--device=dri"}


tap.run(globals())
