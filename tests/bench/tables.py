"""How the cost of reading tables follows their length."""
import io
import json
import zipfile

from bench.harness import Bench

SIZES = ["Thorp", "Hamlet", "Village", "Small Town", "Large Town", "Small City", "Large City", "Metropolis"]


def zip_up(members: dict[str, str]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as book:
        for name, text in members.items():
            book.writestr(name, text)
    return packed.getvalue()


def write_ods(entries: list[str]) -> bytes:
    rows = "".join(f"<table-row><table-cell><p>{text}</p></table-cell></table-row>" for text in entries)
    sheets = "".join(f'<table name="{size}">{rows}</table>' for size in SIZES)
    return zip_up({"content.xml": f"<spreadsheet>{sheets}</spreadsheet>"})


def write_xlsx(entries: list[str]) -> bytes:
    rows = "".join(f'<row><c><v>{n}</v></c><c t="str"><v>{text}</v></c></row>'
                   for n, text in enumerate(entries, 1))
    sheets = "".join(f'<sheet name="{size}" id="a"/>' for size in SIZES)
    return zip_up({"xl/_rels/workbook.xml.rels": '<Relationship Id="a" Target="sheet.xml"/>',
                   "xl/workbook.xml": f"<sheets>{sheets}</sheets>",
                   "xl/sheet.xml": f"<sheetData>{rows}</sheetData>"})


def write_forms(length: int) -> dict[str, bytes]:
    entries = [f"Stall {n}, by the old bridge" for n in range(length)]
    numbered = "".join(f"{n}. {text}\n" for n, text in enumerate(entries, 1))
    wrapped = numbered.replace(". ", " ").replace(", ", ",\n")
    texts = {
        "txt": "".join(f"{size}:\n{wrapped}" for size in SIZES),
        "md": "".join(f"## {size}\n{numbered}" for size in SIZES),
        "csv": "Size,Weight,Entry\n" + "".join(f'{size},1,"{text}"\n' for size in SIZES for text in entries),
        "json": json.dumps({size: entries for size in SIZES}),
    }
    return {**{suffix: text.encode() for suffix, text in texts.items()},
            "xlsx": write_xlsx(entries), "ods": write_ods(entries)}


def scaling(bench: Bench) -> None:
    """Reading eight tables of 1,000 and of 10,000 entries, and rolling once"""
    forms = {length: write_forms(length) for length in (1_000, 10_000)}
    for suffix in forms[1_000]:
        small, large = bench.compare({
            f"{suffix}, {length:,} entries a table":
                [bench.cli, "roll", "thorp", "--tables", bench.write(f"set-{length}.{suffix}", texts[suffix])]
            for length, texts in forms.items()}, rounds=5)
        bench.expect("time", large.seconds / small.seconds, at_most=12)
        bench.expect("memory", large.megabytes / small.megabytes, at_most=12)
