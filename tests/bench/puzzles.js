// Prints the puzzles' rows of docs/performance.md. `./build.sh bench puzzles` builds what this needs.

import { execFileSync } from "node:child_process";
import { launchBrowser, Player } from "../browser/player.js";
import { serve } from "../browser/site.js";
import { row } from "./figures.js";

const PUZZLES = 100;
const TIMED = 5;
const PHONE = { width: 390, height: 844 };

/** @param {string} level */
function positions(level) {
  return JSON.parse(execFileSync(process.env.GEMFALL_TOOL, ["solve", level, "--json"], { encoding: "utf8" })).positions;
}

/**
 * Presses H, and waits in real time until the hint is spoken, with every frame really drawn.
 * @param {Player} player
 * @returns {Promise<{seconds: number, scriptSeconds: number, slices: number[]}>} slices are frames and thought, in ms
 */
async function timeHint(player) {
  const { page } = player;
  const takeSlices = () =>
    page.evaluate(() => window.probe.frames.splice(0).map(({ ms }) => ms).concat(window.probe.thoughts.splice(0)));
  const devTools = await player.context.newCDPSession(player.page);
  await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
  const script = async () =>
    (await devTools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ScriptDuration").value;
  await player.settle();
  await player.heard();
  await takeSlices();
  const before = await script();
  const began = Date.now();
  await player.keys("h");
  await page.waitForFunction(() => window.spoken.some((said) => said.includes("Hint: swap")), null, { polling: 5 });
  const seconds = (Date.now() - began) / 1000;
  return { seconds, scriptSeconds: (await script()) - before, slices: await takeSlices() };
}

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
row("  its longest frame or slice", `${longest(hints.flatMap(({ slices }) => slices)).toFixed(1)} ms`, "12 ms");
row("  the most positions that one searches from the start", String(widest[0].size));
