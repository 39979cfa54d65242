// The page around the game: loading, failing plainly, fitting the screen, and its text box.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { eventually, newPlayer, newSite, position, positionAfter, ZEN } from "./fixture.js";
import { RELEASE, SITE } from "./site.js";

async function failureShown(player) {
  await player.page.getByRole("button", { name: "Try again" }).waitFor();
  return player.page.getByRole("alert").textContent();
}

function withoutExtension(lacking) {
  const { getExtension } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.getExtension = function (name) {
    return name === lacking ? null : getExtension.call(this, name);
  };
}

test("it says that it is loading until the game has come, even with the wrong MIME type", async (t) => {
  const site = await newSite(t);
  const player = await newPlayer(t, { site });
  const asked = new Promise((resolve) => {
    site.intercept = (file, response) => file.endsWith("gemfall.wasm") && (resolve(response), true);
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
  for (const missing of ["gemfall.wasm", "shaders.json", "miniquad.js", "main.js", "input.js"]) {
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
  const handicaps = [
    ["WebGL", () => (HTMLCanvasElement.prototype.getContext = () => null)],
    ["WebGL", withoutExtension, "OES_vertex_array_object"],
    ["WebAssembly", () => addEventListener("readystatechange", () => delete window.WebAssembly, true)],
  ];
  for (const [name, ...handicap] of handicaps) {
    const player = await newPlayer(t);
    await player.page.addInitScript(...handicap);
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

test("a browser that lacks an extension which the game does not use is shown no alert", async (t) => {
  const player = await newPlayer(t);
  player.page.on("dialog", (dialog) => (player.errors.push(dialog.message()), dialog.dismiss()));
  await player.page.addInitScript(withoutExtension, "WEBGL_depth_texture");
  await player.open(ZEN);
});

test("Back closes the text box, and nothing acts on the game beneath it", async (t) => {
  const player = await (await newPlayer(t)).open();
  for (const label of ["Settings", "Import"]) await player.press(label);
  const box = player.page.getByRole("dialog");
  await box.waitFor();
  await player.page.evaluate(() => document.activeElement.blur());
  await player.keys("Space", "Enter");
  await player.page.goBack();
  await box.waitFor({ state: "hidden" });
  await player.run(1);
  assert.equal((await player.observe()).screen, "settings");
  await player.page.goBack();
  await player.onScreen("title");
});
