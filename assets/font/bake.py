"""Bakes Fredoka 600 and the icons into glyphs.bin, which the game embeds.

    pip install fonttools brotli skia-pathops
    python3 assets/font/bake.py

The file is one stream of zigzag varints. Lengths are in 500ths of an em with y up, and a list starts with
its length:

    outlines  list of (list of contours; each a list of (2 * dx + is_on_curve, dy) from the point before)
    glyphs    list of (code point less the one before, advance, kerning row, kerning column,
                       list of (outline, x, y))
    kerning   columns, then a list of all values, row by row
"""

import pathlib
from collections.abc import Iterator

from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from fontTools.ttLib.removeOverlaps import removeOverlaps
from fontTools.ttLib.tables._g_l_y_f import Glyph
from fontTools.ttLib.tables.otBase import ValueRecord
from fontTools.ttLib.tables.otTables import PairPos
from icons import icons, missing_glyph
from pathops import Path

HERE = pathlib.Path(__file__).parent
CHARACTERS = [*range(0x20, 0x7F), *range(0xA0, 0xAD), *range(0xAE, 0x100)]
CHARACTERS += [0x2013, 0x2014, 0x2018, 0x2019, 0x201C, 0x201D, 0x2026]
FIRST_ICON = 0xE000
MISSING = 0xFFFD
MISSING_ADVANCE = 600
FONT_UNITS_PER_STEP = 2
# Finer kerning than a hundredth of an em cannot be seen, and compresses badly.
KERNING_GRAIN = 10

Part = tuple[str, int, int]


def steps(font_units: float) -> int:
    return round(font_units / FONT_UNITS_PER_STEP)


def varint(value: int) -> Iterator[int]:
    rest = 2 * value if value >= 0 else -2 * value - 1
    while rest >= 0x80:
        yield rest & 0x7F | 0x80
        rest >>= 7
    yield rest


def outline_numbers(glyph: Glyph) -> Iterator[int]:
    yield len(glyph.endPtsOfContours)
    start = last_x = last_y = 0
    for end in glyph.endPtsOfContours:
        yield end + 1 - start
        for index in range(start, end + 1):
            x, y = (steps(value) for value in glyph.coordinates[index])
            yield 2 * (x - last_x) + (glyph.flags[index] & 1)
            yield y - last_y
            last_x, last_y = x, y
        start = end + 1


def parts_of(font: TTFont, name: str, x: int = 0, y: int = 0) -> Iterator[Part]:
    """An accented letter shares its outlines with the plain letter and the accent."""
    glyph = font["glyf"][name]
    if glyph.isComposite():
        for component in glyph.components:
            yield from parts_of(font, component.glyphName, x + component.x, y + component.y)
    elif glyph.numberOfContours > 0:
        yield name, x, y


def pair_value(table: PairPos, left: str, right: str) -> ValueRecord | None:
    """One pair-positioning subtable's record for two glyphs, or None if it has none."""
    if left not in table.Coverage.glyphs:
        return None
    if table.Format == 1:
        pairs = table.PairSet[table.Coverage.glyphs.index(left)].PairValueRecord
        return next((pair.Value1 for pair in pairs if pair.SecondGlyph == right), None)
    row = table.Class1Record[table.ClassDef1.classDefs.get(left, 0)]
    return row.Class2Record[table.ClassDef2.classDefs.get(right, 0)].Value1


def kerning(font: TTFont, left: str, right: str) -> int:
    total = 0
    for lookup in font["GPOS"].table.LookupList.Lookup:
        if lookup.LookupType == 2:
            values = (pair_value(table, left, right) for table in lookup.SubTable)
            total += getattr(next((value for value in values if value is not None), None), "XAdvance", 0)
    return steps(round(total / KERNING_GRAIN) * KERNING_GRAIN)


def add_glyph(font: TTFont, code: int, path: Path, advance: int) -> str:
    name = f"drawn{code:x}"
    pen = TTGlyphPen(None)
    path.draw(pen)
    font["glyf"][name] = pen.glyph(dropImpliedOnCurves=True)
    font["hmtx"][name] = (advance, 0)
    return name


def numbers(font: TTFont) -> Iterator[int]:
    names: dict[int, str] = {code: font.getBestCmap()[code] for code in CHARACTERS}
    # Overlapping contours would leave seams in a distance field.
    removeOverlaps(font, {part[0] for name in names.values() for part in parts_of(font, name)})
    for index, icon in enumerate(icons()):
        names[FIRST_ICON + index] = add_glyph(font, FIRST_ICON + index, icon, 0)
    names[MISSING] = add_glyph(font, MISSING, missing_glyph(), MISSING_ADVANCE)

    parts = {name: list(parts_of(font, name)) for name in names.values()}
    outlines = list(dict.fromkeys(part[0] for name in parts for part in parts[name]))
    yield len(outlines)
    for name in outlines:
        yield from outline_numbers(font["glyf"][name])

    # Glyphs that kern alike share a column or a row.
    column_of = {right: tuple(kerning(font, left, right) for left in parts) for right in parts}
    columns = list(dict.fromkeys(column_of.values()))
    row_of = {left: tuple(column[index] for column in columns) for index, left in enumerate(parts)}
    rows = list(dict.fromkeys(row_of.values()))

    yield len(names)
    last_code = 0
    for code, name in names.items():
        yield from (code - last_code, steps(font["hmtx"][name][0]))
        yield from (rows.index(row_of[name]), columns.index(column_of[name]), len(parts[name]))
        for outline, x, y in parts[name]:
            yield from (outlines.index(outline), steps(x), steps(y))
        last_code = code

    yield from (len(columns), len(columns) * len(rows))
    for row in rows:
        yield from row


def main() -> None:
    font = TTFont(HERE / "fredoka-600.woff2")
    baked = bytes(byte for number in numbers(font) for byte in varint(number))
    (HERE / "glyphs.bin").write_bytes(baked)
    print(f"glyphs.bin: {len(baked)} bytes")


if __name__ == "__main__":
    main()
