// The page around the game: loading, failing plainly, fitting the screen, and working offline.

import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { eventually, newFolder, newPlayer, newSite, position, positionAfter, ZEN } from "./fixture.js";
import { downloadBytes, SITE } from "./site.js";

const RELEASE = readdirSync(SITE).find((name) => /^[0-9a-f]{12}$/.test(name));

async function failureShown(player) {
  await player.page.getByRole("button", { name: "Try again" }).waitFor();
  return player.page.getByRole("alert").textContent();
}

function keptOffline(player, release) {
  return eventually(() => player.page.evaluate(async (release) => {
    const names = await caches.keys();
    const worker = navigator.serviceWorker.controller;
    return worker?.state === "activated" && names.length === 1 && names[0].endsWith(release)
      && Boolean(await caches.match(`${release}/gemfall.wasm`));
  }, release));
}

test("the whole download is at most 480 KB gzipped", (t) => {
  t.diagnostic(`${downloadBytes()} bytes`);
  assert.ok(downloadBytes() <= 480_000, `${downloadBytes()} bytes`);
});

test("it says that it is loading until the game has come, even with the wrong MIME type", async (t) => {
  const site = await newSite(t);
  const player = await newPlayer(t, { site });
  const asked = new Promise((resolve) => {
    site.intercept = (file, response) => file.endsWith(".wasm") && (resolve(response), true);
  });
  await player.page.goto(site.url + ZEN, { waitUntil: "commit" });
  const response = await asked;
  await player.page.getByText("Loading Gemfall").waitFor();
  response.writeHead(200, { "Content-Type": "text/plain" }).end(readFileSync(join(SITE, RELEASE, "gemfall.wasm")));
  await player.started();
  await player.page.getByText("Loading Gemfall").waitFor({ state: "hidden" });
});

test("a failed download is said plainly, and can be tried again", async (t) => {
  const site = await newSite(t);
  for (const missing of ["gemfall.wasm", "miniquad.js", "main.js", "input.js"]) {
    const player = await newPlayer(t, { site, expectsErrors: true });
    site.intercept = (file, response) => file.endsWith(missing) && response.writeHead(503).end();
    await player.page.goto(site.url + ZEN);
    assert.match(await failureShown(player), /could not be downloaded/, missing);
    site.intercept = () => false;
    await Promise.all([player.page.waitForEvent("load"), player.page.getByRole("button").click()]);
    await player.started();
  }
});

test("a browser without WebGL or WebAssembly is told so", async (t) => {
  const handicaps = {
    WebGL: () => (HTMLCanvasElement.prototype.getContext = () => null),
    WebAssembly: () => addEventListener("readystatechange", () => delete window.WebAssembly, true),
  };
  for (const [name, handicap] of Object.entries(handicaps)) {
    const player = await newPlayer(t);
    await player.page.addInitScript(handicap);
    await player.page.goto(player.site.url);
    assert.match(await failureShown(player), new RegExp(`needs ${name}`));
  }
});

test("a crash shows a message and not a frozen board", async (t) => {
  const player = await (await newPlayer(t, { expectsErrors: true })).open(ZEN);
  // No input makes the game panic, so the frame is made to trap as a panic would.
  await player.page.evaluate(() => {
    window.wasm_exports.frame = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await player.run(1);
  assert.match(await failureShown(player), /stopped because of an error/);
  assert.equal(player.errors.length, 1);
  await assert.rejects(player.observe(), /the game has stopped/);
});

test("a lost WebGL context reloads the page into the same game", async (t) => {
  const player = await (await newPlayer(t)).open(ZEN);
  await player.settle();
  await player.drag("b1b2");
  await Promise.all([
    player.page.waitForEvent("load"),
    player.page.evaluate(() => window.gl.getExtension("WEBGL_lose_context").loseContext()),
  ]);
  await player.started();
  assert.deepEqual(position(await player.observe()), positionAfter("zen", 1, "b1b2"));
});

test("the canvas has one pixel for each of the screen's, and the game keeps to the safe area", async (t) => {
  const player = await newPlayer(t, { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true });
  await player.open(ZEN);
  const devTools = await player.context.newCDPSession(player.page);
  const screens = [
    { width: 390, height: 844, insets: { left: 0, top: 120, right: 0, bottom: 120 } },
    { width: 844, height: 390, insets: { left: 150, top: 0, right: 150, bottom: 21 } },
  ];
  for (const { width, height, insets } of screens) {
    await player.page.setViewportSize({ width, height });
    await devTools.send("Emulation.setSafeAreaInsetsOverride", { insets });
    const isSafe = ({ x, y }) => x > insets.left + 15 && x < width - insets.right - 15
      && y > insets.top + 15 && y < height - insets.bottom - 15;
    await eventually(async () => {
      await player.run(0.1);
      const targets = [await player.centre("a1"), await player.centre("g7"), ...(await player.observe()).buttons];
      const pixels = await player.page.locator("canvas").evaluate((canvas) => `${canvas.width}x${canvas.height}`);
      return pixels === `${width * 3}x${height * 3}` && targets.every(isSafe);
    });
  }
  await player.settle();
  await player.swipe("b1b2");
  assert.equal((await player.observe()).score, 160);
});

test("after one visit it plays with the network off, and it asks nothing of any other origin", async (t) => {
  const site = await newSite(t);
  const player = await newPlayer(t, { site, serviceWorkers: "allow" });
  const addresses = [];
  player.context.on("request", (request) => addresses.push(request.url()));
  await player.open();
  await keptOffline(player, RELEASE);
  assert.equal(site.requests.filter((file) => file.endsWith(".wasm")).length, 1, "the game is downloaded once");

  const devTools = await player.context.newCDPSession(player.page);
  assert.deepEqual((await devTools.send("Page.getAppManifest")).errors, []);
  const { installabilityErrors } = await devTools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);

  await devTools.send("Network.clearBrowserCache");
  site.close();
  await player.context.setOffline(true);
  await player.open(`index.html${ZEN}`);
  await player.settle();
  await player.drag("b1b2");
  assert.equal((await player.observe()).score, 160);
  assert.deepEqual(addresses.filter((address) => !address.startsWith(site.url)), []);
});

test("a new release replaces the old one on the next visit, whole", async (t) => {
  const site = await newSite(t);
  const player = await newPlayer(t, { site, serviceWorkers: "allow" });
  await player.open(ZEN);
  await keptOffline(player, RELEASE);

  const next = "0123456789ab";
  site.folder = newFolder(t);
  cpSync(SITE, site.folder, { recursive: true });
  renameSync(join(site.folder, RELEASE), join(site.folder, next));
  for (const path of ["index.html", "service-worker.js"].map((name) => join(site.folder, name))) {
    writeFileSync(path, readFileSync(path, "utf8").replaceAll(RELEASE, next));
  }
  const releasesInUse = async () => {
    const used = new Set();
    const note = (request) => request.serviceWorker() || used.add(request.url().match(/\/([0-9a-f]{12})\//)?.[1]);
    player.page.on("request", note);
    await player.open(ZEN);
    player.page.off("request", note);
    return [...used].filter(Boolean);
  };
  assert.deepEqual(await releasesInUse(), [next]);
  await keptOffline(player, next);
  site.close();
  assert.deepEqual(await releasesInUse(), [next]);
});
