// The counts of docs/performance.md that do not depend on the machine's speed.

import assert from "node:assert/strict";
import { test } from "node:test";
import { newPlayer, ZEN } from "./fixture.js";
import { busiestFrames, framesToResponse, memory, playUntil, restingFrameRate, soundsLoaded } from "./measures.js";

test("the busiest frame takes at most 8 draw calls, and no texture is uploaded in play", async (t) => {
  const { cleared, draws, uploads } = await busiestFrames(await (await newPlayer(t)).open(ZEN));
  assert.ok(cleared >= 144);
  assert.ok(draws >= 1 && draws <= 8, `${draws} draw calls`);
  assert.equal(uploads, 0);
});

test("left alone it draws at most 30 frames a second, on any display", async (t) => {
  const player = await (await newPlayer(t)).open(ZEN);
  await soundsLoaded(player);
  for (const displayRate of [60, 90, 144]) {
    const rate = await restingFrameRate(player, displayRate);
    assert.ok(rate >= 25 && rate <= 30, `${rate} frames a second at ${displayRate} Hz`);
  }
});

test("with reduced motion it draws nothing while nothing changes, and answers input in one frame", async (t) => {
  const player = await (await newPlayer(t, { reducedMotion: "reduce", dropsArt: false, hasTouch: true })).open(ZEN);
  await soundsLoaded(player);
  assert.equal(await restingFrameRate(player), 0);
  for (const input of [() => player.click("d4"), () => player.keys("Escape"), () => player.swipe("b1b2")]) {
    assert.equal(await framesToResponse(player, input), 1, String(input));
  }
});

test("a slow device makes less sound in each frame", async (t) => {
  const clipsMade = async (msBetweenLooksAtTheClock) => {
    const player = await (await newPlayer(t)).open(ZEN);
    return player.page.evaluate((step) => {
      const { now } = performance;
      let spent = 0;
      performance.now = () => now() + (spent += step);
      const before = window.audio.decodings.length;
      window.clock.run(1);
      return window.audio.decodings.length - before;
    }, msBetweenLooksAtTheClock);
  };
  const [quick, slow] = [await clipsMade(0), await clipsMade(4)];
  assert.ok(slow > 0 && slow < 0.75 * quick, `${slow} clips against ${quick}`);
});

test("its memory does not grow with the moves made", async (t) => {
  const player = await (await newPlayer(t)).open(ZEN);
  await soundsLoaded(player);
  await playUntil(player, 500);
  const before = await memory(player);
  await playUntil(player, 1500);
  assert.equal((await memory(player)).wasm, before.wasm);
});
