"""The man pages and the completion keep up with the programs. Arguments: talestead-cli, talestead."""
import re
import subprocess
import sys
from pathlib import Path

from support import tap

CLI, APP = (str(Path(path).resolve()) for path in sys.argv[1:3])
SHELL = tap.SOURCE / "data/shell"


def help_of(*command):
    return subprocess.check_output([*command, "--help"], encoding="utf-8")


def options_of(*command):
    return set(re.findall(r"^ +(?:-\w, )?(--[\w-]+)", help_of(*command), re.MULTILINE)) - {
        "--help-all", "--help-gapplication"}


COMMANDS = re.findall(r"^  ([a-z]+)  ", help_of(CLI), re.MULTILINE)


def read_page(name):
    tap.require("groff")
    done = subprocess.run(["groff", "-man", "-ww", "-Tascii", "-P-cbou", "-rHY=0", SHELL / name],
                          capture_output=True, encoding="utf-8", check=True)
    assert not done.stderr, done.stderr
    return set(re.findall(r"[\w-]+", done.stdout))


def complete(*words):
    script = ('source "$1"; shift; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); '
              '_talestead_cli "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[@]}"')
    return subprocess.check_output(["bash", "-c", script, "-", SHELL / "completion.bash", CLI, *words],
                                   encoding="utf-8").split()


def test_the_pages_name_every_option():
    assert len(COMMANDS) >= 7
    wanted = set(COMMANDS).union(*(options_of(CLI, command) for command in COMMANDS))
    assert not wanted - read_page("talestead-cli.1"), wanted - read_page("talestead-cli.1")
    assert options_of(APP) <= read_page("talestead.1")


def test_completion():
    assert set(COMMANDS) <= set(complete(""))
    assert set(complete("roll", "-")) == options_of(CLI, "roll")
    assert complete("roll", "small") == ["small-town", "small-city"]
    assert complete("roll", "thorp", "--terrain", "c") == ["coast"]
    assert complete("export", "a", "--palette", "=", "n") == ["night"]
    assert complete("export", "a", "--era", "ham") == ["hamlet"]
    assert complete("roll", "thorp", "-o", "t") == complete("check", "t") == []


tap.run(globals())
