// A seeded monkey in the real page. SOAK_SEED gives another run.

import assert from "node:assert/strict";
import { test } from "node:test";
import { dice, eventually, newPlayer, position, tool, ZEN } from "./fixture.js";

const EVENTS = 500;
const KEYS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Enter", "Space", "Escape", "h", "g", "p", "u", "x"];
const SIZES = [[320, 480], [480, 320], [390, 844], [844, 390], [1280, 800], [200, 90]];

test("a monkey can neither crash the game nor lock its input", async (t) => {
  const player = await (await newPlayer(t, { hasTouch: true, permissions: ["clipboard-write"] })).open(ZEN);
  const { page } = player;
  const roll = dice(Number(process.env.SOAK_SEED ?? 1));
  const pick = (list) => list[roll(list.length)];
  const anywhere = (id = 0) => ({ x: roll(page.viewportSize().width), y: roll(page.viewportSize().height), id });
  const resize = ([width, height]) => page.setViewportSize({ width, height });
  const tap = ({ x, y }) => page.touchscreen.tap(x, y);

  const weightedEvents = [
    [20, ({ buttons }) => tap(pick(buttons) ?? anywhere())],
    [20, ({ legal }) => legal.length > 0 && player[pick(["swipe", "drag"])](pick(legal))],
    [20, () => player.keys(pick(KEYS))],
    [8, () => tap(anywhere())],
    [4, async ({ buttons }) => {
      const place = pick(buttons) ?? anywhere();
      await tap(place);
      await player.run(0.15, 20);
      await tap(place);
    }],
    [3, () => page.mouse.wheel(0, roll(2000) - 1000)],
    [3, () => resize(pick(SIZES))],
    [2, () => player.setHidden(true).then(() => player.setHidden(false))],
    [0.5, () => player.reload()],
    [6, async () => {
      const first = anywhere();
      await player.touch("touchStart", first);
      await player.touch("touchStart", first, anywhere(1));
      await player.touch("touchMove", anywhere(), anywhere(1));
      await player.touch(pick(["touchEnd", "touchCancel"]));
    }],
    [3, ({ screen }) => screen !== "title" && page.evaluate(() => new Promise((resolve) => {
      addEventListener("popstate", () => resolve(), { once: true });
      history.back();
    }))],
  ];
  const events = weightedEvents.flatMap(([weight, event]) => Array(2 * weight).fill(event));

  const screens = new Set();
  for (let count = 0; count < EVENTS; count++) {
    const state = await page.evaluate((seconds) => {
      document.querySelector("dialog").close();
      if (seconds) window.clock.run(seconds, 20);
      return window.__game.observe();
    }, pick([0, 0, 0.05, 0.2, 1]));
    screens.add(state.screen);
    await pick(events)(state);
    assert.deepEqual(player.errors, [], `after event ${count}`);
  }
  t.diagnostic(`screens: ${[...screens]}`);
  assert.ok(screens.size >= 6, `it saw only ${[...screens]}`);

  await page.evaluate(() => document.querySelector("dialog").close());
  await resize(SIZES[0]);
  await eventually(async () => {
    await player.run(0.1);
    return page.locator("canvas").evaluate((canvas) => canvas.width === 320);
  });
  for (let state = await player.observe(); state.screen !== "title"; state = await player.observe()) {
    await (state.screen === "pause" ? player.press(/^(Menu|Map)$/) : player.keys("Escape"));
  }
  await player.press("Zen");
  const { moves, legal } = await player.settle();
  await player.swipe(legal[0]);
  const state = await player.settle();
  assert.equal(state.moves, moves + 1);
  assert.deepEqual(position(state), position(tool("replay", state.code)));
});
