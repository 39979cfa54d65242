"""Bakes the base font and the icons into glyphs.bin, and the other scripts into packs/. Run it by ./build.sh fonts.

Each file is one stream of zigzag varints. Lengths are in 500ths of an em with y up, and a list starts with
its length:

    number    0 for the base font, or a pack's place in `GlyphPack`, from 1
    outlines  list of (list of contours; each a list of (2 * dx + is_on_curve, dy) from the point before)
    glyphs    list of (code point less the one before, advance, kerning row, kerning column,
                       list of (outline, x, y))
    kerning   columns, then a list of all values, row by row
"""

import gzip
import pathlib
import sys
import unicodedata
from collections.abc import Iterable, Iterator

from icons import icons, missing_glyph
from outlines import Outline, outline_of
from typefaces import FREDOKA, M_PLUS, M_PLUS_LETTERS, NOTO_CHINESE, NOTO_CYRILLIC, NUNITO, Glyph, Part, Typeface

HERE = pathlib.Path(__file__).parent
FIRST_ICON = 0xE000
MISSING = "\ufffd"
MISSING_ADVANCE = 300
# The game draws these as nothing, or as a hyphen at the end of a line.
UNSEEN = set("\u00ad\u200b\u2060")
NARROW_SPACE = "\u202f"
NARROW_SPACE_ADVANCE = 80

Glyphs = dict[str, Glyph]


def span(first: int, last: int) -> set[str]:
    return {chr(code) for code in range(first, last + 1)}


WESTERN = (span(0x20, 0x7E) | span(0xA0, 0xFF) | set("Œœ–—‘’‚“”„…")) - UNSEEN
RUSSIAN = span(0x410, 0x44F) | set("Ёё")
KANA = span(0x3041, 0x3093) | span(0x30A1, 0x30F6)
# `is_drawable` in src/formats lists the same blocks.
OTHER_LETTERS = (span(0x100, 0x2AF) | span(0x400, 0x52F) | span(0x1E00, 0x1EFF) | set("ʻʼ№")) - WESTERN
# Fredoka kerns its narrow space, which would all but close it beside a wider script.
KERNED = (WESTERN | span(0x400, 0x45F)) - set(" \u00a0")


def used_in(*tags: str) -> set[str]:
    """The characters of these languages' translations."""
    files = [HERE.parent / "languages" / f"{tag}.po" for tag in tags]
    lines = [line for file in files if file.exists() for line in file.read_text(encoding="utf-8").splitlines()]
    return {character for line in lines if not line.startswith("#") for character in line} - UNSEEN - {NARROW_SPACE}


def take(characters: Iterable[str], *typefaces: Typeface) -> Glyphs:
    """Each character from the first typeface that has it."""
    glyphs = {}
    for character in characters:
        typeface = next((typeface for typeface in typefaces if character in typeface.names), None)
        if typeface is None:
            sys.exit(f"no typeface has {character!r} (U+{ord(character):04X}): write it another way")
        glyphs[character] = typeface.glyph(character)
    return glyphs


def on_fredoka(character: str) -> Glyph | None:
    """Nunito's accents on Fredoka's letter, so that a Polish or Vietnamese word keeps to one face."""
    letter = unicodedata.normalize("NFD", character)[0]
    if character in FREDOKA.names or character not in NUNITO.names or letter not in WESTERN:
        return None
    accented = NUNITO.glyph(character)
    for plain in (letter, "ı"):
        theirs = NUNITO.glyph(plain)
        ours = FREDOKA.glyph(plain)
        if accented.parts[: len(theirs.parts)] == theirs.parts:
            marks = (carried(mark, theirs.parts[0], ours.parts[0]) for mark in accented.parts[len(theirs.parts) :])
            return Glyph(ours.advance + accented.advance - theirs.advance, (*ours.parts, *marks))
    return None


def carried(mark: Part, source: Part, target: Part) -> Part:
    """A mark at the same place on the target letter as it has on the source."""
    source_left, source_right = source.span(0)
    left, right = target.span(0)
    middle = sum(mark.span(0)) / 2
    shift = left + (middle - source_left) * (right - left) / (source_right - source_left) - middle
    is_above = mark.span(1)[0] > source.span(1)[1]
    rise = target.span(1)[1] - source.span(1)[1] if is_above else 0
    return Part(mark.outline, mark.x + round(shift), mark.y + rise)


