// Prints the Workshop's rows of docs/performance.md. `./build.sh bench workshop` builds what this needs.

import { execFileSync } from "node:child_process";
import { launchBrowser, Player } from "../browser/player.js";
import { serve } from "../browser/site.js";
import { row } from "./figures.js";

const KEPT_LEVELS = 100;
/** Its cascades run to the rules' limit, which makes the longest steps that a rating can take. */
const HEAVIEST = { colors: "RGB", goals: { collect: { R: 9000 } }, board: Array(12).fill(".".repeat(12)) };

/** @param {string} name */
const codeOf = (name) => execFileSync(process.env.GEMFALL_TOOL, ["share", name], { encoding: "utf8" }).trim();

/**
 * @param {Player} player
 * @param {string} text
 */
const paste = (player, text) => player.page.evaluate((text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text", text);
  dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
}, text);

/**
 * Paints one cell of a copy of the level, and follows its rating in real time, with every frame really drawn.
 * @param {Player} player
 * @param {string} text a level's code or file
 * @returns {Promise<{first: number, last: number, slices: number[]}>} seconds, and each frame's or slice's milliseconds
 */
async function timeRating(player, text) {
  await paste(player, text);
  await player.page.waitForTimeout(1000);
  await player.press("Edit a copy");
  // The first frames make the art and the sounds.
  await player.page.waitForTimeout(2000);
  await player.page.evaluate(() => [window.probe.frames, window.probe.thoughts].forEach((list) => list.splice(0)));
  const began = Date.now();
  await player.click("d4");
  await player.until(({ workshop }) => workshop.casual !== null);
  const first = (Date.now() - began) / 1000;
  await player.until(({ workshop }) => workshop.final);
  const last = (Date.now() - began) / 1000;
  const { page } = player;
  const slices = await page.evaluate(() => window.probe.frames.map(({ ms }) => ms).concat(window.probe.thoughts));
  return { first, last, slices };
}

/**
 * @param {Player} player
 * @returns {Promise<number>} the mean milliseconds of 200 moves of Zen, each played and saved
 */
async function timeSaving(player) {
  await player.call("setState", { level: "zen", seed: 1 });
  return player.page.evaluate(() => {
    let total = 0;
    for (let move = 0; move < 200; move++) {
      const [from, to] = window.__game.observe().legal[0].match(/[a-z]\d+/g)
        .map((cell) => [cell.slice(1) - 1, cell.charCodeAt(0) - "a".charCodeAt(0)]);
      const began = performance.now();
      window.__game.act({ action: "swap", from, to });
      total += performance.now() - began;
    }
    return total / 200;
  });
}

const site = await serve();
const browser = await launchBrowser();
const viewport = { width: 390, height: 844 };
const player = await (await Player.create(browser, site, { viewport })).open();
const ratings = [];
for (const number of [10, 30, 60]) ratings.push(await timeRating(player, codeOf(`journey:${number}`)));
const heaviest = await timeRating(player, JSON.stringify(HEAVIEST));
await player.context.close();

const keeper = await (await Player.create(browser, site, { viewport, virtualTime: true, blind: true })).open();
for (let index = 0; index < KEPT_LEVELS; index++) {
  await paste(keeper, codeOf(`${index < 60 ? "journey" : "depths"}:${1 + (index % 60)}`));
  await keeper.press("Edit a copy");
}
const storageState = await keeper.context.storageState();
const savings = [];
for (const options of [{}, { storageState }]) {
  savings.push(await timeSaving(await (await Player.create(browser, site, { blind: true, ...options })).open()));
}
await browser.close();
site.close();
if (player.errors.length > 0) throw new Error(player.errors.join("\n"));

/** @param {number[]} seconds */
const range = (seconds) => `${Math.min(...seconds).toFixed(2)} to ${Math.max(...seconds).toFixed(2)} s`;
/** @param {number[]} slices */
function spread(slices) {
  const sorted = [...slices].sort((a, b) => a - b);
  return [0.5, 0.99, 1].map((share) => `${sorted[Math.floor(share * (sorted.length - 1))].toFixed(1)} ms`).join(", ");
}
row("From a stroke in the editor to its first rating", range(ratings.map(({ first }) => first)), "1 s");
row("  to its last", range(ratings.map(({ last }) => last)));
row("  a frame or slice: median, 99th percentile, longest", spread(ratings.flatMap(({ slices }) => slices)), "12 ms");
row("  the same on 12x12 with three colours", spread(heaviest.slices), "12 ms");
row(`Playing and saving a move with no level kept, and with ${KEPT_LEVELS}`,
  savings.map((ms) => `${ms.toFixed(2)} ms`).join(", "), "3 ms");
