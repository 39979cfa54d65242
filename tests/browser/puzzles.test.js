// The puzzles in the real page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { newPlayer, tool } from "./fixture.js";

test("a puzzle is solved from the grid by touch, after a dead end and a reload", async (t) => {
  const player = await (await newPlayer(t, { hasTouch: true })).open();
  await player.press("Puzzles");
  await player.press("Puzzle 3");
  const start = await player.settle();
  const { moves, first_moves: keys } = tool("solve", "puzzle:3");
  await player.swipe(start.legal.find((move) => !keys.includes(move)));
  for (let state = await player.settle(); state.state === "playing"; state = await player.settle()) {
    await player.swipe(state.legal[0]);
  }
  assert.match(await player.heard(), /No moves left\. Undo/);

  await player.reload();
  assert.equal((await player.settle()).screen, "game");
  await player.press("Restart");
  assert.deepEqual((await player.until((state) => state.moves === 0)).board, start.board);
  for (const move of moves) {
    await player.swipe(move);
    await player.settle();
  }
  assert.equal((await player.onScreen("result")).stars, 1);
  assert.match(await player.heard(), /Solved in par!.*Solved without a hint/s);
  await player.press("Next puzzle");
  await player.until((state) => state.level === "puzzle:4");
});

test("the wasm's hints lead back from a wrong move and solve the last puzzle in par", async (t) => {
  const player = await (await newPlayer(t)).open("?level=puzzle:100");
  const start = await player.settle();
  const { shortest, first_moves: keys } = tool("solve", "puzzle:100");
  const wrong = start.legal.find((move) => !keys.includes(move));
  await player.act(wrong);
  await player.keys("r");
  await player.until((state) => state.moves === 0);

  await player.act(wrong);
  await player.settle();
  await player.hint(() => player.keys("h"));
  assert.deepEqual((await player.observe()).board, start.board);
  const { moves, stars } = await player.winByHints((move) => player.act(move));
  assert.deepEqual({ moves, stars }, { moves: shortest, stars: 1 });
});