def base_font() -> Glyphs:
    glyphs = take(WESTERN | used_in("de", "es", "fr", "pt-BR"), FREDOKA, NUNITO)
    # The languages' own names.
    glyphs |= take("Русский", NUNITO) | take("日本語", M_PLUS) | take("简体中文", NOTO_CHINESE)
    glyphs |= {chr(FIRST_ICON + index): Glyph(0, (Part(outline_of(icon)),)) for index, icon in enumerate(icons())}
    glyphs[NARROW_SPACE] = Glyph(NARROW_SPACE_ADVANCE)
    glyphs[MISSING] = Glyph(MISSING_ADVANCE, (Part(outline_of(missing_glyph())),))
    return glyphs


def packs() -> dict[str, Glyphs]:
    """In the order of `GlyphPack`."""
    letters = take(OTHER_LETTERS, FREDOKA, NUNITO, M_PLUS_LETTERS, NOTO_CYRILLIC)
    # Japanese and Chinese have their own forms of dashes and quotation marks.
    latin = span(0, 0xFF)
    return {
        "ru": take(RUSSIAN | used_in("ru") - WESTERN, NUNITO),
        "ja": take(KANA | used_in("ja") - latin, M_PLUS, NOTO_CHINESE),
        "zh-Hans": take(used_in("zh-Hans") - latin, NOTO_CHINESE, M_PLUS),
        "letters": {character: on_fredoka(character) or glyph for character, glyph in letters.items()},
    }


def outline_numbers(outline: Outline) -> Iterator[int]:
    yield len(outline)
    last_x = last_y = 0
    for contour in outline:
        yield len(contour)
        for x, y, is_on_curve in contour:
            yield from (2 * (x - last_x) + is_on_curve, y - last_y)
            last_x, last_y = x, y


def numbers(glyphs: Glyphs) -> Iterator[int]:
    characters = sorted(glyphs)
    outlines = dict.fromkeys(part.outline for character in characters for part in glyphs[character].parts)
    outline_index = {outline: index for index, outline in enumerate(outlines)}
    yield len(outlines)
    for outline in outlines:
        yield from outline_numbers(outline)

    def kerning(left: str, right: str) -> int:
        typeface = glyphs[left].kerned_by
        is_kerned = left in KERNED and right in KERNED and typeface is glyphs[right].kerned_by
        return typeface.kerning(left, right) if typeface and is_kerned else 0

    # Glyphs that kern alike share a column or a row.
    column_of = {right: tuple(kerning(left, right) for left in characters) for right in characters}
    columns = list(dict.fromkeys(column_of.values()))
    row_of = {left: tuple(column[index] for column in columns) for index, left in enumerate(characters)}
    rows = list(dict.fromkeys(row_of.values()))

    yield len(characters)
    last_code = 0
    for character in characters:
        glyph = glyphs[character]
        yield from (ord(character) - last_code, glyph.advance)
        yield from (rows.index(row_of[character]), columns.index(column_of[character]), len(glyph.parts))
        for part in glyph.parts:
            yield from (outline_index[part.outline], part.x, part.y)
        last_code = ord(character)

    yield from (len(columns), len(columns) * len(rows))
    for row in rows:
        yield from row


def varint(value: int) -> Iterator[int]:
    rest = 2 * value if value >= 0 else -2 * value - 1
    while rest >= 0x80:
        yield rest & 0x7F | 0x80
        rest >>= 7
    yield rest


def main() -> None:
    files = {"glyphs.bin": base_font()} | {f"packs/{name}.bin": glyphs for name, glyphs in packs().items()}
    for file_number, (name, glyphs) in enumerate(files.items()):
        baked = bytes(byte for number in (file_number, *numbers(glyphs)) for byte in varint(number))
        (HERE / name).write_bytes(baked)
        print(f"{name}: {len(glyphs)} glyphs, {len(baked)} bytes, {len(gzip.compress(baked))} gzipped")


if __name__ == "__main__":
    main()
