// Offline play, and how one release gives way to the next.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { eventually, newPlayer, newSite, ZEN } from "./fixture.js";
import { keptOffline, NEXT, publish } from "./releases.js";
import { RELEASE, SITE } from "./site.js";

const UNKNOWN_GAME = "?level=from-the-future";
const DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/** gzip ends with it, and the length. */
const crc32 = (text) => gzipSync(text).subarray(-8).readUInt32LE();

const releaseRunning = (player) =>
  player.page.evaluate(() => document.querySelector("script[type=module]").src.split("/").at(-2));

/** A player whose browser keeps the release that is built, and who counts the page's `loads`. */
async function returningPlayer(t, options = {}) {
  const player = await newPlayer(t, { site: await newSite(t), serviceWorkers: "allow", ...options });
  await player.open();
  await keptOffline(player, RELEASE);
  player.loads = 0;
  player.page.on("domcontentloaded", () => player.loads++);
  return player;
}

/** As a visit does. */
const lookForUpdate = (player) => player.page.evaluate(async () => {
  await (await navigator.serviceWorker.ready).update();
});

const installEnded = (player) =>
  eventually(() => player.page.evaluate(async () => !(await navigator.serviceWorker.ready).installing));

async function reloadedInto(player, release) {
  await eventually(() => releaseRunning(player).then((running) => running === release, () => false));
  await player.started();
}

async function assertPlays(player, release) {
  await player.open(`index.html${ZEN}`);
  await player.call("setState", { level: "zen", seed: 1 });
  await player.settle();
  await player.drag("b1b2");
  assert.equal((await player.observe()).score, 160);
  assert.equal(await releaseRunning(player), release);
}

test("after one visit it plays with the network off, and it asks nothing of any other origin", async (t) => {
  const site = await newSite(t);
  const player = await newPlayer(t, { site, serviceWorkers: "allow" });
  const addresses = [];
  player.context.on("request", (request) => addresses.push(request.url()));
  await player.open();
  await keptOffline(player, RELEASE);
  const wasmFiles = site.requests.filter((file) => file.endsWith(".wasm"));
  assert.deepEqual(wasmFiles, [`${RELEASE}/gemfall.wasm`, `${RELEASE}/late.wasm`], "the game is downloaded once");

  const devTools = await player.context.newCDPSession(player.page);
  assert.deepEqual((await devTools.send("Page.getAppManifest")).errors, []);
  const { installabilityErrors } = await devTools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);

  await devTools.send("Network.clearBrowserCache");
  site.close();
  await player.context.setOffline(true);
  await assertPlays(player, RELEASE);
  assert.deepEqual(addresses.filter((address) => !address.startsWith(site.url)), []);
});

test("it starts without waiting for a host that never answers", async (t) => {
  const player = await returningPlayer(t);
  player.site.requests.length = 0;
  player.site.intercept = () => true;
  await assertPlays(player, RELEASE);
  assert.deepEqual(player.site.requests.filter((file) => file !== "service-worker.js"), []);
});

test("a new release arrives during one visit and starts at the next, and only one older one is kept", async (t) => {
  const player = await returningPlayer(t);
  for (const [running, coming] of [[RELEASE, NEXT], [NEXT, "ba9876543210"]]) {
    publish(t, player.site, coming);
    await assertPlays(player, running);
    await keptOffline(player, coming);
    await installEnded(player);
    const kept = await player.page.evaluate(() => caches.keys());
    assert.deepEqual(kept.map((name) => name.split(" ").at(-1)), [running, coming]);
  }
  player.site.close();
  await assertPlays(player, "ba9876543210");
});

