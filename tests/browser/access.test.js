// Playing without seeing, without a pointer, or without motion; and when sound may be heard.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import { eventually, newPlayer, ZEN } from "./fixture.js";
import { frameRate, restingFrameRate, soundsLoaded } from "./measures.js";
import { cellOf, cellsOf } from "./player.js";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

test("level 1 is won from a first launch with only the keys and the live region", async (t) => {
  const player = await (await newPlayer(t)).open();
  const listen = async (...keys) => {
    await player.keys(...keys);
    await player.run(1, 10);
    return player.heard();
  };
  assert.match(await listen(), /Journey.*button/);
  assert.match(await listen("Enter"), /6 columns, 6 rows.*Arrows move/);
  assert.match(await listen("g"), /Goals: .* \d+ moves left/);

  const cursorAfter = async (key) => {
    await player.keys(key);
    return cellOf((await player.heard()).match(/\b([a-l]\d+), [a-z]+/)[1]);
  };
  const toward = ([row, column], [toRow, toColumn]) =>
    row === toRow ? (column < toColumn ? "ArrowRight" : "ArrowLeft") : row < toRow ? "ArrowDown" : "ArrowUp";
  let said = "";
  for (let turn = 0; !said.includes("Level complete"); turn++) {
    assert.ok(turn < 100, said);
    if (said.includes("Out of moves")) await listen("Enter");
    const [from, to] = cellsOf(await player.hint(() => player.keys("h"))).map(cellOf);
    for (let at = await cursorAfter("ArrowUp"); String(at) !== String(from);) at = await cursorAfter(toward(at, from));
    await player.keys("Space", toward(from, to));
    await player.run(40, 4);
    said = await player.heard();
    assert.match(said, /Cleared \d+ gems for [\d,]+ points/);
  }
  assert.match(said, /of 3 stars.*Next, button/);
});

test("the page passes axe-core: playing, asking for text, and failed", async (t) => {
  const player = await (await newPlayer(t, { virtualTime: false, reducedMotion: "reduce" })).open();
  await player.page.addScriptTag({ path: AXE });
  const violations = () => player.page.evaluate(async () => {
    await Promise.all(document.getAnimations().map((animation) => animation.finished));
    const { violations } = await window.axe.run();
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`);
  });
  assert.deepEqual(await violations(), []);
  await player.press(/replay/i);
  await player.page.getByRole("dialog").waitFor();
  assert.deepEqual(await violations(), []);
  await player.keys("Escape");
  await player.page.evaluate(() => window.showFailure("download"));
  assert.deepEqual(await violations(), []);
});

test("Tab goes through the buttons and out of the game, and text from a level reaches the page as text", async (t) => {
  const player = await (await newPlayer(t)).open(ZEN);
  const focused = () => player.page.evaluate(() => document.activeElement.tagName);
  await player.page.evaluate(() => document.body.append(document.createElement("input")));
  assert.equal(await focused(), "CANVAS");
  await player.settle();
  await player.heard();
  await player.keys("Tab", "Tab", "Tab");
  assert.equal(await player.heard(), "Pause, button. Undo, button. Hint, button.");
  assert.equal(await focused(), "CANVAS");
  await player.keys("Tab");
  assert.equal(await focused(), "INPUT");
  await player.keys("Shift+Tab");
  assert.equal(await focused(), "CANVAS");

  await player.call("setState", { level: { name: "<i>Ice</i>", tip: "<img src=x>" } });
  await player.settle();
  assert.match(await player.heard(), /<i>Ice<\/i>.*<img src=x>/);
  assert.equal(await player.page.locator("[aria-live] :is(i, img)").count(), 0);
});

test("reduced motion follows the system until the player chooses", async (t) => {
  const player = await (await newPlayer(t)).open();
  await soundsLoaded(player);
  const prefer = async (reducedMotion) => {
    await player.page.evaluate(() => {
      const query = matchMedia("(prefers-reduced-motion: reduce)");
      window.changed = new Promise((resolve) => query.addEventListener("change", () => resolve()));
    });
    await player.page.emulateMedia({ reducedMotion });
    await player.page.evaluate(() => window.changed);
  };
  await prefer("reduce");
  assert.equal(await restingFrameRate(player), 0);
  await player.press("Settings");
  await player.press("Reduced motion");
  await prefer("no-preference");
  await prefer("reduce");
  assert.equal(await restingFrameRate(player), 30);
});

test("sound starts with the first touch, and stops with the frames in a hidden tab", async (t) => {
  const player = await newPlayer(t, { hasTouch: true });
  // Playwright's own calls count as the player's, so the lock that a phone starts with is put on by hand.
  await player.page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        this.suspend();
        Object.defineProperty(this, "state", { value: "suspended", configurable: true });
      }

      resume() {
        if (window.event?.type === "touchstart" || !window.event) return Promise.reject(new Error("locked"));
        delete this.state;
        return super.resume();
      }
    };
  });
  await player.open(ZEN);
  await soundsLoaded(player);
  const audio = () => player.page.evaluate(() => {
    const { context, started } = window.audio;
    return { state: context.state, started };
  });
  const locked = await audio();
  await player.act("b1b2");
  await player.settle();
  assert.deepEqual(await audio(), { state: "suspended", started: locked.started });

  await player.swipe((await player.observe()).legal[0]);
  await eventually(async () => (await audio()).state === "running");
  await player.run(0.5);
  assert.ok((await audio()).started > locked.started);

  await player.setHidden(true);
  await eventually(async () => (await audio()).state === "suspended");
  assert.equal(await frameRate(player), 0);
  await player.setHidden(false);
  await eventually(async () => (await audio()).state === "running");
  assert.equal(await frameRate(player), 60);
});

test("effects are dropped, and not kept for later, while a swipe or a call leaves the sound held", async (t) => {
  const player = await (await newPlayer(t, { hasTouch: true })).open(ZEN);
  await soundsLoaded(player);
  await player.tap("d4");
  await eventually(() => player.page.evaluate(() => window.audio.context.state === "running"));
  const started = () => player.page.evaluate(() => window.audio.started);
  for (const state of ["suspended", "interrupted"]) {
    // As on iOS, where resuming is neither granted nor refused.
    await player.page.evaluate((value) => {
      Object.defineProperty(window.audio.context, "state", { value, configurable: true });
      window.audio.context.resume = () => new Promise(() => {});
    }, state);
    const before = await started();
    const { legal, moves } = await player.settle();
    await player.swipe(legal[0]);
    assert.equal((await player.settle()).moves, moves + 1);
    assert.equal(await started(), before, state);
  }
});
