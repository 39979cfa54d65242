// The Depths, by real touches.

import assert from "node:assert/strict";
import { test } from "node:test";
import { newPlayer, position, positionAfter } from "./fixture.js";

test("a first launch wins the first level of the Depths by touch, over a reload", async (t) => {
  const player = await (await newPlayer(t, { hasTouch: true })).open();
  await player.press("Depths");
  const { level, seed, legal: [move] } = await player.settle();
  assert.equal(level, "depths:1");
  await player.swipe(move);
  await player.until(({ moves }) => moves === 1);
  await player.reload();
  assert.deepEqual(position(await player.settle()), positionAfter(level, seed, move));
  await player.winByHints((hinted) => player.swipe(hinted));
  await player.press("Next");
  await player.press("Play");
  assert.equal((await player.onScreen("game")).level, "depths:2");
});

test("belts, portals, wells and fuses go on unchanged after a reload, in 8 draw calls", async (t) => {
  const player = await newPlayer(t, { hasTouch: true });
  for (const level of ["depths:37", "depths:48", "depths:59"]) {
    await player.open(`?level=${level}&seed=1`);
    const played = [];
    for (const reloads of [false, true, false]) {
      played.push((await player.settle()).legal.at(-1));
      await player.swipe(played.at(-1));
      await player.until(({ moves }) => moves === played.length);
      if (reloads) await player.reload();
    }
    assert.deepEqual(position(await player.settle()), positionAfter(level, 1, ...played));
    assert.ok((await player.takeFrames()).every((frame) => frame.draws <= 8));
  }
});
