"""Reads a gamebook's PDF as an eye does: by position, size and colour."""
import re
import subprocess
import xml.etree.ElementTree
from dataclasses import dataclass, field
from pathlib import Path

ZOOM = 3
INK = "#1a1a1a"
STEP = 11
OPEN, CLOSE = "⟦", "⟧"  # put round what is printed as an instruction


@dataclass
class Line:
    page: int
    column: int
    indent: float
    baseline: float
    size: float
    text: str
    right: float


@dataclass
class Paragraph:
    depth: int
    text: str
    is_choice: bool


@dataclass
class Book:
    front: str = ""
    boxes: dict[str, list[str]] = field(default_factory=dict)  # by heading
    sections: dict[int, list[Paragraph]] = field(default_factory=dict)
    pages: dict[int, int] = field(default_factory=dict)  # on which each section begins
    links: list[tuple[int, int]] = field(default_factory=list)  # a printed number, and where it leads


def read_lines(pdf: Path, book: Book) -> list[Line]:
    command = ["pdftohtml", "-xml", "-stdout", "-i", "-q", "-zoom", str(ZOOM), str(pdf)]
    printed = subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout
    fonts, lines = dict[str, dict[str, str]](), list[Line]()
    for number, page in enumerate(xml.etree.ElementTree.fromstring(printed).iterfind("page"), 1):
        fonts |= {font.attrib["id"]: font.attrib for font in page.iterfind("fontspec")}
        width = int(page.attrib["width"]) / ZOOM
        margin = 46 if width < 500 else 50
        for run in page.iterfind("text"):
            top, left, length, height = (int(run.attrib[name]) / ZOOM
                                         for name in ("top", "left", "width", "height"))
            font, baseline = fonts[run.attrib["font"]], top + 0.8 * height
            words = "".join(run.itertext()).replace("\u00a0", " ")
            book.links += [(int("".join(link.itertext())), int(link.attrib["href"].split("#")[1]))
                           for link in run.iter("a") if "".join(link.itertext()).isdigit()]
            words = words if font["color"] == INK else OPEN + words + CLOSE
            if lines and lines[-1].page == number and abs(lines[-1].baseline - baseline) < 4:
                lines[-1].text += " " * (left - lines[-1].right > 1.5) + words
                lines[-1].right = left + length
            else:
                column = int(width > 500 and left > width / 2)
                lines.append(Line(number, column, left - margin - column * (width / 2 - margin + 10),
                                  baseline, int(font["size"]) / ZOOM, words, left + length))
    return lines


def tidy(text: str) -> str:
    return re.sub(" +", " ", re.sub(f"{CLOSE}( *){OPEN}", r"\1", text)).strip()


def add_to_section(paragraphs: list[Paragraph], line: Line, before: Line) -> None:
    last = paragraphs[-1].text if paragraphs else ""
    goes_on = last.count("[") > last.count("]") or (
        (line.page, line.column) == (before.page, before.column) and line.baseline - before.baseline < 15.5)
    if paragraphs and goes_on:
        # A word that was broken at a hyphen or a dash has no space.
        paragraphs[-1].text = tidy(paragraphs[-1].text + " " * (before.text.rstrip(CLOSE)[-1:] != "-")
                                   + line.text)
    else:
        is_choice = line.text.startswith("•")
        is_centred = abs(line.indent / STEP - round(line.indent / STEP)) > 0.1 or line.indent > 5 * STEP
        depth = 0 if is_choice or is_centred else round(line.indent / STEP)
        paragraphs.append(Paragraph(depth, tidy(line.text.lstrip("•")), is_choice))


def read(pdf: Path) -> Book:
    book = Book()
    lines = read_lines(pdf, book)
    heads = {line.page: line.text for line in lines if line.baseline < 42}
    body = [line for line in lines if line.baseline >= 42]
    paragraphs, box = list[Paragraph](), list[str]()
    for before, line in zip(body[:1] + body, body):
        bare = re.sub(f"[{OPEN}{CLOSE}]", "", line.text).strip()
        if line.page not in heads:
            book.front += bare + " "
        elif "Adventure Sheet" in heads[line.page]:
            if OPEN in line.text:
                box = book.boxes[re.sub(" +", " ", bare)] = []
            else:
                box.append(bare)
        elif line.size > 13:
            paragraphs = book.sections[int(bare)] = []
            book.pages[int(bare)] = line.page
        else:
            add_to_section(paragraphs, line, before)
    return book
