"""Draws sheets of maps to judge by eye. Arguments: talestead-cli, the folder to fill, a first seed."""
import subprocess
import sys
import tempfile
from pathlib import Path

SIZES = ["thorp", "hamlet", "village", "small-town", "large-town", "small-city", "large-city", "metropolis"]
TERRAINS = ["river", "coast", "lake", "dry"]
LANDS = ["farmland", "hills", "forest", "marsh", "desert", "snow"]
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

    def roll(self, size: str, terrain: str, seed: int, *options: str) -> None:
        self.run("roll", size, "--terrain", terrain, "--seed", str(seed), "-o", self.town, *options)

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
    studio.roll("thorp", "river", seed, "--land", "farmland")
    studio.run("grow", studio.town, "metropolis")
    mount([word for size in SIZES for word in studio.draw(size.replace("-", " ").title(), "--era", size)],
          4, 480, path)


def draw_land(studio: Studio, land: str, seed: int, path: Path) -> None:
    """A row for each water, and a column for each size."""
    pictures = []
    for terrain in TERRAINS:
        for size in SIZES:
            seed += 1
            studio.roll(size, terrain, seed, "--land", land)
            pictures += studio.draw(f"{size}, {terrain}, seed {seed}")
    mount(pictures, len(SIZES), 400, path)


def draw_twenty(studio: Studio, size: str, seed: int, path: Path) -> None:
    """All on one land, so that only their plans tell them apart."""
    pictures = []
    for number in range(seed, seed + 20):
        studio.roll(size, TERRAINS[number % len(TERRAINS)], number, "--land", "farmland")
        pictures += studio.draw(f"seed {number}")
    mount(pictures, 5, 400, path)


def main(cli: str, folder: Path, seed: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        studio = Studio(cli, Path(scratch))
        draw_growth(studio, seed, folder / "growth.jpg")
        pictures = []
        for palette in PALETTES:
            pictures += studio.draw(palette, "--era", "large-town", "--palette", palette)
        mount(pictures, 2, 900, folder / "palettes.jpg")
        for index, land in enumerate(LANDS):
            draw_land(studio, land, seed + 100 * index, folder / f"{land}.jpg")
        for index, size in enumerate(["hamlet", "small-town", "metropolis"]):
            draw_twenty(studio, size, seed + 1000 * (index + 1), folder / f"twenty-{size}.jpg")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), int(sys.argv[3]))
