"""Installs the packages of tests/npm, each exactly as its lock file has it."""
import shutil
import subprocess
import sys
from pathlib import Path

from support import tap


def install(name: str, folder: Path) -> None:
    """Does nothing if the folder holds a whole installation from the same lock file."""
    tap.require("node", "npm")
    source, done = tap.SOURCE / "tests/npm" / name, folder / "installed-lock.json"
    if done.exists() and done.read_bytes() == (source / "package-lock.json").read_bytes():
        return
    shutil.copytree(source, folder, dirs_exist_ok=True)
    subprocess.run(["npm", "ci", "--silent", "--no-audit", "--ignore-scripts"], cwd=folder, check=True,
                   stdout=sys.stderr)
    shutil.copy(source / "package-lock.json", done)
