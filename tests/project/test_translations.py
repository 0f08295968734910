"""All text is extracted, and each language has all of it. The argument is talestead-cli."""
import gettext
import io
import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

from support import tap

LISTED = [line for line in (tap.SOURCE / "po/POTFILES").read_text().splitlines()
          if line and not line.startswith("#")]
LANGUAGES = (tap.SOURCE / "po/LINGUAS").read_text().split()

# Those of Meson's "glib" preset that MARKS allows.
KEYWORDS = ["_", "N_", "C_:1c,2", "NC_:1c,2", "g_dngettext:2,3"]

MARKS = {
    "src/**/*.[ch]": r'\b(_|N_|C_|NC_|ngettext|g_dngettext)\s*\(\s*("|NULL|GETTEXT_PACKAGE)',
    "ui/**/*.ui": r'translatable="(yes|true)"',
    "data/**/*.in": r".",
    "data/*.gschema.xml": r"<summary>",
}


def extract() -> str:
    tap.require("xgettext")
    return subprocess.check_output(
        ["xgettext", "--from-code=UTF-8", "--no-wrap", "--files-from=po/POTFILES", "--output=-",
         *(f"--keyword={keyword}" for keyword in KEYWORDS)], cwd=tap.SOURCE, encoding="utf-8")


def compile_catalogue(language: str) -> gettext.GNUTranslations:
    tap.require("msgfmt")
    return gettext.GNUTranslations(io.BytesIO(subprocess.check_output(
        ["msgfmt", "--check", "--output-file=-", f"po/{language}.po"], cwd=tap.SOURCE)))


def cli(language: str, *arguments: str | Path) -> str:
    with tempfile.TemporaryDirectory() as home:
        return subprocess.check_output(
            [sys.argv[1], *arguments], encoding="utf-8",
            env={**os.environ, "LANGUAGE": language, "XDG_DATA_HOME": home})


def test_every_file_with_text_is_listed() -> None:
    marked = {str(file.relative_to(tap.SOURCE)) for pattern, mark in MARKS.items()
              for file in tap.SOURCE.glob(pattern) if re.search(mark, file.read_text("utf-8"))}
    assert marked
    missing = sorted(marked - set(LISTED))
    assert not missing, "add to po/POTFILES:\n" + "\n".join(missing)


def test_every_listed_file_exists() -> None:
    gone = [path for path in LISTED if not (tap.SOURCE / path).is_file()]
    assert not gone, "remove from po/POTFILES:\n" + "\n".join(gone)


def test_every_kind_of_marker_is_extracted() -> None:
    template = extract()
    for part in ('msgid "Settlement Builder"', 'msgid "Thorp"', 'msgid_plural "%u Problems"',
                 'msgctxt "compass"', 'msgctxt "shortcuts"'):
        assert part in template, part
    silent = [path for path in LISTED if f" {path}:" not in template]
    assert not silent, "nothing is extracted from:\n" + "\n".join(silent)


def test_every_catalogue_is_listed_and_valid() -> None:
    assert LANGUAGES == sorted(file.stem for file in tap.SOURCE.glob("po/*.po"))
    for language in LANGUAGES:
        catalogue = compile_catalogue(language)
        assert catalogue.info()["language"] == language
        assert catalogue.pgettext("language code", "en") == language.replace("_", "-")


def test_no_string_is_missing_or_fuzzy() -> None:
    tap.require("msgcmp")
    template = extract()
    for language in LANGUAGES:
        result = subprocess.run(["msgcmp", "--no-fuzzy-matching", f"po/{language}.po", "-"],
                                cwd=tap.SOURCE, input=template, encoding="utf-8",
                                capture_output=True)
        assert result.returncode == 0, f"see Translations in docs/building.md\n{result.stderr}"


def test_mnemonics_are_unique_in_each_menu() -> None:
    menus = [menu for file in tap.SOURCE.glob("ui/**/*.ui")
             for menu in ElementTree.parse(file).iter() if menu.tag in ("menu", "submenu")]
    assert menus
    label = "attribute[@name='label']"
    for language in LANGUAGES:
        catalogue = compile_catalogue(language)
        for menu in menus:
            labels = [catalogue.gettext(found.text or "") for path in ("*", "section/*")
                      for found in menu.findall(f"{path}/{label}")]
            keys = re.findall(r"_(.)", " ".join(labels).lower())
            assert len(keys) == len(set(keys)), labels


def test_the_command_line_answers_in_the_language() -> None:
    story = tap.SOURCE / "data/stories/the-interpreter.json"
    roll = ("roll", "small-town", "--population", "1450", "--terrain", "river", "--seed", "1")
    for language, usage, facts, plural in (
            ("de", "Aufruf:", "Marktflecken an einem Fluss · 1.450 Einwohner", "0 Warnungen"),
            ("es", "Uso:", "Villa pequeña junto a un río · 1\xa0450 habitantes", "0 advertencias")):
        assert usage in cli(language, "--help")
        assert facts in cli(language, *roll)
        assert plural in cli(language, "check", story)


def test_json_is_the_same_in_every_language() -> None:
    story = tap.SOURCE / "data/stories/the-interpreter.json"
    for command in (("roll", "small-town", "--seed", "1"), ("tables",), ("check", str(story))):
        english = json.loads(cli("en", *command, "--json"))
        for language in LANGUAGES:
            assert json.loads(cli(language, *command, "--json")) == english, (language, command)


def test_a_saved_town_and_its_story_are_the_same_in_every_language() -> None:
    def save(language: str) -> tuple[str, str]:
        with tempfile.TemporaryDirectory() as folder:
            town, story = Path(folder, "town.settlement"), Path(folder, "town.tale")
            cli(language, "roll", "large-city", "--seed", "1", "-o", town)
            cli(language, "export", town, "-o", story)
            return town.read_text("utf-8"), story.read_text("utf-8")

    english = save("en")
    for language in LANGUAGES:
        assert save(language) == english, language


tap.run(globals())
