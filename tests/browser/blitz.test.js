// Blitz in the real page, by real touches.

import assert from "node:assert/strict";
import { test } from "node:test";
import { newPlayer, position, tool } from "./fixture.js";

/** Swipes a legal move after each of these thoughts in turn, until the clock runs out. */
async function race(player, thoughts) {
  for (let state = await player.settle(); state.state === "playing"; state = await player.settle()) {
    await player.run(thoughts[state.moves % thoughts.length], 10);
    await player.swipe(state.legal.at(-1));
  }
  return player.onScreen("result");
}

test("a game played by touch replays to the same score in the tool, and enters the table", async (t) => {
  const player = await (await newPlayer(t, { hasTouch: true })).open();
  for (const label of ["Blitz", "Play"]) await player.press(label);
  await player.settle();
  await player.takeFrames();
  const ended = await race(player, [0.2, 0.9, 0.4, 1.3, 0.5, 0.6, 2, 11]);
  assert.ok(ended.moves > 20 && ended.score > 0, `${ended.moves} moves`);
  assert.deepEqual([ended.state, ended.time_left_ms], ["finished", 0]);
  assert.match(await player.heard(), /Multiplier 2.*Time's up/s);

  const draws = Math.max(...(await player.takeFrames()).map((frame) => frame.draws));
  assert.ok(draws >= 1 && draws <= 8, `${draws} draw calls`);

  const replayed = tool("replay", ended.code);
  assert.deepEqual(position(replayed), position(ended));
  const moves = replayed.turns.map(({ move }) => (move.startsWith("@") ? `a1a2${move}` : move));
  assert.equal(tool("play", "blitz", "--seed", ended.seed, ...moves).code, ended.code);

  await player.press("Top ten");
  await player.onScreen("scores");
  assert.ok((await player.heard()).includes(`1. ${ended.score.toLocaleString("en")}. Today`));
});

test("hiding the page stops the clock, and a reload gives no time back", async (t) => {
  const player = await (await newPlayer(t, { hasTouch: true })).open("?level=blitz&seed=1");
  await player.swipe((await player.settle()).legal[0]);
  await player.settle();
  await player.run(3.3, 10);
  const { time_left_ms: left } = await player.observe();
  assert.ok(left < 56_500, `${left} ms`);

  await player.setHidden(true);
  await player.run(20, 10);
  await player.setHidden(false);
  await player.run(5, 10);
  const hidden = await player.observe();
  assert.deepEqual([hidden.screen, hidden.time_left_ms], ["pause", left]);

  await player.press("Resume");
  await player.run(2.5, 10);
  const running = await player.observe();
  await player.reload();
  const reloaded = await player.observe();
  assert.deepEqual([reloaded.screen, position(reloaded)], ["pause", position(running)]);
  const lost = running.time_left_ms - reloaded.time_left_ms;
  assert.ok(running.time_left_ms <= left - 2_400 && lost >= 0 && lost <= 1_000, `${lost} ms`);
});
