"""What an exported page holds, and what it must not. Argument: talestead-cli."""
import base64
import json
import shutil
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
    return file, [scripts.get(f"file-{passage['picture']['number']}")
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
    assert 'id="file-' not in file.read_text("utf-8")


def test_export_warns_of_each_lacking_picture_once():
    def warning(paths):
        story = {"game": {str(i): {"textbody": "", "image": path} for i, path in enumerate(paths)}}
        command = [pages.CLI, "export", pages.write("warned/a.tale", story), "-o", pages.SCRATCH / "a.html"]
        return subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stderr

    (pages.SCRATCH / "warned").mkdir()
    (pages.SCRATCH / "warned/here.png").write_bytes(PNG)
    assert warning(["here.png"]) == ""
    lines = warning(["here.png", "%s.png", "%s.png", "gone.png"]).splitlines()
    assert [line.split(". ")[0] for line in lines if "lacks" in line] == [
        "The page lacks “%s.png”", "The page lacks “gone.png”"]


def run(*words):
    return subprocess.run([pages.CLI, *words], check=False, capture_output=True, encoding="utf-8")


def list_files(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_no_title_has_a_suffix():
    for name, title in [("The Ferry.tale", "The Ferry"), ("v1.2.json.txt", "v1.2"), ("Part 1.5", "Part 1.5")]:
        story = pages.write(name, {"game": {"0": {"textbody": "x"}}})
        assert f"<title>{title}</title>" in pages.export(story).read_text("utf-8")
        assert f"StoryTitle\n{title}\n" in pages.export(story, "a.twee").read_text("utf-8")


def test_a_page_opens_again_with_its_files():
    own, found = pages.SCRATCH / "own", pages.SCRATCH / "found"
    (own / "art").mkdir(parents=True)
    found.mkdir()
    (own / "art/é 1.png").write_bytes(PNG)
    (own / "cover.png").write_bytes(PNG)
    pages.write_sound("own/bell.wav")
    shutil.copy(pages.find_font(), own / "face.ttf")
    (own / "a.tale").write_text("""{ // the butler did it </script>
      "talestead": 2, "title": "Mine", "cover": "cover.png", "typeface": "face.ttf",
      "game": { "0": { "textbody": "Hi", "image": "art/é 1.png", "music": "bell.wav", "note": "butler" }, }
    }""", "utf-8")
    page = pages.export(own / "a.tale")
    assert "butler" not in page.read_text("utf-8")
    assert "0 errors, 0 warnings" in run("check", page).stdout
    assert pages.export(page, "again.html").read_bytes() == page.read_bytes()
    assert run("export", page, "-o", found / "a.tale").returncode == 0
    assert list_files(found) == list_files(own)
    assert "would replace" in run("export", page, "-o", page).stderr


def test_a_pages_files_replace_nothing_and_stay_in_the_folder():
    names = ["mine.png", "door/a.png", "dangling.png", ".hidden/a.png", "../carrier/up.png", "new.png"]
    for name in names:
        (pages.SCRATCH / "carrier" / name).parent.mkdir(parents=True, exist_ok=True)
        (pages.SCRATCH / "carrier" / name).write_bytes(PNG)
    story = {"game": {str(i): {"textbody": "", "image": name} for i, name in enumerate(names)}}
    page = pages.export(pages.write("carrier/a.tale", story))
    home = pages.SCRATCH / "home"
    (home / "story").mkdir(parents=True)
    (home / "elsewhere").mkdir()
    (home / "story/mine.png").write_bytes(b"mine")
    (home / "story/door").symlink_to(home / "elsewhere")
    (home / "story/dangling.png").symlink_to(home / "elsewhere/b.png")
    run("export", page, "-o", home / "story/a.tale")
    assert list_files(home) == {"story/a.tale": json.dumps(story).encode(), "story/mine.png": b"mine",
                                "story/new.png": PNG}


def test_a_page_without_its_story_says_why():
    whole = pages.export(pages.write("cut.tale", pages.TOLL)).read_text("utf-8")
    at = whole.index('id="source"') + 100
    for damaged in (whole[:at], whole[:at] + whole[at + 40:]):
        (pages.SCRATCH / "cut.html").write_text(damaged, "utf-8")
        assert "changed or cut short" in run("play", pages.SCRATCH / "cut.html").stderr
    old = run("play", tap.SOURCE / "tests/fixtures/released/page-1.html")
    assert old.returncode != 0 and "exported by an earlier Talestead" in old.stderr


tap.run(globals())
