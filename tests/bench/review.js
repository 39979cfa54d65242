// Prints the review's rows of docs/performance.md. `./build.sh bench review` builds what this needs.

import { spawnSync } from "node:child_process";
import { launchBrowser, Player } from "../browser/player.js";
import { serve } from "../browser/site.js";
import { PHONE, range, row } from "./figures.js";
import { callsRow, timed } from "./timing.js";

/** Games of 20 moves by the casual bot, one on each Journey level that has 20: 4, 8, 17, 34 and 50. */
const CODES = [
  "G1RCS8JV4040000001TX1KDS280S1M6Y0S88333B1Q1N090739051N5B3D4Q1K5D",
  "G1X8ATBX4080000002SKJ4XQ5D6S1H7N1K7K5D590X3Z253N391K4K6N0V5B7Q3V",
  "G1TV4X6040H0000001TVQ5236C3K1R9J25A06F4S7Q8E9Q9Q55B3713H636F0D7X",
  "G1C2YCXN4120000014QKRBK07V4Q7S3H394S3K344K1Q4K331X1X243Q4Z4Z516H",
  "G10K4M9B41J0000001KQK2EM1Y2B246R238867304N656H6F6Z375B3B4S4Q4K69",
];
/** Its cascades run to the rules' limit, which makes the longest steps that the analysis can take. */
const HEAVIEST = { colors: "RGB", moves: 3, goals: {}, board: Array(12).fill(".".repeat(12)) };

/**
 * @param {string} code
 * @returns {number} the tool's processor time, in seconds
 */
function nativeSeconds(code) {
  const script = 'TIMEFORMAT="%U %S"; time "$0" review "$1" --json';
  const { status, stderr } = spawnSync("bash", ["-c", script, process.env.GEMFALL_TOOL, code], { encoding: "utf8" });
  if (status !== 0) throw new Error(stderr);
  return stderr.split(" ").reduce((sum, seconds) => sum + Number(seconds), 0);
}

/**
 * Presses Review, and waits in real time for the last verdict.
 * @param {Player} player
 */
async function timeReview(player) {
  // The first frames make the art and the sounds, and a new result card ignores taps.
  await player.page.waitForTimeout(3000);
  return timed(player, async () => {
    await player.press("Review");
    await player.until(({ review }) => Number.isFinite(review?.accuracy));
  });
}

const site = await serve();
const browser = await launchBrowser();
const player = await Player.create(browser, site, { viewport: PHONE });

const games = [];
for (const code of CODES) {
  await player.open(`?replay=${code}`);
  await player.press("Pause");
  games.push(await timeReview(player));
}
await player.call("setState", { level: HEAVIEST, seed: 1 });
for (let state = await player.observe(); state.state === "playing"; state = await player.observe()) {
  await player.act(state.legal[0]);
}
await player.keys("Escape");
const heaviest = await timeReview(player);
await browser.close();
site.close();
if (player.errors.length > 0) throw new Error(player.errors.join("\n"));

row("Reviewing 20 moves, on one native thread", range(CODES.map(nativeSeconds)), "2 s");
row("  in Chromium, by the clock", range(games.map((game) => game.seconds)), "6 s");
row("  its processor time in script", range(games.map((game) => game.scriptSeconds)));
callsRow("  a frame or slice", games);
callsRow("  the same on 12x12 with three colours", [heaviest]);
