// Prints the puzzles' rows of docs/performance.md. `./build.sh bench puzzles` builds what this needs.

import { launchBrowser, Player } from "../browser/player.js";
import { serve } from "../browser/site.js";
import { PHONE, row, tool } from "./figures.js";
import { callsRow, timeHint } from "./timing.js";

const PUZZLES = 100;
const TIMED = 5;

/** @param {string} level */
const positions = (level) => JSON.parse(tool("solve", level, "--json")).positions;

const names = Array.from({ length: PUZZLES }, (_, index) => `puzzle:${index + 1}`);
const widest = names.map((name) => ({ name, size: positions(name) })).sort((a, b) => b.size - a.size).slice(0, TIMED);

const site = await serve();
const browser = await launchBrowser();
const player = await Player.create(browser, site, { viewport: PHONE });
const hints = [];
for (const { name } of widest) {
  await player.open(`?level=${name}`);
  // The first frames make the art and the sounds.
  await player.page.waitForTimeout(3000);
  hints.push(await timeHint(player));
  for (let state = await player.observe(); state.state === "playing"; state = await player.observe()) {
    await player.act(state.legal[0]);
  }
  hints.push(await timeHint(player));
}
await browser.close();
site.close();
if (player.errors.length > 0) throw new Error(player.errors.join("\n"));

const longest = (/** @type {number[]} */ figures) => Math.max(...figures);
row("A puzzle's hint in Chromium, the slowest", `${longest(hints.map(({ seconds }) => seconds)).toFixed(2)} s`, "1 s");
row("  its processor time in script", `${longest(hints.map(({ scriptSeconds }) => scriptSeconds)).toFixed(2)} s`);
callsRow("  a frame or slice", hints);
row("  the most positions that one searches from the start", String(widest[0].size));
