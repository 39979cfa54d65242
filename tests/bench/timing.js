// Times the page's script from Chromium's own trace, which has every frame, slice of thought and answer to an event.

import { quantile, row } from "./figures.js";

/** @typedef {import("../browser/player.js").Player} Player */
/**
 * One call from the browser into the game, in milliseconds. The clock also counts any wait for the graphics driver,
 * and the time for which the software renderer has taken the core away.
 * @typedef {{name: string, processor: number, clock: number}} Call
 */
/** @typedef {{seconds: number, scriptSeconds: number, calls: Call[]}} Timing */

/**
 * @param {Player} player
 * @param {() => Promise<unknown>} action
 * @returns {Promise<Timing>}
 */
export async function timed(player, action) {
  const browser = player.context.browser();
  await browser.startTracing(player.page, { categories: ["devtools.timeline"] });
  const began = Date.now();
  await action();
  const seconds = (Date.now() - began) / 1000;
  const calls = JSON.parse(await browser.stopTracing()).traceEvents
    .filter(({ name, dur, args }) => name === "FunctionCall" && dur && args.data.url?.startsWith(player.site.url))
    .map(({ dur, tdur = 0, args }) => ({ name: args.data.functionName, processor: tdur / 1000, clock: dur / 1000 }));
  const scriptSeconds = calls.reduce((sum, { processor }) => sum + processor, 0) / 1000;
  if (scriptSeconds === 0) throw new Error("the trace has no processor time of the game's");
  return { seconds, scriptSeconds, calls };
}

/**
 * Presses H once the board is at rest, and waits until the hint is spoken.
 * @param {Player} player
 */
export async function timeHint(player) {
  await player.settle();
  await player.heard();
  return timed(player, async () => {
    await player.keys("h");
    const isSpoken = () => window.spoken.some((said) => said.includes("Hint: swap"));
    await player.page.waitForFunction(isSpoken, null, { polling: 5 });
  });
}

/**
 * Prints the longest call by processor time; and by the clock, the 99th percentile and the longest.
 * @param {string} figure
 * @param {{calls: Call[]}[]} timings
 */
export function callsRow(figure, timings) {
  const calls = timings.flatMap((timing) => timing.calls);
  const ms = (measure, share) => quantile(calls.map((call) => call[measure]), share).toFixed(1);
  row(figure, `${ms("processor", 1)} ms (${ms("clock", 0.99)}, ${ms("clock", 1)})`, "12 ms");
}
