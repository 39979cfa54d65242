"""Lists the wasm's functions that a first board does not need, for wasm-split to move to a file that arrives later.

Reads the module, as wasm-dis prints it, from standard input.
"""

import re
import sys
from collections.abc import Iterable
from dataclasses import dataclass, field

# A wrong entry breaks nothing: the page then waits for the late file. tests/browser/download.test.js notices.
LATE_MODULES = [
    "app::cards",
    "app::daily::backlog",
    "app::daily::summary",
    "app::herald",
    "app::scenes::calendar",
    "app::scenes::collection",
    "app::scenes::ending",
    "app::scenes::map",
    "app::scenes::puzzles",
    "app::scenes::recent",
    "app::scenes::replay",
    "app::scenes::review",
    "app::scenes::workshop",
    "app::sharing",
    "app::workshop::judge",
    "app::workshop::share",
    "app::workshop::typing",
    "board::prospects",
    "bot::review",
    "bot::solver",
    "formats::level_file::check",
    "formats::level_file::doubts",
    "formats::spelling::likely_meant",
    "formats::workshop::pack",
    "formats::workshop::tidy",
    "formats::workshop::unpack",
    "save::collection::badges",
    "save::export",
    "view::calendar",
    "view::collection",
    "view::ending::fireworks",
    "view::ending::title",
    "view::layout::review",
    "view::layout::workshop",
    "view::map",
    "view::page::puzzle",
    "view::page::sheet::Sheet",
    "view::review",
    "view::workshop",
    "words::review",
    "words::summary",
    "words::workshop",
    "workshop",
]
# These are looked for anywhere in a name: a method of every scene, and parts of libraries that the game hardly runs.
LATE_ELSEWHERE = [
    "card_rows",
    "core::fmt::builders",
    "core::fmt::float",
    "core::num::dec2flt",
    "core::num::flt2dec",
    "mesh_rasterizer",
    "miniz_oxide",
    "rem_pio2_large",
    "slice_error_fail_rt",
]
# Equal functions are merged under one name, so a short one of a late module may stand in for an early one.
SHORT_LINES = 40
# What stands between the parts of a path in a symbol.
JOINT = r"(?:\d+|\.\.)"


@dataclass
class Function:
    callees: list[str] = field(default_factory=list)
    lines: int = 0


def any_of(paths: Iterable[str]) -> str:
    """A pattern for these paths as symbols spell them, up to the end of a part."""
    return "(?:" + "|".join(path.replace("::", JOINT) for path in paths) + r")(?:\d|\.\.|\$|$)"


def read_module(text: Iterable[str]) -> tuple[dict[str, Function], list[str]]:
    """The functions, and the names of those that are exported or called through the table."""
    functions: dict[str, Function] = {}
    entries: list[str] = []
    function = Function()
    for line in text:
        function.lines += 1
        if defined := re.match(r" \(func \$(\S+)", line):
            function = functions[defined[1]] = Function()
        elif line.startswith((" (elem", " (export")):
            entries += re.findall(r"\$([^\s)]+)", line)
        elif called := re.match(r"\s*\(call \$([^\s)]+)", line):
            function.callees.append(called[1])
    return functions, entries


def late_functions(functions: dict[str, Function], entries: list[str]) -> list[str]:
    """Those of the late modules, and all that only they lead to."""
    pattern = re.compile(rf"^_ZN\d+(?:_\$LT\$)?gemfall{JOINT}{any_of(LATE_MODULES)}|\d{any_of(LATE_ELSEWHERE)}")
    late = dict(functions)
    waiting = list(entries)
    while waiting:
        name = waiting.pop()
        if name in late and not (pattern.search(name) and late[name].lines > SHORT_LINES):
            waiting += late.pop(name).callees
    return list(late)


if __name__ == "__main__":
    names = late_functions(*read_module(sys.stdin))
    if not names:
        sys.exit("late_code.py: no function belongs to a late module; has the wasm lost its names?")
    print("\n".join(names))
