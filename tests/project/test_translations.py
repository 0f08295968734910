"""po/POTFILES names every file that has text to translate, and no file that is gone."""
import re
import subprocess

from support import tap

LISTED = [line for line in (tap.SOURCE / "po/POTFILES").read_text().splitlines()
          if line and not line.startswith("#")]

MARKS = {
    "src/**/*.[ch]": r'\b(_|N_|C_|NC_|ngettext|g_dngettext)\s*\(\s*("|NULL|GETTEXT_PACKAGE)',
    "ui/**/*.ui": r'translatable="(yes|true)"',
    "data/**/*.in": r".",
    "data/*.gschema.xml": r"<summary>",
}


def test_every_file_with_text_is_listed():
    marked = {str(file.relative_to(tap.SOURCE)) for pattern, mark in MARKS.items()
              for file in tap.SOURCE.glob(pattern) if re.search(mark, file.read_text("utf-8"))}
    assert marked
    missing = sorted(marked - set(LISTED))
    assert not missing, "add to po/POTFILES:\n" + "\n".join(missing)


def test_every_listed_file_exists():
    gone = [path for path in LISTED if not (tap.SOURCE / path).is_file()]
    assert not gone, "remove from po/POTFILES:\n" + "\n".join(gone)


def test_the_text_can_be_extracted():
    tap.require("xgettext")
    template = subprocess.check_output(
        ["xgettext", "--from-code=UTF-8", "--keyword=_", "--keyword=N_", "--files-from=po/POTFILES",
         "--output=-"], cwd=tap.SOURCE, encoding="utf-8")
    assert 'msgid "Settlement Builder"' in template


tap.run(globals())
