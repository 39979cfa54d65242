// How fast the rules run, against the tool of release 1.0.0 in GEMFALL_RELEASE_TOOL. The two take turns.

import { execFileSync } from "node:child_process";
import { row, whole } from "./figures.js";

const ROUNDS = 15;

/** @param {string} tool */
const bench = (tool) => JSON.parse(execFileSync(tool, ["bench", "--json"], { encoding: "utf8" }));

const rounds = Array.from({ length: ROUNDS }, () => ({
  release: bench(process.env.GEMFALL_RELEASE_TOOL),
  ours: bench(process.env.GEMFALL_TOOL),
}));

// On a shared host a neighbour can halve a core's speed for many seconds, and nothing makes it faster.
const speed = (board, build = "ours") => Math.max(...rounds.map((round) => round[build][`${board}_moves_per_second`]));
const times = (speed, other) => `${(speed / other).toFixed(2)}x`;
const { cleared, area } = rounds[0].ours.classic_12x12_against_8x8;
row("Classic moves a second on one thread",
  `${whole(speed("classic"))}, ${times(speed("classic"), speed("classic", "release"))} 1.0.0's`, "1.35x");
row("Depths moves a second on 8x8",
  `${whole(speed("depths"))}, ${times(speed("depths"), speed("journey"))} Journey's`, "0.5x");
row("Cost of a move on 12x12 against 8x8", times(speed("classic"), speed("classic_12x12")),
  `${area}x the area, ${cleared}x the cells cleared`);
