// Prints the sizes, counts and memory of docs/performance.md. `./build.sh bench game` builds what this needs.

import { cpus } from "node:os";
import {
  busiestFrames, frameRate, framesToResponse, memory, playUntil, restingFrameRate, secondsToNextMove, soundsLoaded,
} from "../browser/measures.js";
import { launchBrowser, Player } from "../browser/player.js";
import { ALL_FILES, gzippedBytes, isLate, serve } from "../browser/site.js";
import { nativeFigures, PHONE, row, whole } from "./figures.js";

const ZEN = "?level=zen&seed=1";

const site = await serve();
const browser = await launchBrowser();

const kilobytes = (bytes) => `${whole(bytes / 1000)} KB`;

async function withPlayer(options, use, query = ZEN) {
  const player = await Player.create(browser, site, { virtualTime: true, blind: true, viewport: PHONE, ...options });
  await use(await player.open(query));
  await player.context.close();
  if (player.errors.length > 0) throw new Error(player.errors.join("\n"));
}

console.log(`${cpus().length} cores of ${cpus()[0].model}; Chromium ${browser.version()} with SwiftShader.\n`);
row("Figure", "Measured", "Target");
row("-".repeat(54), "-".repeat(26), "---");
await withPlayer({}, () => {
  const fetched = [...new Set(site.requests)].filter((file) => !isLate(file));
  row("Fetched before the first board plays, gzipped", kilobytes(gzippedBytes(fetched)), "480 KB");
});
row("  the whole site, with every language", kilobytes(gzippedBytes(ALL_FILES)));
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
