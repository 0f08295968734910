"""What an exported page holds, and what it must not. Argument: talestead-cli."""
import base64
import json
import subprocess

from support import tap
from web import pages

PNG = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg==")
SVG = b'\xef\xbb\xbf<?xml version="1.0"?>\n<!-- \xe9 --><!DOCTYPE svg [<!ENTITY a "b">]>\n<svg xmlns="a"/>'


def export_pictures(paths):
    """The page, and the picture that each path became."""
    story = {"game": {str(i): {"textbody": "", "image": path} for i, path in enumerate(paths)}}
    file = pages.export(pages.write("story/pictures.tale", story))
    scripts = pages.Page(file).scripts
    return file, [scripts.get(f"picture-{passage['picture']['number']}")
                  for passage in json.loads(scripts["passages"])]


def test_text_adds_no_element():
    plain = pages.Page(pages.export(pages.write("plain.tale", {"game": {"0": {"textbody": "x"}}})))
    hostile = pages.Page(pages.export(pages.write("hostile.tale", pages.hostile_story())))
    assert hostile.tags == plain.tags
    assert "<" not in hostile.scripts["passages"] + hostile.scripts["outline"]
    assert [passage["id"] for passage in json.loads(hostile.scripts["passages"])] == ["end", *pages.HOSTILE]


def test_each_picture_is_embedded_once():
    art = pages.SCRATCH / "story/art"
    art.mkdir(parents=True)
    (art / "a.png").write_bytes(PNG)
    (art / "link.jpg").symlink_to("a.png")
    (art / "b.svg").write_bytes(SVG)
    file, found = export_pictures(["art/a.png", "art\\a.png", "art/link.jpg", "art/a.png", "art/b.svg"])
    png = "data:image/png;base64," + base64.b64encode(PNG).decode()
    assert found == [png] * 4 + ["data:image/svg+xml;base64," + base64.b64encode(SVG).decode()]
    assert file.read_text("utf-8").count(png) == 1


def test_only_pictures_inside_the_folder_are_embedded():
    folder, outside = pages.SCRATCH / "story", pages.SCRATCH / "story-private"
    folder.mkdir(exist_ok=True)
    outside.mkdir()
    (outside / "me.png").write_bytes(PNG)
    (folder / "me.png").symlink_to(outside / "me.png")
    (folder / "door").symlink_to(outside)
    (folder / "diary.png").write_text("Dear diary")
    (folder / "letter.svg").write_text("<html><svg /></html>")
    (folder / "empty.png").touch()
    paths = ["../story-private/me.png", "..\\story-private\\me.png", str(outside / "me.png"),
             (outside / "me.png").as_uri(), "me.png", "door/me.png", "diary.png", "letter.svg", "empty.png",
             "gone.png", "."]
    file, found = export_pictures(paths)
    assert found == [None] * len(paths)
    assert "story-private" not in file.read_text("utf-8")
    assert "base64" not in file.read_text("utf-8")


def test_export_warns_of_each_lacking_picture_once():
    def warning(paths):
        story = {"game": {str(i): {"textbody": "", "image": path} for i, path in enumerate(paths)}}
        command = [pages.CLI, "export", pages.write("warned/a.tale", story), "-o", pages.SCRATCH / "a.html"]
        return subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stderr

    (pages.SCRATCH / "warned").mkdir()
    (pages.SCRATCH / "warned/here.png").write_bytes(PNG)
    assert warning(["here.png"]) == ""
    assert warning(["here.png", "%s.png", "%s.png", "gone.png"]).count("lacks the picture “%s.png”.") == 1


tap.run(globals())
