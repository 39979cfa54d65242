#!/usr/bin/env python3
"""Measures the Journey with `gemfall-tool rate`, and fails if a level is outside its band.

`check` is the quick form, for CI. `write` plays 1,000 games a bot, and rewrites the tables, the difficulty curve
and the stored three-star games. `stars` only finds new three-star games.
"""

import argparse
import json
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
JOURNEY = ROOT / "levels/journey"
PAGE = ROOT / "docs/campaign.md"
CURVE = ROOT / "docs/campaign-curve.svg"
THREE_STARS = ROOT / "tests/campaign/three-stars.txt"
TABLE_START, TABLE_END = "<!-- measured: start -->\n", "<!-- measured: end -->\n"

BOTS = ["random", "casual", "expert"]
COLOR_NAMES = {"R": "red", "B": "blue", "G": "green", "Y": "yellow", "P": "purple", "O": "orange"}

CASUAL_BANDS_PERCENT = {"teaching": (90, 100), "ordinary": (55, 85), "hard": (30, 50)}
EXPERT_LEAST_PERCENT = 75
SKILL_GAP_POINTS = 40
SKILL_GAP_FROM_LEVEL = 11

# The levels were tuned on seeds from 1,000,000 up, which neither form uses.
FULL_FIRST_SEED, FULL_GAMES = 1, 1000
QUICK_FIRST_SEED, QUICK_GAMES = 5001, {"random": 400, "casual": 1000, "expert": 50}

Json = dict[str, Any]


@dataclass
class Measured:
    file: Json
    rating: Json

    @property
    def number(self) -> int:
        return int(self.file["number"])

    @property
    def kind(self) -> str:
        return "teaching" if "hand" in self.file else "hard" if self.file.get("hard") else "ordinary"

    def percent(self, bot: str) -> float:
        return round(100 * float(self.rating["win_rate"][bot]), 3)


def read(stem: str) -> Json:
    return dict(json.loads((JOURNEY / f"{stem}.json").read_text("utf-8")))


def level_files() -> list[Json]:
    return [read(stem) for chapter in read("campaign")["chapters"] for stem in chapter["levels"]]


def chapters() -> list[tuple[str, int, int]]:
    """Each chapter's name, with the numbers of its first and last level."""
    return [
        (chapter["name"], read(chapter["levels"][0])["number"], read(chapter["levels"][-1])["number"])
        for chapter in read("campaign")["chapters"]
    ]


def rate(tool: list[str], first_seed: int, games: int, bots: list[str]) -> list[Json]:
    names = [f"journey:{file['number']}" for file in level_files()]
    options = ["--json", f"--seed={first_seed}", f"--games={games}", f"--bots={','.join(bots)}"]
    return list(json.loads(subprocess.check_output([*tool, "rate", *names, *options], cwd=ROOT)))


def measure_quickly(tool: list[str]) -> list[Measured]:
    levels = [Measured(file, {"win_rate": {}}) for file in level_files()]
    for bot, games in QUICK_GAMES.items():
        for level, rating in zip(levels, rate(tool, QUICK_FIRST_SEED, games, [bot]), strict=True):
            level.rating["win_rate"] |= rating["win_rate"]
    return levels


def measure_fully(tool: list[str]) -> list[Measured]:
    ratings = rate(tool, FULL_FIRST_SEED, FULL_GAMES, BOTS)
    return [Measured(file, rating) for file, rating in zip(level_files(), ratings, strict=True)]


def faults(level: Measured) -> Iterator[str]:
    random, casual, expert = map(level.percent, BOTS)
    low, high = CASUAL_BANDS_PERCENT[level.kind]
    if not low <= casual <= high:
        yield f"casual wins {casual:.1f}%, but the band for {level.kind} levels is {low} to {high}%"
    if expert < EXPERT_LEAST_PERCENT:
        yield f"expert wins {expert:.1f}%, under {EXPERT_LEAST_PERCENT}%"
    needs_gap = level.number >= SKILL_GAP_FROM_LEVEL and level.kind != "teaching"
    if needs_gap and expert - random < SKILL_GAP_POINTS:
        yield f"expert leads random by {expert - random:.1f} points, under {SKILL_GAP_POINTS}"


def goals_text(goals: Json) -> str:
    collect = [f"{count} {COLOR_NAMES[letter]}" for letter, count in goals.get("collect", {}).items()]
    score = [f"{goals['score']:,} points"] if "score" in goals else []
    return ", ".join(goals.get("clear", []) + collect + score)


def row(cells: list[object]) -> str:
    return "| " + " | ".join(map(str, cells)) + " |\n"


def summary(levels: list[Measured]) -> str:
    text = row(["Kind", "Levels", *(f"`{bot}` wins" for bot in BOTS)]) + "|---|--:|--:|--:|--:|\n"
    for kind in CASUAL_BANDS_PERCENT:
        these = [level for level in levels if level.kind == kind]
        rates = ([level.percent(bot) for level in these] for bot in BOTS)
        text += row([kind, len(these), *(f"{min(each):.1f} to {max(each):.1f}%" for each in rates)])
    return text


def three_star_share(level: Measured, bot: str) -> str:
    by_stars = level.rating["wins"][bot]["by_stars"]
    return f"{100 * by_stars[2] / sum(by_stars):.0f}"


