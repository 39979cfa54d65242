"""The typefaces that glyphs are taken from. Each is fetched once, at a fixed version, with npm."""

import functools
import io
import os
import pathlib
import subprocess
import tarfile
import tempfile
import unicodedata
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from fontTools.ttLib import TTFont
from fontTools.ttLib.tables.otBase import ValueRecord
from fontTools.ttLib.tables.otTables import PairPos
from outlines import Outline, outline_of, steps
from pathops import Path

CACHE = pathlib.Path(os.environ.get("XDG_CACHE_HOME") or pathlib.Path.home() / ".cache") / "gemfall/fonts"
# Finer kerning than a hundredth of an em cannot be seen, and compresses badly.
KERNING_GRAIN = 10
# Ideographs fill their em. This makes them a little smaller, and centres them on Fredoka's capitals.
IDEOGRAPH_SCALE = 0.95
IDEOGRAPH_DROP = 12
# The room that is left around full-width punctuation, in steps.
PUNCTUATION_ROOM = 190


class Part(NamedTuple):
    outline: Outline
    x: int = 0
    y: int = 0

    def span(self, axis: int) -> tuple[int, int]:
        values = [point[axis] + (self.x, self.y)[axis] for contour in self.outline for point in contour]
        return min(values), max(values)


@dataclass(frozen=True)
class Glyph:
    """Lengths are in steps. An accented letter shares its outlines with the plain letter and the accent."""

    advance: int
    parts: tuple[Part, ...] = ()
    # The typeface whose kerning it follows.
    kerned_by: "Typeface | None" = None


@dataclass(frozen=True)
class Typeface:
    package: str
    file: str
    is_ideographic: bool = False
    # Its corners are sharp, and are rounded here.
    needs_rounding: bool = False

    @functools.cached_property
    def font(self) -> TTFont:
        unpacked = CACHE / f"{self.package.split('@')[-1]}-{pathlib.Path(self.file).stem}.ttf"
        if not unpacked.exists():
            print(f"fetching {self.package}")
            with tempfile.TemporaryDirectory() as folder:
                subprocess.run(["npm", "pack", "--silent", self.package], cwd=folder, check=True, capture_output=True)
                with tarfile.open(next(pathlib.Path(folder).iterdir())) as archive:
                    member = archive.extractfile(f"package/{self.file}")
                    assert member is not None
                    font = TTFont(io.BytesIO(member.read()))
            font.flavor = None
            CACHE.mkdir(parents=True, exist_ok=True)
            font.save(unpacked.with_suffix(".part"))
            unpacked.with_suffix(".part").rename(unpacked)
        return TTFont(unpacked)

    @functools.cached_property
    def names(self) -> dict[str, str]:
        return {chr(code): name for code, name in self.font.getBestCmap().items()}

    @functools.cached_property
    def shapes(self) -> Any:
        return self.font.getGlyphSet()

    @functools.cached_property
    def pair_lookups(self) -> list[list[PairPos]]:
        lookups = self.font["GPOS"].table.LookupList.Lookup
        unwrapped = ([getattr(table, "ExtSubTable", table) for table in lookup.SubTable] for lookup in lookups)
        return [tables for tables in unwrapped if isinstance(tables[0], PairPos)]

    def glyph(self, character: str) -> Glyph:
        name = self.names[character]
        advance = self.font["hmtx"][name][0]
        if not self.is_ideographic:
            return Glyph(steps(advance), self._parts(name), self)
        path = self._path(name).transform(IDEOGRAPH_SCALE, 0, 0, IDEOGRAPH_SCALE, 0, -IDEOGRAPH_DROP)
        outline = outline_of(path, self.needs_rounding)
        glyph = Glyph(steps(advance * IDEOGRAPH_SCALE), (Part(outline),) if outline else ())
        return _tightened(glyph, character)

    def kerning(self, left: str, right: str) -> int:
        total = 0
        for tables in self.pair_lookups:
            values = (_pair_value(table, self.names[left], self.names[right]) for table in tables)
            total += getattr(next((value for value in values if value is not None), None), "XAdvance", 0)
        return steps(round(total / KERNING_GRAIN) * KERNING_GRAIN)

    def _path(self, name: str) -> Path:
        path = Path()
        self.shapes[name].draw(path.getPen(glyphSet=self.shapes))
        return path

    def _parts(self, name: str, x: int = 0, y: int = 0) -> tuple[Part, ...]:
        glyph = self.font["glyf"][name]
        if glyph.isComposite() and not any(hasattr(part, "transform") for part in glyph.components):
            nested = (self._parts(part.glyphName, x + part.x, y + part.y) for part in glyph.components)
            return tuple(part for parts in nested for part in parts)
        outline = outline_of(self._path(name), self.needs_rounding)
        return (Part(outline, steps(x), steps(y)),) if outline else ()


def _pair_value(table: PairPos, left: str, right: str) -> ValueRecord | None:
    """One pair-positioning subtable's record for two glyphs, or None if it has none."""
    if left not in table.Coverage.glyphs:
        return None
    if table.Format == 1:
        pairs = table.PairSet[table.Coverage.glyphs.index(left)].PairValueRecord
        return next((pair.Value1 for pair in pairs if pair.SecondGlyph == right), None)
    row = table.Class1Record[table.ClassDef1.classDefs.get(left, 0)]
    return row.Class2Record[table.ClassDef2.classDefs.get(right, 0)].Value1


def _tightened(glyph: Glyph, character: str) -> Glyph:
    """Full-width punctuation is mostly space, which would push a centred line off its centre."""
    category = unicodedata.category(character)
    if not category.startswith("P"):
        return glyph
    left, right = glyph.parts[0].span(0)
    if right - left + PUNCTUATION_ROOM > glyph.advance:
        return glyph
    share_before = 0.75 if category in ("Ps", "Pi") else 0.5 if character in "・：" else 0.25
    moved = glyph.parts[0]._replace(x=round(PUNCTUATION_ROOM * share_before) - left)
    return replace(glyph, advance=right - left + PUNCTUATION_ROOM, parts=(moved,))


FREDOKA = Typeface("@expo-google-fonts/fredoka@0.4.1", "600SemiBold/Fredoka_600SemiBold.ttf")
NUNITO = Typeface("@expo-google-fonts/nunito@0.4.2", "800ExtraBold/Nunito_800ExtraBold.ttf")
M_PLUS_LETTERS = Typeface(
    "@expo-google-fonts/m-plus-rounded-1c@0.4.4", "800ExtraBold/MPLUSRounded1c_800ExtraBold.ttf"
)
# Lighter than its letters, so that a dense ideograph stays open at 12 pixels.
M_PLUS = Typeface(M_PLUS_LETTERS.package, "700Bold/MPLUSRounded1c_700Bold.ttf", is_ideographic=True)
NOTO_CYRILLIC = Typeface(
    "@fontsource/noto-sans@5.3.1", "files/noto-sans-cyrillic-ext-700-normal.woff2", needs_rounding=True
)
NOTO_CHINESE = Typeface(
    "@fontsource/noto-sans-sc@5.3.1",
    "files/noto-sans-sc-chinese-simplified-700-normal.woff2",
    is_ideographic=True,
    needs_rounding=True,
)
