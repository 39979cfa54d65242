"""Lists the wasm's functions that a first board does not need, for wasm-split to move to a file that arrives later.

Reads the module, as wasm-dis prints it, from standard input.
"""

import re
import sys
from collections.abc import Iterable
from dataclasses import dataclass, field

# A wrong entry breaks nothing: the page then waits for the late file. tests/browser/download.test.js notices.
LATE_MODULES = [
    "app::cards::blitz",
    "app::cards::help",
    "app::cards::settings",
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
    "app::workshop::judge",
    "app::workshop::share",
    "app::workshop::typing",
    "board::prospects",
    "bot::review",
    "bot::solver",
    "formats::level_file::doubts",
    "formats::workshop::tidy",
    "save::collection::badges",
    "save::export",
    "view::calendar",
    "view::collection",
    "view::map",
    "view::page::puzzle",
    "view::review",
    "view::workshop",
    "words::review",
    "words::summary",
    "words::workshop",
    "workshop",
]
# Equal functions are merged under one name, so a short one of a late module may stand in for an early one.
SHORT_LINES = 40


@dataclass
class Function:
    callees: list[str] = field(default_factory=list)
    lines: int = 0


def name_pattern(modules: Iterable[str]) -> re.Pattern[str]:
    """Matches the symbols of the modules' own functions and trait methods."""
    paths = "|".join(module.replace("::", r"(?:\d+|\.\.)") for module in modules)
    return re.compile(rf"_ZN\d+(?:_\$LT\$)?gemfall(?:\d+|\.\.)(?:{paths})(?:\d|\.\.)")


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
    pattern = name_pattern(LATE_MODULES)
    late = dict(functions)
    waiting = list(entries)
    while waiting:
        name = waiting.pop()
        if name in late and not (pattern.match(name) and late[name].lines > SHORT_LINES):
            waiting += late.pop(name).callees
    return list(late)


if __name__ == "__main__":
    names = late_functions(*read_module(sys.stdin))
    if not names:
        sys.exit("late_code.py: no function belongs to a late module; has the wasm lost its names?")
    print("\n".join(names))
