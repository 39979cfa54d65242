#!/usr/bin/env python3
"""Measures the campaigns with `gemfall-tool rate`, and fails if a level is outside its band.

`check` is the quick form, for CI. `write` plays more games, and rewrites the tables, the difficulty curve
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
TABLE_START, TABLE_END = "<!-- measured: start -->\n", "<!-- measured: end -->\n"

BOTS = ["random", "casual", "expert"]
COLOR_NAMES = {"R": "red", "B": "blue", "G": "green", "Y": "yellow", "P": "purple", "O": "orange"}

CASUAL_BANDS_PERCENT = {"teaching": (90, 100), "ordinary": (55, 85), "hard": (30, 50)}
EXPERT_LEAST_PERCENT = 75
SKILL_GAP_POINTS = 40
SKILL_GAP_FROM_LEVEL = 11
# The second star lies at the median of casual's wins, so about half of them earn one star.
CASUAL_ONE_STAR_PERCENT = (40, 60)

# The levels were tuned on seeds from 1,000,000 up, which neither form uses.
FULL_FIRST_SEED, FULL_GAMES = 1, {"random": 1000, "casual": 1000}
QUICK_FIRST_SEED, QUICK_GAMES = 5001, {"random": 400, "casual": 1000}

Json = dict[str, Any]


@dataclass(frozen=True)
class Campaign:
    key: str
    quick_expert_games: int
    full_expert_games: int
    # None where the stars are not held to a band.
    most_expert_one_star_percent: int | None

    def read(self, stem: str) -> Json:
        return dict(json.loads((ROOT / f"levels/{self.key}/{stem}.json").read_text("utf-8")))

    def level_files(self) -> list[Json]:
        return [self.read(stem) for chapter in self.read("campaign")["chapters"] for stem in chapter["levels"]]

    def chapters(self) -> list[tuple[str, int, int]]:
        """Each chapter's name, with the numbers of its first and last level."""
        return [
            (chapter["name"], self.read(chapter["levels"][0])["number"], self.read(chapter["levels"][-1])["number"])
            for chapter in self.read("campaign")["chapters"]
        ]


CAMPAIGNS = [Campaign("journey", 50, 1000, None), Campaign("depths", 25, 300, 3)]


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


def one_star_percent(levels: list[Measured], bot: str) -> float:
    """Of the bot's wins on all these levels."""
    by_stars = [level.rating["wins"][bot]["by_stars"] for level in levels]
    return float(100 * sum(stars[0] for stars in by_stars) / max(1, sum(map(sum, by_stars))))


def rate(tool: list[str], campaign: Campaign, first_seed: int, games: int, bots: list[str]) -> list[Json]:
    names = [f"{campaign.key}:{file['number']}" for file in campaign.level_files()]
    options = ["--json", f"--seed={first_seed}", f"--games={games}", f"--bots={','.join(bots)}"]
    return list(json.loads(subprocess.check_output([*tool, "rate", *names, *options], cwd=ROOT)))


def measure(tool: list[str], campaign: Campaign, first_seed: int, games: dict[str, int]) -> list[Measured]:
    levels = [Measured(file, {"win_rate": {}, "wins": {}, "best": None}) for file in campaign.level_files()]
    for bot, count in games.items():
        for level, rating in zip(levels, rate(tool, campaign, first_seed, count, [bot]), strict=True):
            level.rating["level"] = rating["level"]
            level.rating["win_rate"] |= rating["win_rate"]
            level.rating["wins"] |= rating["wins"]
            bests = filter(None, [rating["best"], level.rating["best"]])
            level.rating["best"] = max(bests, key=lambda best: best["score"], default=None)
    return levels


def star_faults(campaign: Campaign, levels: list[Measured], is_full: bool) -> Iterator[str]:
    """The quick form has too few of expert's games to judge one level, so it pools them all."""
    most = campaign.most_expert_one_star_percent
    if most is None:
        return
    low, high = CASUAL_ONE_STAR_PERCENT
    each = {f"{campaign.key}:{level.number}": [level] for level in levels}
    for name, these in each.items():
        if not low <= (share := one_star_percent(these, "casual")) <= high:
            yield f"{name}: {share:.1f}% of casual's wins earn one star, so the second is not at their median"
    for name, these in (each if is_full else {campaign.key: levels}).items():
        if (share := one_star_percent(these, "expert")) > most:
            yield f"{name}: {share:.1f}% of expert's wins earn one star, over {most}%"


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
    collect = [f"{count} {COLOR_NAMES.get(key, key)}" for key, count in goals.get("collect", {}).items()]
    fire = [f"fire {count} {kind}" for kind, count in goals.get("fire", {}).items()]
    score = [f"{goals['score']:,} points"] if "score" in goals else []
    return ", ".join(goals.get("clear", []) + collect + fire + score)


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


