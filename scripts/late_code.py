"""Finds the wasm's functions and data that a first board does not need, for a file that arrives later.

    late_code.py FILE.wasm FOLDER

writes into FOLDER: program.wasm, with zeros in place of the late data; late-functions.txt, for wasm-split to move out
of that; and late-data.bin, a section to append to the module that they are moved to.
"""

import re
import sys
from collections.abc import Iterable
from pathlib import Path

from linked_wasm import Item, Module, data_section

# Only a function that is not inlined into an early one can be moved, so a few are marked `inline(never)`.
# A wrong entry breaks nothing: the page then waits for the late file. tests/browser/download.test.js notices.
LATE_MODULES = [
    "app::cards",
    "app::daily::backlog",
    "app::daily::summary",
    "app::herald",
    "app::list_page",
    "app::reel",
    "app::scenes::calendar",
    "app::scenes::collection",
    "app::scenes::ending",
    "app::scenes::map",
    "app::scenes::play::daily_result",
    "app::scenes::play::verdict",
    "app::scenes::puzzles",
    "app::scenes::recent",
    "app::scenes::replay",
    "app::scenes::review",
    "app::scenes::workshop",
    "app::sharing",
    "app::typed_line",
    "app::workshop::judge",
    "app::workshop::share",
    "app::workshop::typing",
    "board::prospects",
    "bot::review",
    "bot::solver",
    "formats::level_code::pack",
    "formats::level_code::packing",
    "formats::level_code::unpack",
    "formats::json::encoding::from_utf16",
    "formats::json::number::separator_fault",
    "formats::level_file::check",
    "formats::level_file::doubts",
    "formats::level_file::tidy",
    "formats::level_file::from_json",
    "formats::spelling::likely_meant",
    "save::collection::badges",
    "save::export",
    "session::replay::decode",
    "view::calendar",
    "view::collection",
    "view::ending::fireworks",
    "view::ending::title",
    "view::layout::review",
    "view::layout::workshop",
    "view::map",
    "view::page::map",
    "view::page::puzzle",
    "view::page::sheet::Sheet",
    "view::review",
    "view::workshop",
    "words::collection",
    "words::review",
    "words::summary",
    "words::workshop",
    "workshop",
]
# These are looked for anywhere in a name: a method of every scene, and parts of libraries that the game hardly runs.
LATE_ELSEWHERE = [
    "Formatter::debug_",
    "card_rows",
    "core::fmt::builders::Debug",
    "core::fmt::builders::PadAdapter",
    "core::fmt::float",
    "core::num::dec2flt",
    "core::num::flt2dec",
    "escape_debug_ext",
    "file_loaded",
    "fmt::Debug",
    "io::error",
    "io::stdio",
    "mesh_rasterizer",
    "miniz_oxide",
    "rem_pio2_large",
    "slice_error_fail_rt",
    "unicode_data::alphabetic",
    "unicode_data::n",
]
# Equal functions are merged under one name, so a short one of a late module may stand in for an early one.
SHORT_BYTES = 100
# Moving less than this at a time would cost more in addresses than it saves.
LEAST_MOVED_BYTES = 24
# What stands between the parts of a path in a symbol.
JOINT = r"(?:\d+|\.\.)"


def any_of(paths: Iterable[str]) -> str:
    """A pattern for these paths as symbols spell them."""
    return "(?:" + "|".join(path.replace("::", JOINT) for path in paths) + ")"


LATE = re.compile(rf"^_ZN\d+(?:_\$LT\$)?gemfall{JOINT}{any_of(LATE_MODULES)}(?:{JOINT}|\$)|{any_of(LATE_ELSEWHERE)}")


def early_items(module: Module) -> set[Item]:
    """All that the exports lead to without passing through a late function."""
    early: set[Item] = set()
    waiting = list(module.exported())
    while waiting:
        item = waiting.pop()
        is_late = item.address is None and len(item.span) > SHORT_BYTES and LATE.search(item.name)
        if item not in early and not is_late:
            early.add(item)
            waiting += item.uses
    return early


def late_data(module: Module, early: set[Item]) -> dict[int, range]:
    """By address, the runs of the file that hold only late data. Data can overlap, as equal texts do."""
    addresses = {
        place: (datum.address or 0) + offset for datum in module.data for offset, place in enumerate(datum.span)
    }
    is_needed = bytearray(len(module.content))
    for datum in early.intersection(module.data):
        is_needed[datum.span.start : datum.span.stop] = b"\1" * len(datum.span)
    runs: list[range] = []
    for place in sorted(addresses):
        if is_needed[place]:
            continue
        if runs and runs[-1].stop == place:
            runs[-1] = range(runs[-1].start, place + 1)
        else:
            runs.append(range(place, place + 1))
    return {addresses[run.start]: run for run in runs if len(run) >= LEAST_MOVED_BYTES}


def main(source: Path, folder: Path) -> None:
    module = Module(source.read_bytes())
    names = [function.name for function in module.functions]
    # wasm-split would leave such a function where it is, to run without its data.
    if len(set(names)) < len(names) or not all(re.fullmatch(r"[\w$.]+", name) for name in names):
        sys.exit("late_code.py: a function's name is repeated, or is not one that wasm-split takes as it is")
    early = early_items(module)
    data = late_data(module, early)
    late_names = [function.name for function in module.functions if function not in early]
    (folder / "program.wasm").write_bytes(module.without(data.values()))
    (folder / "late-functions.txt").write_text("\n".join(late_names) + "\n")
    segments = {address: module.content[run.start : run.stop] for address, run in data.items()}
    (folder / "late-data.bin").write_bytes(data_section(segments))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
