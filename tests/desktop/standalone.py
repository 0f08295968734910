"""Installs Talestead from its archive and from a clone, removes all else, and uses what is left.

Both are made from the last commit, so this sees no change that is not committed.
"""
import json
import shutil
import subprocess
import tempfile
from pathlib import Path

from desktop.driver import Desktop
from support import tap


def run(*argv: str | Path) -> str:
    return subprocess.check_output(argv, encoding="utf-8")


def clone(folder: Path) -> Path:
    run("git", "clone", "-q", tap.SOURCE.as_uri(), folder / "clone")
    return folder / "clone"


def unpack_archive(folder: Path) -> Path:
    run("meson", "setup", folder / "dist", clone(folder))
    run("meson", "dist", "-C", folder / "dist", "--no-tests")
    shutil.unpack_archive(next((folder / "dist/meson-dist").glob("*.tar.xz")), folder / "archive")
    return next((folder / "archive").iterdir())


def install(source: Path, prefix: Path) -> None:
    run("meson", "setup", source / "build", source, "--prefix", prefix, "-Doptimization=0", "-Ddebug=false")
    run("meson", "install", "-C", source / "build")


def use(desktop: Desktop, prefix: Path) -> None:
    cli, town = prefix / "bin/talestead-cli", desktop.home / "Mudwell.settlement"
    for page in ("man/man1/talestead.1", "man/man1/talestead-cli.1",
                 "bash-completion/completions/talestead-cli"):
        assert (prefix / "share" / page).is_file(), page

    desktop.run(cli, "roll", "village", "--name", "Mudwell", "-o", town)
    for suffix in (".pdf", ".png", ".html", ".tale"):
        desktop.run(cli, "export", town, "-o", town.with_suffix(suffix))
    assert json.loads(desktop.run(cli, "check", town.with_suffix(".tale"), "--json"))["problems"] == []
    assert desktop.run(cli, "--help", env={"LANGUAGE": "de"}) != desktop.run(cli, "--help")

    desktop.launch(prefix / "bin/talestead", town, town.with_suffix(".tale"))
    desktop.window(town.name)
    desktop.wait_for_text("Arrive by the road")


def main() -> None:
    with Desktop() as desktop:
        for get_source in (unpack_archive, clone):
            with tempfile.TemporaryDirectory() as prefix:
                with tempfile.TemporaryDirectory() as folder:
                    install(get_source(Path(folder)), Path(prefix))
                with desktop.scene():
                    use(desktop, Path(prefix))
            print("ok -", get_source.__name__, flush=True)


if __name__ == "__main__":
    main()