test("a release that half arrives changes nothing, and is taken once it is whole", async (t) => {
  const player = await returningPlayer(t);
  const { site } = player;
  const half = readFileSync(join(SITE, RELEASE, "gemfall.wasm")).subarray(0, 99_999);
  const mishaps = {
    missing: (response) => response.writeHead(404).end(),
    dropped: (response) => response.writeHead(200).write(half, () => response.destroy()),
    "half uploaded": (response) => response.writeHead(200, { "Cache-Control": "max-age=600" }).end(half),
  };
  const isGame = (file) => file.endsWith("gemfall.wasm");
  const spoil = (mishap) => (site.intercept = (file, response) => isGame(file) && (mishap(response), true));
  for (const [name, mishap] of Object.entries(mishaps)) {
    spoil(mishap);
    publish(t, site, NEXT);
    site.requests.length = 0;
    await lookForUpdate(player);
    await installEnded(player);
    assert.ok(site.requests.includes(`${NEXT}/gemfall.wasm`), name);
    await assertPlays(player, RELEASE);
  }

  const stalled = await new Promise((resolve) => {
    spoil(resolve);
    lookForUpdate(player).catch(() => {});
  });
  await assertPlays(player, RELEASE);
  site.intercept = () => false;
  stalled.destroy();
  await keptOffline(player, NEXT);
  await assertPlays(player, NEXT);
});

test("a link that this release cannot open fetches a newer one, and reloads once", async (t) => {
  const player = await returningPlayer(t);
  const { site } = player;
  publish(t, site, NEXT);
  site.intercept = (file) => file.endsWith(".wasm") && player.page.getByText("Fetching the new").waitFor();
  const reloads = [];
  player.page.on("request", (request) => request.isNavigationRequest() && reloads.push(request.url()));
  await player.page.goto(site.url + UNKNOWN_GAME);
  await reloadedInto(player, NEXT);
  await player.onScreen("notice");
  // The newer release cannot open it either, and looks for yet another.
  await player.page.waitForFunction(() => performance.getEntriesByName(new URL("./", location).href).length);
  await player.press("OK");
  assert.deepEqual(reloads, [site.url + UNKNOWN_GAME, site.url + UNKNOWN_GAME]);
});

test("a save or a pasted text from a newer release fetches that too, and the text is pasted again", async (t) => {
  const player = await returningPlayer(t);
  const sealed = (head, body) => {
    const check = crc32(head + body);
    return head + [5, 4, 3, 2, 1, 0].map((place) => DIGITS[(check >>> (5 * place)) & 31]).join("") + body;
  };
  publish(t, player.site, NEXT);
  for (const label of ["Settings", "Import"]) await player.press(label);
  await player.page.getByRole("textbox").fill(sealed("GEMSAVE9", "0123456789"));
  await player.keys("Enter");
  await reloadedInto(player, NEXT);
  await player.page.getByText("needs a newer version").waitFor({ state: "attached" });

  const save = '{"format":99}';
  await player.page.evaluate((text) => localStorage.setItem("gemfall/save.json", text),
    `${save.slice(0, -1)},"check":${crc32(save)}}`);
  publish(t, player.site, "ba9876543210");
  await player.page.reload({ waitUntil: "commit" });
  await reloadedInto(player, "ba9876543210");
  assert.equal(player.loads, 3);
});

test("when the newer release does not come, the link's fault is shown and the game goes on", async (t) => {
  const player = await returningPlayer(t);
  publish(t, player.site, NEXT);
  player.site.intercept = (file) => file.endsWith(".wasm");
  await player.page.goto(player.site.url + UNKNOWN_GAME);
  await player.page.getByText("Fetching the new version").waitFor();
  await player.run(31, 2);
  await player.page.getByText("Fetching the new version").waitFor({ state: "hidden" });
  await player.press("OK");
  await player.onScreen("title");
  assert.equal(player.loads, 1);
});

test("a host whose page is always another release's causes no reload loop", async (t) => {
  const site = await newSite(t);
  const player = await newPlayer(t, { site });
  let loads = 0;
  player.page.on("domcontentloaded", () => loads++);
  site.intercept = (file, response) => file === "index.html" && !response.req.url.includes("?") && response.end(NEXT);
  await player.page.goto(site.url + UNKNOWN_GAME);
  await eventually(() => loads === 2);
  await player.started();
  await player.press("OK");
  await player.onScreen("title");
  assert.equal(loads, 2);
});
