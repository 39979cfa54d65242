"""Reads what each function and each datum of a wasm module refers to, from the relocations that its linker kept.

Their format is that of Linking.md in WebAssembly's tool conventions.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

HEADER_BYTES = 8
CUSTOM, EXPORT, CODE, DATA = 0, 7, 10, 11
FUNCTION_NAMES, SYMBOL_TABLE = 1, 8
FUNCTION_SYMBOL, DATA_SYMBOL, SECTION_SYMBOL = 0, 1, 3
UNDEFINED, EXPLICIT_NAME = 0x10, 0x40
TYPE_RELOCATION = 6
RELOCATIONS_WITH_ADDEND = {3, 4, 5, 8, 9, 11, 14, 15, 16, 17, 21, 22, 23, 25}
I32_CONST, END = 0x41, 0x0B


@dataclass(eq=False)
class Item:
    """A function's body, or a datum."""

    name: str
    # Its place in the file.
    span: range
    # A datum's place in memory. A function has none.
    address: int | None = None
    uses: list["Item"] = field(default_factory=list)


class Reader:
    def __init__(self, content: bytes, at: int) -> None:
        self.content = content
        self.at = at

    def number(self) -> int:
        """An unsigned LEB128."""
        value = shift = 0
        while True:
            byte = self.content[self.at]
            self.at += 1
            value |= (byte & 0x7F) << shift
            shift += 7
            if byte < 0x80:
                return value

    def span(self) -> range:
        """Steps over a length and that many bytes."""
        length = self.number()
        self.at += length
        return range(self.at - length, self.at)

    def text(self) -> str:
        span = self.span()
        return self.content[span.start : span.stop].decode()

    def each(self) -> range:
        """Once for each entry of the list that begins here."""
        return range(self.number())


def number(value: int) -> bytes:
    """As LEB128, with room for a sign, so that it reads the same where one is expected."""
    return bytes([value]) if value < 0x40 else bytes([value & 0x7F | 0x80]) + number(value >> 7)


def section(kind: int, content: bytes | bytearray) -> bytes:
    return bytes([kind]) + number(len(content)) + content


def data_section(segments: dict[int, bytes]) -> bytes:
    """Puts these bytes at these addresses."""
    entries = [
        bytes([0, I32_CONST]) + number(address) + bytes([END]) + number(len(content)) + content
        for address, content in segments.items()
    ]
    return section(DATA, number(len(entries)) + b"".join(entries))


class Module:
    def __init__(self, content: bytes) -> None:
        self.content = content
        # By number, or a custom one by name. Each runs from its first entry to its end.
        self.sections: dict[int | str, range] = {}
        for kind, span in self._parts(range(HEADER_BYTES, len(content))):
            reader = Reader(content, span.start)
            key = reader.text() if kind == CUSTOM else kind
            self.sections[key] = range(reader.at, span.stop)
        self._functions = self._read_functions()
        self._symbols = self._read_symbols()
        self.functions = list(self._functions.values())
        self.data = [item for item in self._symbols if item and item.address is not None]
        self._read_uses("reloc.CODE", CODE, self.functions)
        self._read_uses("reloc.DATA", DATA, self.data)

    def exported(self) -> Iterator[Item]:
        reader = self._open(EXPORT)
        for _ in reader.each():
            reader.text()
            kind = reader.number()
            index = reader.number()
            if kind == FUNCTION_SYMBOL:
                yield self._functions[index]

    def without(self, data: Iterable[range]) -> bytes:
        """The module with zeros in these places of the file, and with no custom section but its names."""
        content = bytearray(self.content)
        for span in data:
            content[span.start : span.stop] = bytes(len(span))
        sections = [
            section(kind, content[span.start : span.stop])
            for kind, span in self._parts(range(HEADER_BYTES, len(content)))
            if kind != CUSTOM or span.stop == self.sections["name"].stop
        ]
        return self.content[:HEADER_BYTES] + b"".join(sections)

    def _open(self, key: int | str) -> Reader:
        return Reader(self.content, self.sections[key].start)

    def _parts(self, whole: range) -> Iterator[tuple[int, range]]:
        reader = Reader(self.content, whole.start)
        while reader.at < whole.stop:
            yield reader.number(), reader.span()

    def _read_functions(self) -> dict[int, Item]:
        """Those that are not imported, which are numbered last."""
        code = self._open(CODE)
        bodies = [code.span() for _ in code.each()]
        reader = Reader(self.content, dict(self._parts(self.sections["name"]))[FUNCTION_NAMES].start)
        names = [(reader.number(), reader.text()) for _ in reader.each()][-len(bodies) :]
        return {index: Item(name, body) for (index, name), body in zip(names, bodies, strict=True)}

    def _read_segments(self) -> Iterator[tuple[int, range]]:
        """Each one's address, and its place in the file."""
        reader = self._open(DATA)
        for _ in reader.each():
            if (reader.number(), reader.number()) != (0, I32_CONST):
                raise ValueError("a data segment has no fixed address")
            address = reader.number()
            reader.number()
            yield address, reader.span()

    def _read_symbols(self) -> list[Item | None]:
        """None stands for an import, a global, or data that starts as zeros and so is not in the file."""
        segments = list(self._read_segments())
        linking = self.sections["linking"]
        # After its version.
        reader = Reader(self.content, dict(self._parts(linking[1:]))[SYMBOL_TABLE].start)
        symbols: list[Item | None] = []
        for _ in reader.each():
            kind = reader.number()
            flags = reader.number()
            is_defined = not flags & UNDEFINED
            item = None
            if kind == DATA_SYMBOL:
                name = reader.text()
                if is_defined:
                    segment, offset, size = reader.number(), reader.number(), reader.number()
                    if segment < len(segments):
                        address, span = segments[segment]
                        item = Item(name, span[offset : offset + size], address + offset)
            else:
                index = reader.number()
                if kind != SECTION_SYMBOL and (is_defined or flags & EXPLICIT_NAME):
                    reader.text()
                if kind == FUNCTION_SYMBOL and is_defined:
                    item = self._functions[index]
            symbols.append(item)
        return symbols

    def _read_uses(self, relocations: str, target: int, users: list[Item]) -> None:
        reader = self._open(relocations)
        reader.number()
        places: list[int] = []
        used: list[Item] = []
        for _ in reader.each():
            kind, offset, index = reader.number(), reader.number(), reader.number()
            if kind in RELOCATIONS_WITH_ADDEND:
                reader.number()
            if kind != TYPE_RELOCATION and (item := self._symbols[index]):
                places.append(self.sections[target].start + offset)
                used.append(item)
        if places != sorted(places):
            raise ValueError(f"{relocations} is out of order")
        for user in users:
            user.uses = used[bisect_left(places, user.span.start) : bisect_left(places, user.span.stop)]
