// A frame's script time while Zen is played, against release 1.0.0, whose site is in GEMFALL_RELEASE_SITE.
// The two take turns, and the one that waits is hidden.

import { launchBrowser, Player } from "../browser/player.js";
import { serve, SITE } from "../browser/site.js";
import { median, PHONE, row } from "./figures.js";

/** The same page costs a few percent more or less from one browser to the next. */
const CONTESTS = 3;
const ROUNDS = 6;
const SECONDS_A_ROUND = 2.5;
/** The landscape is made once, and the browser has to find the code that is worth optimising. */
const WARMING_SECONDS = 15;

/**
 * Makes a move whenever the board is at rest.
 * @param {Player} player @param {number} seconds @param {boolean} isBlind
 * @returns {Promise<number[]>} each frame's milliseconds by the clock
 */
async function play(player, seconds, isBlind) {
  await player.setHidden(false);
  return player.page.evaluate(([seconds, isBlind]) => new Promise((resolve) => {
    const cell = (name) => [name[1] - 1, name.charCodeAt(0) - "a".charCodeAt(0)];
    const end = performance.now() + seconds * 1000;
    Object.assign(window.probe, { isBlind, frames: [] });
    const moves = setInterval(() => {
      const { busy, legal } = window.__game.observe();
      if (!busy) window.__game.act({ action: "swap", from: cell(legal[0]), to: cell(legal[0].slice(2)) });
      if (performance.now() < end) return;
      clearInterval(moves);
      resolve(window.probe.frames.map((frame) => frame.ms));
    }, 200);
  }), [seconds, isBlind]);
}

/** @param {Player} player */
const hide = (player) => player.setHidden(true);

/** @param {import("playwright-core").Browser} browser @param {string} folder */
async function start(browser, folder) {
  const site = Object.assign(await serve(), { folder });
  const player = await (await Player.create(browser, site, { viewport: PHONE })).open("?level=zen&seed=1");
  const devTools = await player.context.newCDPSession(player.page);
  await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
  const scriptSeconds = async () =>
    (await devTools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ScriptDuration").value;
  await player.keys("ArrowLeft");
  // The music is the last sound to be made, and 1.0.0 starts it only while the board is at rest.
  await player.page.waitForFunction(() => window.audio.hasMusic);
  await play(player, WARMING_SECONDS, true);
  await hide(player);
  return { site, player, scriptSeconds, spent: 0, frames: [] };
}

/** @returns {Promise<{spent: number, frames: number[]}[]>} this build's and the release's, in a new browser */
async function contest() {
  const browser = await launchBrowser();
  const release = await start(browser, process.env.GEMFALL_RELEASE_SITE);
  const ours = await start(browser, SITE);
  for (let round = 0; round < ROUNDS; round++) {
    for (const build of round % 2 ? [release, ours] : [ours, release]) {
      const before = await build.scriptSeconds();
      build.frames.push(...(await play(build.player, SECONDS_A_ROUND, false)));
      build.spent += (await build.scriptSeconds()) - before;
      await hide(build.player);
    }
  }
  await browser.close();
  for (const { site, player } of [release, ours]) {
    site.close();
    if (player.errors.length > 0) throw new Error(player.errors.join("\n"));
  }
  return [ours, release];
}

const contests = [];
while (contests.length < CONTESTS) contests.push(await contest());

const msAFrame = (builds) =>
  (1000 * builds.reduce((sum, { spent }) => sum + spent, 0)) / builds.flatMap(({ frames }) => frames).length;
const sides = [0, 1].map((side) => contests.map((builds) => builds[side]));
const [now, then] = sides.map(msAFrame);
const ratios = contests.map(([ours, release]) => msAFrame([ours]) / msAFrame([release]));
row("Script time a frame in cascades: processor time",
  `${now.toFixed(2)} ms, ${(now / then).toFixed(2)}x 1.0.0's`, "1.0x");
row("  that ratio in each browser", ratios.map((ratio) => ratio.toFixed(2)).join(", "));
row("  by the clock, the median: here, in 1.0.0",
  sides.map((builds) => `${median(builds.flatMap(({ frames }) => frames)).toFixed(1)} ms`).join(", "));
