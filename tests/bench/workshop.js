// Prints the Workshop's rows of docs/performance.md. `./build.sh bench workshop` builds what this needs.

import { launchBrowser, Player } from "../browser/player.js";
import { serve } from "../browser/site.js";
import { PHONE, range, row, tool } from "./figures.js";
import { callsRow, timed } from "./timing.js";

/** Its cascades run to the rules' limit, which makes the longest steps that a rating can take. */
const HEAVIEST = { colors: "RGB", goals: { collect: { R: 9000 } }, board: Array(12).fill(".".repeat(12)) };
/** The largest board, full of moves and with too many positions to solve. */
const WIDEST_PUZZLE = {
  format: 2, refill: "none", moves: 30, goals: { clear: ["gems"] },
  board: Array.from({ length: 12 }, (_, row) => "RRGGBB".repeat(3).slice(row % 2 ? 2 : 0).slice(0, 12)),
};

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
 * Paints one cell of a copy of the level, and follows its rating in real time.
 * @param {Player} player
 * @param {string} text a level's code or file
 */
async function timeRating(player, text) {
  await paste(player, text);
  await player.page.waitForTimeout(1000);
  await player.press("Edit a copy");
  // The first frames make the art and the sounds.
  await player.page.waitForTimeout(2000);
  let first = NaN;
  const rating = await timed(player, async () => {
    const began = Date.now();
    await player.click("d4");
    await player.until(({ workshop }) => workshop.casual !== null || workshop.final);
    first = (Date.now() - began) / 1000;
    await player.until(({ workshop }) => workshop.final);
  });
  return { first, ...rating };
}

const site = await serve();
const browser = await launchBrowser();
const player = await (await Player.create(browser, site, { viewport: PHONE })).open();
const ratings = [];
for (const number of [10, 30, 60]) ratings.push(await timeRating(player, tool("share", `journey:${number}`).trim()));
const heaviest = await timeRating(player, JSON.stringify(HEAVIEST));
const solving = await timed(player, async () => {
  await paste(player, JSON.stringify(WIDEST_PUZZLE));
  await player.until(({ workshop }) => workshop?.level.refill === "none" && workshop.final);
});
await browser.close();
site.close();
if (player.errors.length > 0) throw new Error(player.errors.join("\n"));

row("From a stroke in the editor to its first rating", range(ratings.map(({ first }) => first)), "1 s");
row("  to its last", range(ratings.map(({ seconds }) => seconds)));
callsRow("  a frame or slice", ratings);
callsRow("  the same on 12x12 with three colours", [heaviest]);
callsRow("  the same while a 12x12 puzzle is searched", [solving]);
