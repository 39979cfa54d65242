// What a first visit must fetch before it plays, and the code that arrives later.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { newPlayer, newSite } from "./fixture.js";
import { gzippedBytes, isLate, RELEASE, SITE } from "./site.js";

/** A first visit, on which `answer` deals with each request for the late code. No landscape comes. */
async function newVisitor(t, answer, options) {
  const site = await newSite(t);
  site.intercept = (file, response) => isLate(file) && (file.endsWith(".wasm") ? answer(response) : response.end());
  return (await newPlayer(t, { site, ...options })).open();
}

test("at most 480 KB gzipped are enough for the title, the first level and every other kind of game", async (t) => {
  const player = await newVisitor(t, (response) => response.end("not the code"));
  await player.press("Journey");
  await player.settle();
  await player.drag(await player.hint(() => player.press("Hint")));
  assert.equal((await player.settle()).moves, 1);
  const games = ["zen", "classic", "cascade", "ladder:1", "daily:2026-03-04", "journey:58", "depths:1", "blitz"];
  for (const level of games) {
    await player.call("setState", { level, seed: 1 });
    await player.drag((await player.settle()).legal[0]);
    assert.equal((await player.settle()).moves, 1, level);
  }

  const bytes = gzippedBytes([...new Set(player.site.requests)].filter((file) => !isLate(file)));
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes <= 480_000, `${bytes} bytes`);
});

test("a first board in another language needs no late code either", async (t) => {
  const player = await newVisitor(t, (response) => response.end("not the code"), { locale: "ru" });
  await player.press("Journey");
  await player.drag((await player.settle()).legal[0]);
  assert.equal((await player.settle()).moves, 1);
});

test("a player who is quicker than the late code waits for it", async (t) => {
  let letItCome;
  const held = new Promise((resolve) => (letItCome = resolve));
  const player = await newVisitor(t, () => held);
  const waited = player.page.waitForRequest((request) => request.resourceType() === "xhr");
  await Promise.all([player.press("Recent games"), waited.then(() => letItCome(false))]);
  await player.onScreen("recent");
});

test("if the late code cannot come, that is said, and a reload plays on", async (t) => {
  const player = await newVisitor(t, (response) => response.writeHead(503).end(), { expectsErrors: true });
  await player.press("Recent games");
  await player.run(0.2);
  await player.page.getByText("could not be downloaded").waitFor();
  player.site.intercept = () => false;
  await player.reload();
  await player.press("Journey");
  await player.onScreen("game");
});

/** Runs in the page. Notes each program's first rehearsal, by `drawArrays`, and its first real draw. */
function noteFirstDraws() {
  window.firstDraws = { drawArrays: new Map(), drawElements: new Map() };
  const PREFIX = "VERTEX_ATTRIB_ARRAY_";
  const stateOf = (gl) => ({
    isOnScreen: !gl.getParameter(gl.FRAMEBUFFER_BINDING),
    blends: gl.isEnabled(gl.BLEND),
    layout: [0, 1, 2, 3, 4].map((place) =>
      ["ENABLED", "SIZE", "TYPE", "STRIDE"].map((term) => gl.getVertexAttrib(place, gl[PREFIX + term]))),
  });
  for (const [name, draws] of Object.entries(window.firstDraws)) {
    const draw = WebGLRenderingContext.prototype[name];
    WebGLRenderingContext.prototype[name] = function (...parameters) {
      const program = this.getParameter(this.CURRENT_PROGRAM);
      if (!draws.has(program)) draws.set(program, stateOf(this));
      draw.apply(this, parameters);
    };
  }
}

test("while the wasm downloads, every shader is drawn with as the game will draw with it", async (t) => {
  const site = await newSite(t);
  const player = await newPlayer(t, { site, virtualTime: false });
  await player.context.addInitScript(noteFirstDraws);
  const count = Object.keys(JSON.parse(readFileSync(join(SITE, RELEASE, "shaders.json")))).length;
  const allDrawnBy = (name) =>
    player.page.waitForFunction(([name, count]) => window.firstDraws[name].size === count, [name, count]);
  site.intercept = (file, response) =>
    file.endsWith("gemfall.wasm") ? allDrawnBy("drawArrays").then(() => false) : isLate(file) && response.end();
  // The title has badges. This level has ice, and a move brings sparks.
  await player.open();
  await player.call("setState", { level: "journey:12", seed: 1 });
  await player.drag((await player.settle()).legal[0]);
  await allDrawnBy("drawElements");
  const pairs = await player.page.evaluate(() => {
    const { drawArrays, drawElements } = window.firstDraws;
    return [...drawElements].map(([program, real]) => [drawArrays.get(program), real]);
  });
  for (const [rehearsal, real] of pairs) assert.deepEqual(rehearsal, real);
});
