// Prints the table of docs/performance.md. `./build.sh bench` builds what this needs.

import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import {
  busiestFrames, frameRate, framesToResponse, memory, playUntil, restingFrameRate, secondsToNextMove, soundsLoaded,
} from "../browser/measures.js";
import { launchBrowser, Player } from "../browser/player.js";
import { ALL_FILES, gzippedBytes, isLate, serve } from "../browser/site.js";
import { nativeFigures, row } from "./figures.js";

const ZEN = "?level=zen&seed=1";
const PHONE = { width: 390, height: 844 };
const CASCADE_SECONDS = 15;

const site = await serve();
const browser = await launchBrowser();

const output = (program, ...parameters) => execFileSync(program, parameters, { encoding: "utf8" });
const whole = (number) => Math.round(number).toLocaleString("en");
const kilobytes = (bytes) => `${whole(bytes / 1000)} KB`;
const median = (numbers) => [...numbers].sort((a, b) => a - b)[numbers.length >> 1];

async function withPlayer(options, use, query = ZEN) {
  const player = await Player.create(browser, site, { virtualTime: true, blind: true, viewport: PHONE, ...options });
  await use(await player.open(query));
  await player.context.close();
  if (player.errors.length > 0) throw new Error(player.errors.join("\n"));
}

/**
 * The main thread's processor time in script, moves and saves included, and each frame's time by the clock. The
 * second also counts the time for which the software renderer has taken the core away.
 */
async function scriptTime(player) {
  const devTools = await player.context.newCDPSession(player.page);
  await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
  const scriptSeconds = async () =>
    (await devTools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ScriptDuration").value;
  const play = (seconds, isBlind) => player.page.evaluate(([seconds, isBlind]) => new Promise((resolve) => {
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
  await player.keys("ArrowLeft");
  // The sounds are made once, over the first few hundred frames.
  await play(CASCADE_SECONDS, true);
  const before = await scriptSeconds();
  const frames = await play(CASCADE_SECONDS, false);
  return { frames, ms: (1000 * ((await scriptSeconds()) - before)) / frames.length };
}

console.log(`${cpus().length} cores of ${cpus()[0].model}; Chromium ${browser.version()} with SwiftShader.\n`);
row("Figure", "Measured", "Target");
row("-".repeat(54), "-".repeat(26), "---");
await withPlayer({}, () => {
  const fetched = [...new Set(site.requests)].filter((file) => !isLate(file));
  row("Fetched before the first board plays, gzipped", kilobytes(gzippedBytes(fetched)), "480 KB");
});
row("  the whole site", kilobytes(gzippedBytes(ALL_FILES)));
const native = nativeFigures("figures");
row("Heap allocations in a frame without a move", native("allocations_per_idle_frame"), 0);

await withPlayer({}, async (player) => {
  const { draws, uploads } = await busiestFrames(player);
  row("Draw calls in the busiest frame", draws, 8);
  row("Texture uploads during that turn", uploads, 0);
  const toNextMove = async (hasSwipeWaiting) => `${(await secondsToNextMove(player, hasSwipeWaiting)).toFixed(3)} s`;
  row("From a plain three's swap to the next move", await toNextMove(false), "0.6 s");
  row("  with a swipe waiting", await toNextMove(true), "0.35 s");
  await soundsLoaded(player);
  row("Frames a second after 10 s without input", await restingFrameRate(player), "at most 30");
  await player.run(50, 4);
  row("  after a minute", await frameRate(player), 0);
  await player.click("d4");
  await player.setHidden(true);
  row("  hidden", await frameRate(player), 0);
});
await withPlayer({ reducedMotion: "reduce", dropsArt: false }, async (player) => {
  await soundsLoaded(player);
  row("  with reduced motion", await restingFrameRate(player), 0);
  row("Frames from input to visible response", await framesToResponse(player, () => player.click("d4")), 1);
});
await withPlayer({ virtualTime: false, dropsArt: false }, async (player) => {
  const { ms, frames } = await scriptTime(player);
  const mean = frames.reduce((sum, frame) => sum + frame) / frames.length;
  row("Script time a frame in cascades: processor time", `${ms.toFixed(2)} ms, over ${frames.length} frames`, "0.6 ms");
  row("  by the clock: median, mean", `${median(frames).toFixed(1)} ms, ${mean.toFixed(2)} ms`);
});

const engine = JSON.parse(output(process.env.GEMFALL_TOOL, "bench", "--json"));
const { cost, cleared, area } = engine.classic_12x12_against_8x8;
row("Classic moves a second on one thread", whole(engine.classic_moves_per_second), "1,000,000");
row("Cost of a move on 12x12 against 8x8", `${cost}x`, `${area}x the area, ${cleared}x the cells cleared`);

await withPlayer({}, async (player) => {
  const sizes = [];
  for (const moves of [2000, 20_000]) {
    await playUntil(player, moves);
    sizes.push(await memory(player));
  }
  const growth = (part) => sizes.map((size) => kilobytes(size[part])).join(" → ");
  row("Memory after 2,000 and 20,000 moves: wasm", growth("wasm"), "no growth");
  row("  the page's script heap", growth("script"), "no growth");
});
const resident = [2000, 20_000].map((moves) => kilobytes(native(`resident_bytes_after_${moves}`)));
row("  desktop, resident", resident.join(" → "), "no growth");
row("Saving a move on the desktop: median, 99th percentile",
  ["median", "p99"].map((part) => `${native(`save_ms_${part}`).toFixed(2)} ms`).join(", "));

await browser.close();
site.close();
