"""Maps as files, read back by other programs. Argument: talestead-cli."""
import json
import math
import pathlib
import struct
import subprocess
import sys
import tempfile
import xml.etree.ElementTree

from support import tap

SCRATCH = tempfile.TemporaryDirectory()
FOLDER = pathlib.Path(SCRATCH.name)
NAME = '</svg> & "钥匙" <b>'


def cli(*arguments, status=0):
    done = subprocess.run([pathlib.Path(sys.argv[1]).resolve(), *arguments], cwd=FOLDER,
                          capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == status, done.stderr
    return done.stdout + done.stderr


def export(name, *options):
    cli("export", "town.settlement", "-o", name, *options)
    return (FOLDER / name).read_bytes()


# A 13 is the thieves' guild.
TOWN = json.loads(cli("roll", "small-city", "--seed", "8", "--terrain", "river", "--name", NAME,
                      "--rolls", "13", "-o", "town.settlement", "--json"))
SECRETS = [place for place in TOWN["places"] if place["secret"]]


def held(features):
    return sorted(f["properties"]["place"] for f in features if "place" in f["properties"])


def test_geojson_holds_each_place_once():
    features = json.loads(export("a.geojson"))["features"]
    assert held(features) == [place["id"] for place in TOWN["places"]]
    assert {"building", "road", "water", "wall", "gate", "bridge", "field", "square"} <= {
        f["properties"]["kind"] for f in features}
    for feature in features:
        if feature["properties"]["kind"] in ("building", "water"):
            ring = feature["geometry"]["coordinates"][0]
            assert ring[0] == ring[-1]
            assert sum(a[0] * b[1] - a[1] * b[0] for a, b in zip(ring, ring[1:])) > 0


def list_parts(feature):
    """The lists of points in a geometry."""
    kind, points = feature["geometry"]["type"], feature["geometry"]["coordinates"]
    parts = points if kind.startswith("Multi") else [points]
    return [part[0] if "Polygon" in kind else [part] if kind == "Point" else part for part in parts]


def area(ring):
    moved = [(x - ring[0][0], y - ring[0][1]) for x, y in ring]
    return sum(a[0] * b[1] - a[1] * b[0] for a, b in zip(moved, moved[1:])) / 2


def measure_degree(latitude):
    """Its metres to the east and to the north, by the usual series for WGS 84."""
    cos = [math.cos(i * math.radians(latitude)) for i in range(7)]
    return (111412.84 * cos[1] - 93.5 * cos[3] + 0.118 * cos[5],
            111132.92 - 559.82 * cos[2] + 1.175 * cos[4] - 0.0023 * cos[6])


def test_degrees_are_the_same_town_to_the_centimetre():
    metres = json.loads(export("g.geojson"))["features"]
    for longitude, latitude in (-3.2, 55.9), (0, 0), (151.2, -85):
        east, north = measure_degree(latitude)
        degrees = json.loads(export("g.geojson", f"--at={longitude},{latitude}"))["features"]
        assert [f["properties"] for f in degrees] == [f["properties"] for f in metres]
        for flat, placed in zip(metres, degrees):
            for (x, y), (lon, lat) in zip(*list_parts(flat), *list_parts(placed)):
                assert math.hypot((lon - longitude) * east - x, (lat - latitude) * north - y) < 0.02


def test_the_antimeridian_cuts_what_crosses_it():
    whole = json.loads(export("h.geojson", "--at=0,-17"))["features"]
    for longitude in 180, -180, 179.999, -179.9975:
        cut = json.loads(export("h.geojson", f"--at={longitude},-17"))["features"]
        assert {"MultiPolygon", "MultiLineString"} <= {f["geometry"]["type"] for f in cut}
        for before, after in zip(whole, cut):
            for part in list_parts(after):
                longitudes = [point[0] for point in part]
                assert max(map(abs, longitudes)) <= 180 and max(longitudes) - min(longitudes) < 1
            if before["geometry"]["type"] == "Polygon":
                areas = [area(ring) for ring in list_parts(after)]
                assert min(areas) > 0 and all(ring[0] == ring[-1] for ring in list_parts(after))
                assert math.isclose(sum(areas), area(*list_parts(before)), rel_tol=1e-3)


def test_players_get_no_secrets():
    assert SECRETS
    geojson, svg = export("b.geojson", "--players").decode(), export("b.svg", "--players").decode()
    assert held(json.loads(geojson)["features"]) == [p["id"] for p in TOWN["places"] if not p["secret"]]
    assert not any(place["name"] in geojson + svg for place in SECRETS)


def test_an_earlier_era_has_no_wall():
    features = json.loads(export("c.geojson", "--era", "village"))["features"]
    assert "wall" not in {f["properties"]["kind"] for f in features}
    assert "Small City" in cli("export", "town.settlement", "-o", "c.png", "--era", "metropolis", status=2)


def test_svg_keeps_the_name_as_text():
    tap.require("rsvg-convert")
    root = xml.etree.ElementTree.fromstring(export("d.svg"))
    assert root.findtext("{*}title") == NAME
    assert TOWN["places"][1]["name"] in root.findtext("{*}desc")
    assert len(subprocess.check_output(["rsvg-convert", "-w", "300", FOLDER / "d.svg"])) > 50_000


def test_png_has_the_chosen_width_and_palette():
    pictures = [export("e.png", "--width", "500", "--palette", palette) for palette in ("ink", "night")]
    assert [struct.unpack(">I", png[16:20])[0] for png in pictures] == [500, 500]
    assert pictures[0] != pictures[1]
    assert "8" in cli("export", "town.settlement", "-o", "f.png", "--width", "90000", status=2)
    assert "parchment" in cli("export", "town.settlement", "-o", "f.png", "--palette", "puce", status=2)
    assert not (FOLDER / "f.png").exists()


tap.run(globals())