def tables(levels: list[Measured]) -> str:
    text = summary(levels)
    heads = ["Level", "Name", "Kind", "Goals", "Moves", *(f"`{bot}` %" for bot in BOTS), "Spare", "Three stars %"]
    openings = {first: name for name, first, _ in chapters()}
    for level in levels:
        if level.number in openings:
            text += f"\n### {openings[level.number]}\n\n" + row([*heads]) + "|--:|---|---|---|" + "--:|" * 6 + "\n"
        file, wins = level.file, level.rating["wins"]
        kind = "" if level.kind == "ordinary" else level.kind
        rates = [f"{level.percent(bot):.1f}" for bot in BOTS]
        spare = " / ".join(str(wins[bot]["median_spare_moves"]) for bot in BOTS[1:])
        stars = " / ".join(three_star_share(level, bot) for bot in BOTS[1:])
        text += row([level.number, file["name"], kind, goals_text(file["goals"]), file["moves"], *rates, spare, stars])
    return text


def curve(levels: list[Measured]) -> str:
    left, top, level_px, percent_px = 52, 64, 15, 3
    right, bottom = left + level_px * len(levels), top + 100 * percent_px
    inks = {"random": "#8a8fa8", "casual": "#ffc94d", "expert": "#5fd4ff"}
    marks = {"teaching": "#6ee787", "ordinary": "#ffc94d", "hard": "#ff6b7a"}

    def x(number: float) -> float:
        return left + (number - 0.5) * level_px

    def y(percent: float) -> float:
        return round(bottom - percent * percent_px, 1)

    def label(at_x: float, at_y: float, words: object, anchor: str = "middle", ink: str = "#d8d6ea") -> str:
        return f'<text x="{at_x}" y="{at_y}" text-anchor="{anchor}" fill="{ink}">{words}</text>'

    size = f'width="{right + 70}" height="{bottom + 50}"'
    parts = [f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="13">']
    parts += ["<title>Win rates on each Journey level</title>", f'<rect {size} rx="10" fill="#17142b"/>']
    parts.append(label(left, 24, "Games won by each bot. The shaded bands are those for casual.", "start"))
    for kind, (low, high) in CASUAL_BANDS_PERCENT.items():
        box = f'x="{left}" y="{y(high)}" width="{right - left}" height="{(high - low) * percent_px}"'
        parts.append(f'<rect {box} fill="{marks[kind]}" fill-opacity="0.13"/>')
        parts.append(label(right + 8, y((low + high) / 2) + 4, kind, "start", marks[kind]))
    parts += [label(left - 8, y(percent) + 4, f"{percent}%", "end") for percent in range(0, 101, 25)]
    for name, first, last in chapters():
        frame = f'x="{x(first - 0.5)}" y="{top}" width="{level_px * (last - first + 1)}" height="{bottom - top}"'
        parts.append(f'<rect {frame} fill="none" stroke="#453f66"/>')
        parts.append(label(x((first + last) / 2), top - 12, name))
        parts += [label(x(number), bottom + 18, number) for number in ((first + last) // 2, last)]
    parts.append(label((left + right) / 2, bottom + 38, "Level"))
    for index, bot in enumerate(BOTS):
        points = " ".join(f"{x(level.number)},{y(level.percent(bot))}" for level in levels)
        parts.append(f'<polyline points="{points}" fill="none" stroke="{inks[bot]}" stroke-width="1.5"/>')
        parts.append(label(right - 80 * (len(BOTS) - 1 - index), 24, f"— {bot}", "end", inks[bot]))
    for level in levels:
        centre = f'cx="{x(level.number)}" cy="{y(level.percent("casual"))}"'
        parts.append(f'<circle {centre} r="4" fill="{marks[level.kind]}"/>')
    return "\n".join([*parts, "</svg>\n"])


def write(levels: list[Measured]) -> None:
    before, rest = PAGE.read_text("utf-8").split(TABLE_START)
    PAGE.write_text(before + TABLE_START + tables(levels) + TABLE_END + rest.split(TABLE_END)[1], "utf-8")
    CURVE.write_text(curve(levels), "utf-8")
    write_three_stars([level.rating for level in levels])


def write_three_stars(ratings: list[Json]) -> None:
    lines = []
    for number, rating in enumerate(ratings, 1):
        best = rating["best"]
        if not best or best["stars"] < 3:
            sys.exit(f"{rating['level']}: no game earned three stars")
        lines.append(f"{number} {best['seed']} {' '.join(best['moves'])}\n")
    THREE_STARS.write_text("# Level, seed and moves. Written by measure.py.\n" + "".join(lines), "utf-8")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("form", choices=["check", "write", "stars"])
    parser.add_argument("--tool", type=Path, help="an optimised gemfall-tool (default: build one with cargo)")
    arguments = parser.parse_args()
    from_cargo = ["cargo", "run", "--release", "--quiet", "--bin", "gemfall-tool", "--"]
    tool = [str(arguments.tool.resolve())] if arguments.tool else from_cargo

    if arguments.form == "stars":
        write_three_stars(rate(tool, FULL_FIRST_SEED, QUICK_GAMES["expert"], ["expert"]))
        return 0
    levels = measure_fully(tool) if arguments.form == "write" else measure_quickly(tool)
    found = [f"journey:{level.number}: {fault}" for level in levels for fault in faults(level)]
    print(summary(levels))
    if found:
        print(*found, sep="\n", file=sys.stderr)
        return 1
    if arguments.form == "write":
        write(levels)
    print(f"All {len(levels)} levels are in their bands.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
