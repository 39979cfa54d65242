// How soon the first frame comes on a slow line, against release 1.0.0, whose site is in GEMFALL_RELEASE_SITE.
// The two take turns, each visit in a browser that has seen neither.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { launchBrowser, Player } from "../browser/player.js";
import { contentType, serve, SITE } from "../browser/site.js";
import { median, PHONE, row } from "./figures.js";

const ROUNDS = 5;
const BYTES_A_SECOND = 1.6e6 / 8;
const LINE = { offline: false, latency: 150, downloadThroughput: BYTES_A_SECOND, uploadThroughput: BYTES_A_SECOND };

/** Runs in the page. Gives the seconds until the first frame is sent to the renderer, and until that has drawn it. */
function timeFirstFrame() {
  // Reading a pixel back makes the renderer finish.
  window.finishDrawing = ({ gl } = window) => gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  window.firstFrame = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector("#cover.lifted")) return;
      observer.disconnect();
      const sent = performance.now() / 1000;
      window.finishDrawing();
      resolve({ sent, drawn: performance.now() / 1000 });
    }).observe(document, { subtree: true, attributeFilter: ["class"] });
  });
}

/** Serves gzipped, as hosts do. @param {string} folder */
async function host(folder) {
  const site = await serve();
  const packed = new Map();
  site.intercept = (file, response) => {
    if (site.isSilent) return true;
    if (!packed.has(file)) packed.set(file, gzipSync(readFileSync(join(folder, file)), { level: 9 }));
    const headers = { "Content-Type": contentType(file), "Content-Encoding": "gzip", "Cache-Control": "max-age=600" };
    return response.writeHead(200, headers).end(packed.get(file));
  };
  return { site, first: [], second: [] };
}

/** @param {Player} player @returns {Promise<{sent: number, drawn: number}>} */
async function visit(player) {
  await player.page.goto(player.site.url, { waitUntil: "commit" });
  const times = await player.page.evaluate(() => window.firstFrame);
  await player.setHidden(true);
  await player.page.evaluate(() => window.finishDrawing());
  return times;
}

const release = await host(process.env.GEMFALL_RELEASE_SITE);
const ours = await host(SITE);
for (let round = 0; round < ROUNDS; round++) {
  for (const { site, first, second } of round % 2 ? [release, ours] : [ours, release]) {
    // A browser remembers the shaders that it has compiled.
    const browser = await launchBrowser();
    const options = { viewport: PHONE, serviceWorkers: "allow" };
    const player = await Player.create(browser, site, options);
    await player.context.addInitScript(timeFirstFrame);
    const devTools = await player.context.newCDPSession(player.page);
    await devTools.send("Network.enable");
    await devTools.send("Network.emulateNetworkConditions", LINE);
    site.isSilent = false;
    first.push(await visit(player));

    const isKept = () => navigator.serviceWorker.controller?.state === "activated";
    while (!(await player.page.evaluate(isKept))) await sleep(100);
    await devTools.send("Network.clearBrowserCache");
    site.isSilent = true;
    second.push(await visit(player));
    await browser.close();
    if (player.errors.length > 0) throw new Error(player.errors.join("\n"));
  }
}

const compared = (visits, moment) => {
  const [now, then] = [ours, release].map((build) => median(build[visits].map((times) => times[moment])));
  return `${now.toFixed(2)} s, ${(now / then).toFixed(2)}x 1.0.0's`;
};
row("First frame at 1.6 Mbit/s and 150 ms", compared("first", "sent"), "1.35x");
row("  until the software renderer has drawn it", compared("first", "drawn"), "1.35x");
row("  on a second visit, while the host never answers", compared("second", "sent"), "no wait for the network");
for (const { site } of [release, ours]) site.close();
