"""Maps for a virtual tabletop, read back as an importer would. Argument: talestead-cli."""
import base64
import collections
import functools
import json
import math
import pathlib
import re
import struct
import subprocess
import sys
import tempfile
import xml.etree.ElementTree
import zlib

from support import tap

SCRATCH = tempfile.TemporaryDirectory()
FOLDER = pathlib.Path(SCRATCH.name)
SQUARE = 1.524
ROLLS = {
    "city": ["small-city", "--seed", "8", "--terrain", "river", "--rolls", "13"],  # a thieves' guild
    "desert": ["small-town", "--seed", "4", "--land", "desert"],
    "walled": ["village", "--seed", "5", "--land", "snow", "--terrain", "coast", "--walls", "1"],
    "marsh": ["hamlet", "--seed", "6", "--land", "marsh"],
}
VIEWS = [("city", 2), ("city", 4), ("desert", 1), ("desert", 11), ("walled", 1), ("marsh", 1)]


def cli(*arguments, status=0):
    done = subprocess.run([pathlib.Path(sys.argv[1]).resolve(), *map(str, arguments)], cwd=FOLDER,
                          capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == status, done.stderr
    return done.stdout + done.stderr


TOWNS = {name: json.loads(cli("roll", *words, "-o", name + ".settlement", "--json"))
         for name, words in ROLLS.items()}


@functools.lru_cache(maxsize=None)
def export(town, suffix, *options):
    cli("export", town + ".settlement", "-o", "out." + suffix, *options)
    return (FOLDER / ("out." + suffix)).read_bytes()


def refusal(town, suffix, *options):
    message = cli("export", town + ".settlement", "-o", "no." + suffix, *options, status=2)
    assert not (FOLDER / ("no." + suffix)).exists()
    return message


def size_of(png):
    return struct.unpack(">II", png[16:24])


def decode(png):
    """The rows of an RGB picture's green, which stands for its brightness."""
    assert png[24:26] == b"\x08\x02"
    (width, height), packed, at = size_of(png), b"", 8
    while at < len(png):
        length, kind = struct.unpack(">I4s", png[at:at + 8])
        packed += png[at + 8:at + 8 + length] if kind == b"IDAT" else b""
        at += length + 12
    data, stride, rows = zlib.decompress(packed), 3 * width + 1, [bytearray(width)]
    for y in range(height):
        method, row, left, corner = data[y * stride], bytearray(data[y * stride + 2:(y + 1) * stride:3]), 0, 0
        for x, up in enumerate(rows[-1]):
            if method == 4:
                a, b, c = abs(up - corner), abs(left - corner), abs(left + up - 2 * corner)
                guess = left if a <= b and a <= c else up if b <= c else corner
            else:
                guess = (0, left, up, (left + up) // 2)[method]
            left = row[x] = (row[x] + guess) & 255
            corner = up
        rows.append(row)
    return rows[1:]


# Points are complex numbers, in squares, with y down.
def cross(a, b):
    return (a.conjugate() * b).imag


def edges(line):
    return list(zip(line, line[1:]))


def distance(point, segments):
    def to(a, b):
        return abs(a + (b - a) * min(max(((point - a) / (b - a)).real, 0), 1) - point)
    return min((to(a, b) for a, b in segments if a != b), default=math.inf)


def contains(ring, point):
    return sum((a.imag > point.imag) != (b.imag > point.imag)
               and (cross(b - a, point - a) > 0) == (b.imag > a.imag) for a, b in edges(ring)) % 2 == 1


class View:
    """A tabletop's file, and the GeoJSON of the same town moved into its squares."""

    def __init__(self, town, place):
        options = "--around", place, "--width", 1200, "--palette", "colour"
        self.file = json.loads(export(town, "dd2vtt", *options))
        self.side = self.file["resolution"]["map_size"]["x"]
        self.walls = [edge for line in self.file["line_of_sight"]
                      for edge in edges([complex(p["x"], p["y"]) for p in line])]
        self.doors = [tuple(complex(p["x"], p["y"]) for p in door["bounds"]) for door in self.file["portals"]]
        self.features = json.loads(export(town, "geojson"))["features"]
        held = next(f for f in self.features if f["properties"].get("place") == place)
        xs, ys = zip(*held["geometry"]["coordinates"][0])
        self.centre = complex(min(xs) + max(xs), -min(ys) - max(ys)) / 2

    def shapes(self, kind):
        for feature in self.features:
            if feature["properties"]["kind"] == kind:
                points, shape = feature["geometry"]["coordinates"], feature["geometry"]["type"]
                points = points[0] if shape == "Polygon" else [points] if shape == "Point" else points
                yield feature["properties"], [
                    (complex(x, -y) - self.centre) / SQUARE + self.side * (0.5 + 0.5j) for x, y in points]

    def shows(self, point, margin=0.1):
        return all(margin <= part <= self.side - margin for part in (point.real, point.imag))

    def buildings(self):
        """Those that have roofs."""
        return [ring for facts, ring in self.shapes("building")
                if "ruin" not in facts and any(map(self.shows, ring))]

    def houses(self):
        return [ring for facts, ring in self.shapes("building")
                if "house" in facts and any(map(self.shows, ring))]


@functools.lru_cache(maxsize=None)
def views():
    return [View(*view) for view in VIEWS]


def test_the_file_has_what_importers_read():
    file = json.loads(export("marsh", "dd2vtt"))
    assert file["format"] == 0.3 and file["lights"] == [] and file["line_of_sight"] and file["portals"]
    assert file["resolution"] == {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 50, "y": 50},
                                  "pixels_per_grid": 70}
    assert size_of(base64.b64decode(file["image"], validate=True)) == (3500, 3500)
    assert all(door["closed"] for door in file["portals"])


def share_on_outlines(view, rows, shift):
    """How much of the walls lies on a line that is darker than what is on either side of it."""
    scale, hits = view.file["resolution"]["pixels_per_grid"], []
    for a, b in view.walls:
        across = (b - a) / abs(b - a) * 1j
        for step in range(1, int(abs(b - a))):
            point = a + (b - a) * step / abs(b - a)
            if view.shows(point, 1):
                spots = [point * scale + across * (shift + offset) for offset in (-3, -0.5, 0, 0.5, 3)]
                before, *on, after = [rows[int(spot.imag)][int(spot.real)] for spot in spots]
                hits.append(min(on) < min(before, after) - 8)
    assert len(hits) > 50
    return sum(hits) / len(hits)


def test_walls_and_picture_line_up():
    for view in View("city", 2), View("walled", 1):
        rows = decode(base64.b64decode(view.file["image"]))
        assert len(rows) == len(rows[0]) == view.side * view.file["resolution"]["pixels_per_grid"]
        shares = [share_on_outlines(view, rows, shift) for shift in (0, -2, 2)]
        assert shares[0] > 0.9 and max(shares[1:]) < 0.4, shares


def test_every_building_is_closed_but_for_its_door():
    for view in views():
        assert view.buildings()
        for ring in view.buildings():
            doors = [door for door in view.doors if all(distance(end, edges(ring)) < 0.02 for end in door)]
            assert len(doors) == 1 or (not doors and not all(map(view.shows, ring)))
            for point in (a + (b - a) * step / 7 for a, b in edges(ring) for step in range(7)):
                assert not view.shows(point) or distance(point, view.walls + doors) < 0.02


def test_walls_end_only_at_doors_other_walls_or_the_edge():
    for view in views():
        segments = view.walls + view.doors
        ends = collections.Counter(end for segment in segments for end in segment)
        assert all(view.shows(end, 0) for end in ends)
        for end, count in ends.items():
            if count == 1 and view.shows(end, 0.001):
                assert distance(end, [s for s in segments if end not in s]) < 0.005


def test_doors_stand_in_gaps_and_face_streets():
    for view in views():
        roads = [edge for _, line in view.shapes("road") for edge in edges(line)
                 if distance(view.side * (0.5 + 0.5j), [edge]) < view.side * 1.5]
        houses = view.houses()
        for a, b in view.doors:
            middle, across = (a + b) / 2, (b - a) / abs(b - a) * 0.4j
            assert distance(middle, view.walls) > 0.2
            for ring in houses:
                if distance(middle, edges(ring)) < 0.02:
                    sides = middle + across, middle - across
                    outside, inside = sides[::-1] if contains(ring, sides[0]) else sides
                    assert distance(outside, roads) < min(distance(inside, roads), 8)
                    assert not any(contains(other, outside) for other in houses)


def test_a_town_wall_blocks_sight_and_its_gate_does_not():
    view = View("walled", 1)

    def is_blocked(a, b):
        middle, across = (a + b) / 2, (b - a) / abs(b - a) * 4j
        p, q = middle + across, middle - across
        return any(cross(q - p, c - p) * cross(q - p, d - p) < 0
                   and cross(d - c, p - c) * cross(d - c, q - c) < 0 for c, d in view.walls)

    for kind in "wall", "gate":
        found = [is_blocked(a, b) for _, line in view.shapes(kind) for a, b in edges(line)
                 if view.shows((a + b) / 2, 3)]
        assert set(found) == {kind == "wall"}


def test_width_keeps_whole_pixels_to_a_square():
    assert size_of(export("marsh", "png", "--around", 1, "--width", 620)) == (600, 600)
    file = json.loads(export("marsh", "dd2vtt", "--around", 1, "--width", 620))
    assert base64.b64decode(file["image"]) == export("marsh", "png", "--around", 1, "--width", 620)


def test_a_place_must_be_on_the_map():
    places = TOWNS["city"]["places"]
    secret = next(place for place in places if place["secret"])
    for suffix in "png", "svg", "dd2vtt":
        assert places[1]["name"] in refusal("city", suffix, "--around", 999)
    hidden = refusal("city", "dd2vtt", "--around", secret["id"], "--players")
    assert secret["name"] not in hidden
    assert hidden == refusal("city", "dd2vtt", "--around", 999, "--players").replace("999", str(secret["id"]))
    assert export("city", "png", "--around", secret["id"], "--width", 400)
    assert "no place" in refusal("city", "png", "--around", 2, "--era", "thorp").lower()


def test_a_bare_map_has_no_words_or_frame():
    assert size_of(export("walled", "png", "--bare", "--width", 500)) == (500, 500)
    for options in ["--bare"], ["--around", 1]:
        svg = export("walled", "svg", *options)
        root = xml.etree.ElementTree.fromstring(svg)
        assert root.get("width") == root.get("height")
        assert b"glyph" not in svg and TOWNS["walled"]["name"].encode() not in svg


def grid_lines(*options):
    """The columns that are darker than those beside them, most of the way down the map."""
    rows = decode(export("marsh", "png", "--palette", "ink", *options))
    middle = rows[len(rows[0]) // 4:len(rows[0]) * 3 // 4]
    columns = range(len(rows[0]) // 10, len(rows[0]) * 9 // 10)
    return [x for x in columns
            if sum(row[x] < min(row[x - 1], row[x + 1]) - 20 for row in middle) > len(middle) / 2]


def test_squares_land_on_whole_pixels():
    for options in ["--bare", "--grid", 10], ["--grid", 13.7], ["--around", 1, "--grid", 1.5]:
        lines = grid_lines("--width", 600, *options)
        assert len(lines) > 10 and len({b - a for a, b in edges(lines)}) == 1
    assert grid_lines("--width", 600, "--around", 1, "--grid", 1.5)[:2] == [60, 72]
    assert not grid_lines("--width", 600, "--bare")


def test_squares_too_small_are_refused_with_a_size_that_works():
    for suffix in "png", "svg":
        message = refusal("walled", suffix, "--bare", "--width", 400, "--grid", 0.5)
        least = re.findall(r"([\d.]+) m\b", message)[1]
        assert export("walled", suffix, "--bare", "--width", 400, "--grid", least)


tap.run(globals())
