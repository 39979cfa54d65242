// What a frame costs in software at 1170x2532, against release 1.0.0, whose site is in GEMFALL_RELEASE_SITE.
// The two take turns, so that whatever else the machine is doing slows both alike.

import { launchBrowser, Player } from "../browser/player.js";
import { serve, SITE } from "../browser/site.js";
import { median, PHONE, row } from "./figures.js";

const QUERY = "?level=journey:23&seed=1";
const ROUNDS = 15;
const FRAMES_A_ROUND = 3;
/** Enough for the largest picture at one page a frame. */
const PAINTING_FRAMES = 110;

const browser = await launchBrowser();
const devTools = await browser.newBrowserCDPSession();

/** The processor time of the process that renders, over all its threads. */
async function rendererMs() {
  const { processInfo } = await devTools.send("SystemInfo.getProcessInfo");
  return 1000 * processInfo.find(({ type }) => type === "GPU").cpuTime;
}

/**
 * Each frame's milliseconds by the clock. Reading a pixel back makes the renderer finish the frame.
 * @param {Player} player @param {number} count @returns {Promise<number[]>}
 */
function drawFrames(player, count) {
  return player.page.evaluate((count) => Array.from({ length: count }, () => {
    const { gl } = window;
    const began = Performance.prototype.now.call(performance);
    window.clock.run(1 / 30, 30);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    return Performance.prototype.now.call(performance) - began;
  }), count);
}

/** @param {string} folder */
async function start(folder) {
  const site = Object.assign(await serve(), { folder });
  const options = { virtualTime: true, viewport: PHONE, deviceScaleFactor: 3 };
  const player = await (await Player.create(browser, site, options)).open(QUERY);
  return { site, player, opening: await drawFrames(player, PAINTING_FRAMES), clock: [], processor: [] };
}

const release = await start(process.env.GEMFALL_RELEASE_SITE);
const ours = await start(SITE);
for (let round = 0; round < ROUNDS; round++) {
  for (const { player, clock, processor } of round % 2 ? [release, ours] : [ours, release]) {
    const before = await rendererMs();
    clock.push(...(await drawFrames(player, FRAMES_A_ROUND)));
    processor.push(((await rendererMs()) - before) / FRAMES_A_ROUND);
  }
}

const FIGURES = { clock: "A frame at 1170x2532 in software, by the clock", processor: "  processor time" };
for (const [measure, figure] of Object.entries(FIGURES)) {
  const now = median(ours[measure]);
  const then = median(release[measure]);
  row(figure, `${now.toFixed(1)} ms, ${(now / then).toFixed(2)}x 1.0.0's`, "1.0x");
}
const painting = [median(ours.opening.slice(1, PAINTING_FRAMES / 2)), Math.max(...ours.opening)];
row("  while its landscape is painted: median, longest", painting.map((ms) => `${ms.toFixed(0)} ms`).join(", "));

await browser.close();
for (const { site, player } of [release, ours]) {
  site.close();
  if (player.errors.length > 0) throw new Error(player.errors.join("\n"));
}
