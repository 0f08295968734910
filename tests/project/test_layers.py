"""The folders of src/ use one another in one direction only. Argument: talestead-cli."""
import re
import subprocess
import sys

from support import tap

SRC = tap.SOURCE / "src"

# A layer may include only itself and those before it.
LAYERS = ["base", "json", "story", "settlement", "tour", "render", "formats", "document", "cli",
          "app"]

# Folders that never include each other, whatever their order.
STRANGERS = [("story", "settlement"), ("cli", "app"), ("app/reader", "app/builder"),
             ("app/editor", "app/builder")]

# The first layer that may include each library.
LIBRARIES = {"json-glib/": "json", "cairo": "render", "pango/": "render", "gdk-pixbuf/": "formats",
             "gtk/": "app", "gdk/": "app", "adwaita.h": "app",
             "gtksourceview/": "app", "enchant.h": "app"}


def rank(path):
    return LAYERS.index(path.split("/")[0])


def allowed(path, include):
    """include keeps its opening quotation mark or bracket."""
    header = include[1:]
    if include[0] == "<" and header.split("/")[0] not in LAYERS:
        return all(rank(path) >= rank(first) for library, first in LIBRARIES.items()
                   if header.startswith(library))
    if header == "config.h":  # made by the build
        return True
    if ".." in header or header.split("/")[0] not in LAYERS:
        return False
    if path.startswith("app/widgets/") and re.match("app/(reader|editor|builder)/", header):
        return False
    return rank(header) <= rank(path) and not any(
        path.startswith(a + "/") and header.startswith(b + "/")
        for pair in STRANGERS for a, b in (pair, pair[::-1]))


def test_the_rule_refuses_what_it_should():
    assert allowed("story/play.c", '"base/text.h')
    assert allowed("app/application.c", '"app/reader/reader-window.h')
    assert not allowed("base/text.c", '"json/write.h')
    assert not allowed("settlement/roll.c", '"story/play.h')
    assert not allowed("settlement/roll.c", '"base/../story/play.h')
    assert not allowed("app/reader/page.c", '"app/builder/builder-window.h')
    assert not allowed("app/widgets/drop.c", '"app/reader/reader-window.h')
    assert not allowed("document/settings.c", "<gtk/gtk.h")


def test_every_folder_is_a_layer():
    unknown = {folder.name for folder in SRC.iterdir() if folder.is_dir()} - set(LAYERS)
    assert not unknown, f"give {unknown} a place in LAYERS"


def test_includes_follow_the_layers():
    includes = [(str(file.relative_to(SRC)), include) for file in SRC.rglob("*.[ch]")
                for include in re.findall(r'^#\s*include\s*([<"][^>"]+)', file.read_text("utf-8"),
                                          re.MULTILINE)]
    assert includes
    wrong = [f"{path} includes {name[1:]}" for path, name in includes if not allowed(path, name)]
    assert not wrong, "\n".join(wrong)


def test_the_command_line_links_no_gtk():
    tap.require("ldd")
    libraries = subprocess.check_output(["ldd", sys.argv[1]], text=True)
    assert "libglib" in libraries
    assert not re.search("libgtk|libadwaita", libraries), libraries


tap.run(globals())