def tables(campaign: Campaign, levels: list[Measured]) -> str:
    text = summary(levels)
    shows_one_star = campaign.most_expert_one_star_percent is not None
    heads = ["Level", "Name", "Kind", "Goals", "Moves", *(f"`{bot}` %" for bot in BOTS), "Spare", "Three stars %"]
    heads += ["One star %"] * shows_one_star
    openings = {first: name for name, first, _ in campaign.chapters()}
    for level in levels:
        if level.number in openings:
            text += f"\n### {openings[level.number]}\n\n" + row([*heads])
            text += "|--:|---|---|---|" + "--:|" * (len(heads) - 4) + "\n"
        file, wins = level.file, level.rating["wins"]
        kind = "" if level.kind == "ordinary" else level.kind
        rates = [f"{level.percent(bot):.1f}" for bot in BOTS]
        spare = " / ".join(str(wins[bot]["median_spare_moves"]) for bot in BOTS[1:])
        stars = " / ".join(three_star_share(level, bot) for bot in BOTS[1:])
        cells = [level.number, file["name"], kind, goals_text(file["goals"]), file["moves"], *rates, spare, stars]
        text += row(cells + [f"{one_star_percent([level], 'expert'):.1f}"] * shows_one_star)
    return text


def curve(campaign: Campaign, levels: list[Measured]) -> str:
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
    parts.append(f"<title>Win rates on each {campaign.key.title()} level</title>")
    parts.append(f'<rect {size} rx="10" fill="#17142b"/>')
    parts.append(label(left, 24, "Games won by each bot. The shaded bands are those for casual.", "start"))
    for kind, (low, high) in CASUAL_BANDS_PERCENT.items():
        box = f'x="{left}" y="{y(high)}" width="{right - left}" height="{(high - low) * percent_px}"'
        parts.append(f'<rect {box} fill="{marks[kind]}" fill-opacity="0.13"/>')
        parts.append(label(right + 8, y((low + high) / 2) + 4, kind, "start", marks[kind]))
    parts += [label(left - 8, y(percent) + 4, f"{percent}%", "end") for percent in range(0, 101, 25)]
    for name, first, last in campaign.chapters():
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


def write(campaign: Campaign, levels: list[Measured]) -> None:
    page = ROOT / f"docs/{campaign.key}.md"
    before, rest = page.read_text("utf-8").split(TABLE_START)
    page.write_text(before + TABLE_START + tables(campaign, levels) + TABLE_END + rest.split(TABLE_END)[1], "utf-8")
    (ROOT / f"docs/{campaign.key}-curve.svg").write_text(curve(campaign, levels), "utf-8")
    write_three_stars(campaign, [level.rating for level in levels])


def write_three_stars(campaign: Campaign, ratings: list[Json]) -> None:
    lines = []
    for number, rating in enumerate(ratings, 1):
        best = rating["best"]
        if not best or best["stars"] < 3:
            sys.exit(f"{rating['level']}: no game earned three stars")
        lines.append(f"{number} {best['seed']} {' '.join(best['moves'])}\n")
    path = ROOT / f"tests/campaign/{campaign.key}-three-stars.txt"
    path.write_text("# Level, seed and moves. Written by measure.py.\n" + "".join(lines), "utf-8")


def run(form: str, tool: list[str], campaign: Campaign) -> bool:
    if form == "stars":
        write_three_stars(campaign, rate(tool, campaign, FULL_FIRST_SEED, campaign.quick_expert_games, ["expert"]))
        return True
    if form == "write":
        levels = measure(tool, campaign, FULL_FIRST_SEED, FULL_GAMES | {"expert": campaign.full_expert_games})
    else:
        levels = measure(tool, campaign, QUICK_FIRST_SEED, QUICK_GAMES | {"expert": campaign.quick_expert_games})
    found = [f"{campaign.key}:{level.number}: {fault}" for level in levels for fault in faults(level)]
    found += star_faults(campaign, levels, form == "write")
    print(summary(levels))
    if found:
        print(*found, sep="\n", file=sys.stderr)
        return False
    if form == "write":
        write(campaign, levels)
    print(f"All {len(levels)} levels of {campaign.key} are in their bands.")
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("form", choices=["check", "write", "stars"])
    parser.add_argument("--campaign", choices=[campaign.key for campaign in CAMPAIGNS], help="only this one")
    parser.add_argument("--tool", type=Path, help="an optimised gemfall-tool (default: build one with cargo)")
    arguments = parser.parse_args()
    from_cargo = ["cargo", "run", "--release", "--quiet", "--bin", "gemfall-tool", "--"]
    tool = [str(arguments.tool.resolve())] if arguments.tool else from_cargo
    campaigns = [campaign for campaign in CAMPAIGNS if arguments.campaign in (None, campaign.key)]
    passed = [run(arguments.form, tool, campaign) for campaign in campaigns]
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
