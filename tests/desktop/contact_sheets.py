"""Draws sheets of maps to judge by eye. Arguments: talestead-cli, the folder to fill, a first seed."""
import subprocess
import sys
import tempfile
from pathlib import Path

SIZES = ["thorp", "hamlet", "village", "small-town", "large-town", "small-city", "large-city", "metropolis"]
TERRAINS = ["river", "coast", "lake", "dry"]
PALETTES = ["parchment", "colour", "ink", "night"]

# The framed map alone, of a picture 1080 pixels wide.
CROP = "1020x1020+30+118"


class Studio:
    def __init__(self, cli: str, scratch: Path) -> None:
        self.cli = cli
        self.scratch = scratch
        self.town = str(scratch / "town.settlement")
        self.count = 0

    def run(self, *arguments: str) -> None:
        subprocess.run([self.cli, *arguments], check=True, stdout=subprocess.DEVNULL)

    def roll(self, size: str, terrain: str, seed: int) -> None:
        self.run("roll", size, "--terrain", terrain, "--seed", str(seed), "-o", self.town)

    def draw(self, label: str, *options: str) -> list[str]:
        self.count += 1
        picture = str(self.scratch / f"{self.count}.png")
        self.run("export", self.town, "--width", "1080", "-o", picture, *options)
        return ["-label", label, f"{picture}[{CROP}]"]


def mount(pictures: list[str], columns: int, side: int, path: Path) -> None:
    subprocess.run(["montage", "-font", "DejaVu-Serif", "-pointsize", "18", "-background", "#f6efdc",
                    *pictures,
                    "-tile", f"{columns}x", "-geometry", f"{side}x{side}+4+4", "-depth", "8",
                    "-quality", "88", path], check=True)
    print(path)


def draw_growth(studio: Studio, seed: int, path: Path) -> None:
    studio.roll("thorp", "river", seed)
    studio.run("grow", studio.town, "metropolis")
    mount([word for size in SIZES for word in studio.draw(size.replace("-", " ").title(), "--era", size)],
          4, 480, path)


def main(cli: str, folder: Path, seed: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        studio = Studio(cli, Path(scratch))
        draw_growth(studio, seed, folder / "growth.jpg")
        pictures = []
        for palette in PALETTES:
            pictures += studio.draw(palette, "--era", "large-town", "--palette", palette)
        mount(pictures, 2, 900, folder / "palettes.jpg")
        for terrain in TERRAINS:
            pictures = []
            for size in SIZES:
                seed += 1
                studio.roll(size, terrain, seed)
                pictures += studio.draw(f"{size}, seed {seed}")
            mount(pictures, 4, 500, folder / f"{terrain}.jpg")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), int(sys.argv[3]))
